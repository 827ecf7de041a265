#include "selection/podium-scenario.h"

#include "selection/podium-variant.h"

#include <glib/gi18n.h>
#include <math.h>

#define FORMAT_VERSION 1
#define ROW_TYPE "(ssssissiddd)"
#define COLUMN_TYPE "(sss)"
#define SCENARIO_TYPE "(ssbda" ROW_TYPE "a" COLUMN_TYPE "asadadayadadadi)"
#define SCENARIO_FORMAT "(ssbd*********i)"
#define FAILURE_MARGIN 0.1

G_DEFINE_FINAL_TYPE (PodiumScenario, podium_scenario, G_TYPE_OBJECT)

static void
podium_scenario_finalize (GObject *object)
{
  PodiumScenario *self = PODIUM_SCENARIO (object);

  for (int i = 0; i < self->n_rows; i++)
    {
      g_free (self->rows[i].name);
      g_free (self->rows[i].group);
      g_free (self->rows[i].set);
      g_free (self->rows[i].budget);
      g_free (self->rows[i].convention);
    }
  for (int i = 0; i < self->n_features; i++)
    {
      g_free (self->columns[i].name);
      g_free (self->columns[i].group);
    }
  for (int i = 0; i < self->n_solvers; i++)
    g_free (self->solvers[i]);
  g_free (self->name);
  g_free (self->measure);
  g_free (self->rows);
  g_free (self->columns);
  g_free (self->solvers);
  g_free (self->features);
  g_free (self->results);
  g_free (self->statuses);
  g_free (self->seconds);
  g_free (self->halves[0]);
  g_free (self->halves[1]);
  G_OBJECT_CLASS (podium_scenario_parent_class)->finalize (object);
}

static void
podium_scenario_class_init (PodiumScenarioClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_scenario_finalize;
}

static void
podium_scenario_init (PodiumScenario *self)
{
}

static double *
new_absent_values (gsize count)
{
  double *values = g_new (double, count);

  for (gsize i = 0; i < count; i++)
    values[i] = NAN;
  return values;
}

PodiumScenario *
podium_scenario_new (int n_rows, int n_features, int n_solvers)
{
  PodiumScenario *self = g_object_new (PODIUM_TYPE_SCENARIO, NULL);
  gsize n_cells = (gsize) n_rows * n_solvers;

  self->n_rows = n_rows;
  self->n_features = n_features;
  self->n_solvers = n_solvers;
  self->rows = g_new0 (PodiumRow, n_rows);
  self->columns = g_new0 (PodiumColumn, n_features);
  self->solvers = g_new0 (char *, n_solvers + 1);
  self->features = new_absent_values ((gsize) n_rows * n_features);
  self->results = new_absent_values (n_cells);
  self->statuses = g_new0 (guint8, n_cells);
  self->seconds = new_absent_values (n_cells);
  for (int i = 0; i < n_rows; i++)
    self->rows[i].best_known = NAN;
  return self;
}

gboolean
podium_scenario_is_relative (PodiumScenario *self)
{
  return self->n_rows > 0 && self->rows[0].problem != NULL && !self->maximize && self->cutoff <= 0;
}

double
podium_scenario_apply_sign (PodiumScenario *self, double value)
{
  return self->maximize ? 0 - value : value;
}

void
podium_scenario_get_costs_given (PodiumScenario *self,
                                 int row,
                                 const guint8 *statuses,
                                 double *costs)
{
  const double *results = self->results + (gsize) row * self->n_solvers;
  double worst = NAN;

  for (int i = 0; i < self->n_solvers; i++)
    {
      if (statuses[i] == PODIUM_STATUS_NOT_RUN)
        costs[i] = NAN;
      else if (self->cutoff > 0 && (statuses[i] != PODIUM_STATUS_OK || isnan (results[i])))
        costs[i] = PODIUM_TIMEOUT_PENALTY * self->cutoff;
      else
        costs[i] = podium_scenario_apply_sign (self, results[i]);
      if (isnan (worst) || costs[i] > worst)
        worst = costs[i];
    }
  for (int i = 0; i < self->n_solvers; i++)
    if (isnan (costs[i]) && statuses[i] != PODIUM_STATUS_NOT_RUN)
      costs[i] = worst + FAILURE_MARGIN * (worst != 0 ? fabs (worst) : 1);
}

void
podium_scenario_get_costs (PodiumScenario *self, int row, double *costs)
{
  podium_scenario_get_costs_given (self, row, self->statuses + (gsize) row * self->n_solvers,
                                   costs);
}

static const char *
get_problem_id (const PodiumProblem *problem)
{
  return problem != NULL ? problem->id : "";
}

static GVariant *
pack_rows (PodiumScenario *self)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a" ROW_TYPE));
  for (int i = 0; i < self->n_rows; i++)
    {
      const PodiumRow *row = &self->rows[i];

      g_variant_builder_add (&builder, ROW_TYPE, row->name, row->group, row->set,
                             get_problem_id (row->problem), row->size, row->budget, row->convention,
                             row->fold, row->best_known, row->feature_seconds, row->probe_seconds);
    }
  return g_variant_builder_end (&builder);
}

static GVariant *
pack_columns (PodiumScenario *self)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a" COLUMN_TYPE));
  for (int i = 0; i < self->n_features; i++)
    g_variant_builder_add (&builder, COLUMN_TYPE, self->columns[i].name, self->columns[i].group,
                           get_problem_id (self->columns[i].problem));
  return g_variant_builder_end (&builder);
}

static GVariant *
pack_values (const double *values, gsize count)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, values, values != NULL ? count : 0,
                                    sizeof *values);
}

GBytes *
podium_scenario_to_bytes (PodiumScenario *self)
{
  gsize n_cells = (gsize) self->n_rows * self->n_solvers;

  return podium_variant_to_bytes (
      g_variant_new (SCENARIO_FORMAT, self->name, self->measure, self->maximize, self->cutoff,
                     pack_rows (self), pack_columns (self),
                     g_variant_new_strv ((const char *const *) self->solvers, self->n_solvers),
                     pack_values (self->features, (gsize) self->n_rows * self->n_features),
                     pack_values (self->results, n_cells),
                     g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, self->statuses, n_cells, 1),
                     pack_values (self->seconds, n_cells), pack_values (self->halves[0], n_cells),
                     pack_values (self->halves[1], n_cells), FORMAT_VERSION));
}

/* The members of SCENARIO_TYPE. */
enum
{
  PART_NAME,
  PART_MEASURE,
  PART_MAXIMIZE,
  PART_CUTOFF,
  PART_ROWS,
  PART_COLUMNS,
  PART_SOLVERS,
  PART_FEATURES,
  PART_RESULTS,
  PART_STATUSES,
  PART_SECONDS,
  PART_ODD_HALF,
  PART_EVEN_HALF,
  PART_VERSION, /* last, so that it is lost with any bytes that are cut off */
};

static gsize
count_members (GVariant *whole, int part)
{
  g_autoptr (GVariant) array = g_variant_get_child_value (whole, part);

  return g_variant_n_children (array);
}

static gboolean
is_consistent (GVariant *whole)
{
  gsize n_rows = count_members (whole, PART_ROWS);
  gsize n_cells = n_rows * count_members (whole, PART_SOLVERS);
  gsize n_halves = count_members (whole, PART_ODD_HALF);
  int version;

  g_variant_get_child (whole, PART_VERSION, "i", &version);
  return version == FORMAT_VERSION
         && count_members (whole, PART_FEATURES) == n_rows * count_members (whole, PART_COLUMNS)
         && count_members (whole, PART_RESULTS) == n_cells
         && count_members (whole, PART_STATUSES) == n_cells
         && count_members (whole, PART_SECONDS) == n_cells
         && count_members (whole, PART_EVEN_HALF) == n_halves
         && (n_halves == 0 || n_halves == n_cells);
}

static void
unpack_labels (PodiumScenario *self, GVariant *whole)
{
  g_autoptr (GVariant) stored = g_variant_get_child_value (whole, PART_ROWS);
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (stored);
  /* In an array that it does not trust, GLib checks all earlier rows again for each row. */
  g_autoptr (GVariant) rows = g_variant_ref_sink (g_variant_new_from_bytes (
      g_variant_get_type (stored), bytes, g_variant_is_normal_form (stored)));
  g_autoptr (GVariant) columns = g_variant_get_child_value (whole, PART_COLUMNS);
  g_autoptr (GVariant) solvers = g_variant_get_child_value (whole, PART_SOLVERS);

  for (int i = 0; i < self->n_rows; i++)
    {
      PodiumRow *row = &self->rows[i];
      g_autofree char *problem = NULL;

      g_variant_get_child (rows, i, ROW_TYPE, &row->name, &row->group, &row->set, &problem,
                           &row->size, &row->budget, &row->convention, &row->fold, &row->best_known,
                           &row->feature_seconds, &row->probe_seconds);
      row->problem = podium_problem_find (problem);
    }
  for (int i = 0; i < self->n_features; i++)
    {
      PodiumColumn *column = &self->columns[i];
      g_autofree char *problem = NULL;

      g_variant_get_child (columns, i, COLUMN_TYPE, &column->name, &column->group, &problem);
      column->problem = podium_problem_find (problem);
    }
  for (int i = 0; i < self->n_solvers; i++)
    g_variant_get_child (solvers, i, "s", &self->solvers[i]);
}

/* Replaces @old with a copy of an array of numbers, which is NULL when there are none. */
static gpointer
unpack_numbers (GVariant *whole, int part, gpointer old)
{
  g_autoptr (GVariant) array = g_variant_get_child_value (whole, part);

  g_free (old);
  return g_memdup2 (g_variant_get_data (array), g_variant_get_size (array));
}

PodiumScenario *
podium_scenario_new_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (GVariant) whole = podium_variant_from_bytes (SCENARIO_TYPE, bytes);
  PodiumScenario *self;

  if (!is_consistent (whole))
    {
      podium_fail (error, PODIUM_ERROR_INVALID,
                   _ ("The stored results are damaged, or come from a newer version of Podium"));
      return NULL;
    }
  self = podium_scenario_new ((int) count_members (whole, PART_ROWS),
                              (int) count_members (whole, PART_COLUMNS),
                              (int) count_members (whole, PART_SOLVERS));
  g_variant_get_child (whole, PART_NAME, "s", &self->name);
  g_variant_get_child (whole, PART_MEASURE, "s", &self->measure);
  g_variant_get_child (whole, PART_MAXIMIZE, "b", &self->maximize);
  g_variant_get_child (whole, PART_CUTOFF, "d", &self->cutoff);
  unpack_labels (self, whole);
  self->features = unpack_numbers (whole, PART_FEATURES, self->features);
  self->results = unpack_numbers (whole, PART_RESULTS, self->results);
  self->statuses = unpack_numbers (whole, PART_STATUSES, self->statuses);
  self->seconds = unpack_numbers (whole, PART_SECONDS, self->seconds);
  self->halves[0] = unpack_numbers (whole, PART_ODD_HALF, NULL);
  self->halves[1] = unpack_numbers (whole, PART_EVEN_HALF, NULL);
  return self;
}
