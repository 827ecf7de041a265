#include "selection/podium-evaluation.h"

#include "selection/podium-variant.h"

#define FORMAT_VERSION 1

/* A trial names its outcome by position, so that shared decisions are stored once. The members of
 * an outcome's arrays are laid out like PodiumDecision and PodiumSlice. */
#define TRIAL_TYPE "(isssssdsiiasu)"
#define TRIAL_FORMAT "(isssssdsii^asu)"
#define DECISION_TYPE "(iiiiiiddd)"
#define SLICE_TYPE "(id)"
#define OUTCOME_TYPE "(a" DECISION_TYPE "a" SLICE_TYPE ")"
#define EVALUATION_TYPE "(iiissba" TRIAL_TYPE "a" OUTCOME_TYPE ")"

G_STATIC_ASSERT (sizeof (PodiumDecision) == 48 && sizeof (PodiumSlice) == 16);

G_DEFINE_FINAL_TYPE (PodiumEvaluation, podium_evaluation, G_TYPE_OBJECT)

static void
free_trial (gpointer data)
{
  PodiumTrial *trial = data;

  g_free (trial->selector);
  g_free (trial->train_set);
  g_free (trial->trained_on);
  g_free (trial->node);
  g_free (trial->missing);
  g_free (trial->treatment);
  g_strfreev (trial->features);
  g_clear_pointer (&trial->decisions, g_array_unref);
  g_clear_pointer (&trial->slices, g_array_unref);
  g_free (trial);
}

static void
podium_evaluation_finalize (GObject *object)
{
  PodiumEvaluation *self = PODIUM_EVALUATION (object);

  g_free (self->analysis);
  g_free (self->ties);
  g_clear_object (&self->scenario);
  g_ptr_array_unref (self->trials);
  G_OBJECT_CLASS (podium_evaluation_parent_class)->finalize (object);
}

static void
podium_evaluation_class_init (PodiumEvaluationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_evaluation_finalize;
}

static void
podium_evaluation_init (PodiumEvaluation *self)
{
  self->trials = g_ptr_array_new_with_free_func (free_trial);
}

PodiumEvaluation *
podium_evaluation_new (PodiumScenario *scenario)
{
  PodiumEvaluation *self = g_object_new (PODIUM_TYPE_EVALUATION, NULL);

  self->scenario = g_object_ref (scenario);
  return self;
}

PodiumTrial *
podium_evaluation_add_trial (PodiumEvaluation *self)
{
  PodiumTrial *trial = g_new0 (PodiumTrial, 1);

  trial->features = g_new0 (char *, 1);
  g_ptr_array_add (self->trials, trial);
  return trial;
}

static GVariant *
pack_array (const char *type, GArray *array)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE (type), array->data, array->len,
                                    g_array_get_element_size (array));
}

GBytes *
podium_evaluation_to_bytes (PodiumEvaluation *self)
{
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);
  GVariantBuilder trials, outcomes;

  g_variant_builder_init (&trials, G_VARIANT_TYPE ("a" TRIAL_TYPE));
  g_variant_builder_init (&outcomes, G_VARIANT_TYPE ("a" OUTCOME_TYPE));
  for (guint i = 0; i < self->trials->len; i++)
    {
      const PodiumTrial *trial = self->trials->pdata[i];

      if (!g_hash_table_contains (positions, trial->decisions))
        {
          g_hash_table_insert (positions, trial->decisions,
                               GUINT_TO_POINTER (g_hash_table_size (positions)));
          g_variant_builder_add (&outcomes, "(**)", pack_array (DECISION_TYPE, trial->decisions),
                                 pack_array (SLICE_TYPE, trial->slices));
        }
      g_variant_builder_add (&trials, TRIAL_FORMAT, trial->role, trial->selector, trial->train_set,
                             trial->trained_on, trial->node, trial->missing, trial->rate,
                             trial->treatment, trial->seed, trial->n_training_rows, trial->features,
                             GPOINTER_TO_UINT (g_hash_table_lookup (positions, trial->decisions)));
    }
  return podium_variant_to_bytes (
      g_variant_new ("(iiissb**)", FORMAT_VERSION, self->scenario->n_rows,
                     self->scenario->n_solvers, self->analysis, self->ties, self->costs_charged,
                     g_variant_builder_end (&trials), g_variant_builder_end (&outcomes)));
}

static GArray *
unpack_array (GVariant *outcome, int member, gsize element_size)
{
  g_autoptr (GVariant) packed = g_variant_get_child_value (outcome, member);
  gsize count;
  gconstpointer elements = g_variant_get_fixed_array (packed, &count, element_size);

  return g_array_append_vals (g_array_new (FALSE, FALSE, element_size), elements, count);
}

static gboolean
fits (const PodiumTrial *trial, PodiumScenario *scenario)
{
  for (guint i = 0; i < trial->slices->len; i++)
    if ((guint) g_array_index (trial->slices, PodiumSlice, i).solver >= (guint) scenario->n_solvers)
      return FALSE;
  for (guint i = 0; i < trial->decisions->len; i++)
    {
      const PodiumDecision *decision = &g_array_index (trial->decisions, PodiumDecision, i);

      if ((guint) decision->row >= (guint) scenario->n_rows
          || (guint) decision->chosen >= (guint) scenario->n_solvers
          || (guint64) (guint) decision->first_slice + (guint) decision->n_slices
                 > trial->slices->len)
        return FALSE;
    }
  return trial->role <= PODIUM_ROLE_BASELINE;
}

/* @owners holds the first trial of each outcome that has been read. */
static gboolean
unpack_trial (PodiumEvaluation *self, GVariant *packed, GVariant *outcomes, GPtrArray *owners)
{
  PodiumTrial *trial = podium_evaluation_add_trial (self);
  g_autoptr (GVariant) outcome = NULL;
  guint position;

  g_strfreev (trial->features);
  g_variant_get (packed, TRIAL_FORMAT, &trial->role, &trial->selector, &trial->train_set,
                 &trial->trained_on, &trial->node, &trial->missing, &trial->rate, &trial->treatment,
                 &trial->seed, &trial->n_training_rows, &trial->features, &position);
  trial->n_features = (int) g_strv_length (trial->features);
  if (position < owners->len)
    {
      const PodiumTrial *owner = owners->pdata[position];

      trial->decisions = g_array_ref (owner->decisions);
      trial->slices = g_array_ref (owner->slices);
      return trial->role == owner->role;
    }
  if (position >= g_variant_n_children (outcomes))
    return FALSE;
  outcome = g_variant_get_child_value (outcomes, position);
  trial->decisions = unpack_array (outcome, 0, sizeof (PodiumDecision));
  trial->slices = unpack_array (outcome, 1, sizeof (PodiumSlice));
  g_ptr_array_add (owners, trial);
  return fits (trial, self->scenario);
}

PodiumEvaluation *
podium_evaluation_new_from_bytes (PodiumScenario *scenario, GBytes *bytes)
{
  g_autoptr (GVariant) whole = podium_variant_from_bytes (EVALUATION_TYPE, bytes);
  g_autoptr (PodiumEvaluation) self = podium_evaluation_new (scenario);
  g_autoptr (GPtrArray) owners = g_ptr_array_new ();
  g_autoptr (GVariant) trials = NULL;
  g_autoptr (GVariant) outcomes = NULL;
  int version, n_rows, n_solvers;

  g_variant_get (whole, "(iiissb**)", &version, &n_rows, &n_solvers, &self->analysis, &self->ties,
                 &self->costs_charged, &trials, &outcomes);
  if (version != FORMAT_VERSION || n_rows != scenario->n_rows || n_solvers != scenario->n_solvers)
    return NULL;
  for (gsize i = 0; i < g_variant_n_children (trials); i++)
    {
      g_autoptr (GVariant) packed = g_variant_get_child_value (trials, i);

      if (!unpack_trial (self, packed, outcomes, owners))
        return NULL;
    }
  return g_steal_pointer (&self);
}
