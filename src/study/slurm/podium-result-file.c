#include "study/slurm/podium-result-file.h"

#include "study/podium-plan-private.h"

#include <stdio.h>

#define CHECKSUM G_CHECKSUM_MD5

struct _PodiumHarvest
{
  char *folder;
  PodiumPlan *plan;
  PodiumRecorder *recorder;
  GHashTable *offsets;  /* from a file's name to how much of it was taken */
  GHashTable *machines; /* from their texts to PodiumMachine */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FILE, fclose)

char *
podium_result_line_new (gint64 slot, const PodiumOutcome *outcome)
{
  const PodiumMachine *machine = podium_machine_get_local ();
  g_autoptr (GBytes) solution = outcome->solution != NULL
                                    ? podium_solution_to_bytes (outcome->solution)
                                    : g_bytes_new (NULL, 0);
  g_autofree char *message = outcome->message ? g_utf8_make_valid (outcome->message, -1) : NULL;
  g_autoptr (GVariant) run = g_variant_ref_sink (
      g_variant_new ("(xiddddd@aymssss)", slot, outcome->status, outcome->cost, outcome->usage,
                     outcome->fill, outcome->lower_bound, outcome->cpu_seconds,
                     g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, solution, TRUE), message,
                     machine->version, machine->host, machine->processor));
  g_autofree char *text = g_base64_encode (g_variant_get_data (run), g_variant_get_size (run));
  g_autofree char *checksum = g_compute_checksum_for_string (CHECKSUM, text, -1);

  return g_strconcat (checksum, " ", text, "\n", NULL);
}

static GVariant *
parse_line (char *line)
{
  char *text = strchr (line, ' ');
  g_autofree char *checksum = NULL;
  guchar *data;
  gsize length;

  if (text == NULL || !g_str_has_suffix (text, "\n"))
    return NULL;
  checksum = g_compute_checksum_for_string (CHECKSUM, g_strstrip (text), -1);
  if (!g_str_has_prefix (line, checksum))
    return NULL;
  data = g_base64_decode (text, &length);
  return g_variant_new_from_data (G_VARIANT_TYPE ("(xidddddaymssss)"), data, length, FALSE, g_free,
                                  data);
}

static const PodiumMachine *
find_machine (PodiumHarvest *self, const PodiumMachine *borrowed)
{
  g_autofree char *key =
      g_strjoin ("\n", borrowed->version, borrowed->host, borrowed->processor, NULL);
  PodiumMachine *machine = g_hash_table_lookup (self->machines, key);

  if (machine == NULL)
    {
      machine = g_new (PodiumMachine, 1);
      *machine =
          (PodiumMachine){ g_intern_string (borrowed->version), g_intern_string (borrowed->host),
                           g_intern_string (borrowed->processor) };
      g_hash_table_insert (self->machines, g_steal_pointer (&key), machine);
    }
  return machine;
}

static gboolean
record (PodiumHarvest *self, GVariant *run)
{
  g_autoptr (PodiumOutcome) outcome = podium_outcome_new ();
  g_autoptr (GVariant) packed = NULL;
  g_autoptr (GBytes) solution = NULL;
  PodiumMachine machine;
  gint64 slot;
  int status;

  g_variant_get (run, "(xiddddd@ayms&s&s&s)", &slot, &status, &outcome->cost, &outcome->usage,
                 &outcome->fill, &outcome->lower_bound, &outcome->cpu_seconds, &packed,
                 &outcome->message, &machine.version, &machine.host, &machine.processor);
  if (slot < 0 || slot >= self->plan->n_slots || status < PODIUM_STATUS_OK
      || status > PODIUM_STATUS_INVALID)
    return TRUE;
  outcome->status = status;
  solution = g_bytes_new (g_variant_get_data (packed), g_variant_get_size (packed));
  if (g_bytes_get_size (solution) > 0)
    outcome->solution = podium_solution_new_from_bytes (solution);
  return podium_recorder_add (self->recorder, slot, g_steal_pointer (&outcome),
                              find_machine (self, &machine));
}

static gboolean
collect_file (PodiumHarvest *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autoptr (FILE) file = fopen (path, "re");
  gsize offset = GPOINTER_TO_SIZE (g_hash_table_lookup (self->offsets, name));
  g_autofree char *line = NULL;
  gboolean is_working = TRUE;
  size_t capacity = 0;
  gssize length;

  if (file == NULL || fseeko (file, (off_t) offset, SEEK_SET) != 0)
    return TRUE;
  while (is_working && (length = getline (&line, &capacity, file)) > 0)
    {
      g_autoptr (GVariant) run = parse_line (line);

      if (run == NULL)
        break;
      is_working = record (self, run);
      offset += length;
    }
  g_hash_table_insert (self->offsets, g_strdup (name), GSIZE_TO_POINTER (offset));
  return is_working;
}

PodiumHarvest *
podium_harvest_new (const char *folder, PodiumStudy *study, PodiumPlan *plan, PodiumWork *work)
{
  PodiumHarvest *self = g_new (PodiumHarvest, 1);

  self->folder = g_strdup (folder);
  self->plan = plan;
  self->recorder = podium_recorder_new (study, plan, work);
  self->offsets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->machines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

gboolean
podium_harvest_collect (PodiumHarvest *self)
{
  g_autoptr (GDir) entries = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    if (g_str_has_suffix (name, PODIUM_RESULT_FILE_SUFFIX) && !collect_file (self, name))
      return FALSE;
  return TRUE;
}

gboolean
podium_harvest_finish (PodiumHarvest *self, GError **error)
{
  gboolean is_stored;

  podium_harvest_collect (self);
  is_stored = podium_recorder_finish (self->recorder, error);
  g_hash_table_unref (self->machines);
  g_hash_table_unref (self->offsets);
  g_free (self->folder);
  g_free (self);
  return is_stored;
}
