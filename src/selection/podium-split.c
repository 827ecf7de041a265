#include "selection/podium-split.h"

#include "base/podium-random.h"
#include "selection/podium-analysis-private.h"

#include <glib/gi18n.h>

#define DEFAULT_FOLDS 10

static void
clear_part (gpointer data)
{
  PodiumPart *part = data;

  podium_pool_free (part->pool);
  g_array_unref (part->positions);
  g_ptr_array_unref (part->queries);
}

static void
free_split (gpointer data)
{
  PodiumSplit *split = data;

  g_array_unref (split->decisions);
  g_array_unref (split->parts);
  g_free (split);
}

static PodiumSplit *
add_split (GPtrArray *splits, const char *train_set, GArray *test_rows)
{
  PodiumSplit *split = g_new0 (PodiumSplit, 1);

  split->train_set = train_set;
  split->decisions = g_array_new (FALSE, TRUE, sizeof (PodiumDecision));
  split->parts = g_array_new (FALSE, FALSE, sizeof (PodiumPart));
  g_array_set_clear_func (split->parts, clear_part);
  g_array_set_size (split->decisions, test_rows->len);
  for (guint i = 0; i < test_rows->len; i++)
    g_array_index (split->decisions, PodiumDecision, i).row = podium_indices_get (test_rows, i);
  g_ptr_array_add (splits, split);
  return split;
}

/* Adds a part for each problem among the decisions of @fold. */
static void
add_parts (PodiumSplit *split,
           PodiumAnalysis *analysis,
           PodiumScenario *scenario,
           GArray *training_rows,
           int fold)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new ();
  guint first_part = split->parts->len;

  for (int position = 0; position < (int) split->decisions->len; position++)
    {
      const PodiumDecision *decision = &g_array_index (split->decisions, PodiumDecision, position);
      const PodiumProblem *problem = scenario->rows[decision->row].problem;
      guint index = problems->len;
      PodiumPart *part;

      if (decision->fold != fold)
        continue;
      if (!g_ptr_array_find (problems, problem, &index))
        {
          PodiumPart added = { podium_pool_new (scenario, training_rows, problem, NULL,
                                                analysis->min_instances),
                               podium_indices_new (), g_ptr_array_new (), fold };

          g_ptr_array_add (problems, (gpointer) problem);
          g_array_append_val (split->parts, added);
        }
      part = &g_array_index (split->parts, PodiumPart, first_part + index);
      g_array_append_val (part->positions, position);
      g_ptr_array_add (part->queries,
                       scenario->n_features > 0
                           ? scenario->features + (gsize) decision->row * scenario->n_features
                           : NULL);
    }
}

/* The rows of @sets or, if there are none, those outside @excluded_set, which may be NULL. */
static GArray *
list_rows (PodiumScenario *scenario, const char *const *sets, const char *excluded_set)
{
  GArray *rows = podium_indices_new ();

  for (int row = 0; row < scenario->n_rows; row++)
    if (*sets != NULL ? g_strv_contains (sets, scenario->rows[row].set)
                      : g_strcmp0 (scenario->rows[row].set, excluded_set) != 0)
      g_array_append_val (rows, row);
  return rows;
}

static gboolean
check_set (PodiumScenario *scenario, const char *set, GError **error)
{
  for (int row = 0; row < scenario->n_rows; row++)
    if (g_str_equal (scenario->rows[row].set, set))
      return TRUE;
  return podium_fail (error, PODIUM_ERROR_INVALID,
                      _ ("There are no instances in a set called “%s”"), set);
}

static gboolean
add_fixed_split (GPtrArray *splits,
                 PodiumAnalysis *analysis,
                 PodiumScenario *scenario,
                 const char *name,
                 const char *const *sets,
                 GError **error)
{
  const char *const test_sets[] = { analysis->test, NULL };
  g_autoptr (GArray) training_rows = list_rows (scenario, sets, analysis->test);
  g_autoptr (GArray) test_rows = list_rows (scenario, test_sets, NULL);
  g_autoptr (GHashTable) groups = g_hash_table_new (g_str_hash, g_str_equal);
  PodiumSplit *split;

  if (training_rows->len == 0)
    return podium_fail (error, PODIUM_ERROR_INVALID,
                        _ ("There is nothing to train on outside the test set “%s”"),
                        analysis->test);
  split = add_split (splits, name, test_rows);
  for (guint i = 0; i < training_rows->len; i++)
    g_hash_table_add (groups, scenario->rows[podium_indices_get (training_rows, i)].group);
  for (guint i = 0; i < test_rows->len; i++)
    g_array_index (split->decisions, PodiumDecision, i).seen =
        g_hash_table_contains (groups, scenario->rows[podium_indices_get (test_rows, i)].group);
  add_parts (split, analysis, scenario, training_rows, 0);
  return TRUE;
}

/* Deals whole groups of rows into folds. */
static void
draw_folds (PodiumScenario *scenario, GArray *decisions, int n_folds, int seed)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_str_hash, g_str_equal);
  PodiumRandom random = podium_random_from_seed (podium_seed_mix_text (seed, "folds"));
  g_autofree int *group_of = g_new (int, decisions->len);
  g_autoptr (GArray) turns = NULL;

  for (guint i = 0; i < decisions->len; i++)
    {
      char *group = scenario->rows[g_array_index (decisions, PodiumDecision, i).row].group;

      if (!g_hash_table_contains (numbers, group))
        g_hash_table_insert (numbers, group, GUINT_TO_POINTER (g_hash_table_size (numbers)));
      group_of[i] = GPOINTER_TO_INT (g_hash_table_lookup (numbers, group));
    }
  turns = podium_indices_new_range (g_hash_table_size (numbers));
  podium_random_shuffle (&random, (int *) (gpointer) turns->data, turns->len);
  for (guint i = 0; i < decisions->len; i++)
    g_array_index (decisions, PodiumDecision, i).fold =
        1 + podium_indices_get (turns, group_of[i]) % n_folds;
}

static GArray *
list_rows_with_fold (PodiumScenario *scenario, GArray *rows)
{
  GArray *list = podium_indices_new ();

  for (guint i = 0; i < rows->len; i++)
    if (scenario->rows[podium_indices_get (rows, i)].fold > 0)
      g_array_append_val (list, g_array_index (rows, int, i));
  return list;
}

static gboolean
add_cross_validation (
    GPtrArray *splits, PodiumAnalysis *analysis, PodiumScenario *scenario, int seed, GError **error)
{
  g_autoptr (GArray) rows = list_rows (scenario, (const char *const *) analysis->train, NULL);
  g_autoptr (GArray) folded_rows = list_rows_with_fold (scenario, rows);
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  gboolean has_own_folds = analysis->folds == 0 && folded_rows->len > 0;
  PodiumSplit *split = add_split (splits, "", has_own_folds ? folded_rows : rows);
  g_autoptr (GArray) all = g_array_copy (split->decisions);
  PodiumDecision *decisions = (PodiumDecision *) (gpointer) all->data;
  int last_fold = analysis->tested_folds > 0 ? analysis->tested_folds : G_MAXINT;

  if (!has_own_folds)
    draw_folds (scenario, all, analysis->folds > 0 ? analysis->folds : DEFAULT_FOLDS, seed);
  for (guint i = 0; has_own_folds && i < all->len; i++)
    decisions[i].fold = scenario->rows[decisions[i].row].fold;
  g_array_set_size (split->decisions, 0);
  for (guint i = 0; i < all->len; i++)
    if (decisions[i].fold <= last_fold)
      g_array_append_val (split->decisions, decisions[i]);
  for (guint i = 0; i < all->len; i++)
    if (g_hash_table_add (done, GINT_TO_POINTER (decisions[i].fold))
        && decisions[i].fold <= last_fold)
      {
        g_autoptr (GArray) training_rows = podium_indices_new ();

        for (guint other = 0; other < all->len; other++)
          if (decisions[other].fold != decisions[i].fold)
            g_array_append_val (training_rows, decisions[other].row);
        add_parts (split, analysis, scenario, training_rows, decisions[i].fold);
      }
  return g_hash_table_size (done) >= 2
         || podium_fail (error, PODIUM_ERROR_INVALID,
                         _ ("Cross-validation needs at least two instances and two folds"));
}

static gboolean
add_splits (
    GPtrArray *splits, PodiumAnalysis *analysis, PodiumScenario *scenario, int seed, GError **error)
{
  const char *const *train = (const char *const *) analysis->train;

  for (int i = 0; train[i] != NULL; i++)
    if (!check_set (scenario, train[i], error))
      return FALSE;
  if (*analysis->test == '\0')
    return add_cross_validation (splits, analysis, scenario, seed, error);
  if (!check_set (scenario, analysis->test, error))
    return FALSE;
  if (analysis->pool || *train == NULL)
    return add_fixed_split (splits, analysis, scenario, "", train, error);
  for (int i = 0; train[i] != NULL; i++)
    if (!add_fixed_split (splits, analysis, scenario, train[i],
                          (const char *const[]){ train[i], NULL }, error))
      return FALSE;
  return TRUE;
}

GPtrArray *
podium_analysis_list_splits (PodiumAnalysis *self,
                             PodiumScenario *scenario,
                             int seed,
                             GError **error)
{
  g_autoptr (GPtrArray) splits = g_ptr_array_new_with_free_func (free_split);

  return add_splits (splits, self, scenario, seed, error) ? g_steal_pointer (&splits) : NULL;
}
