/* The solvers' gaps as instances grow, or as budgets do. */

#include "report/figures/podium-plot.h"
#include "report/views/podium-sample.h"
#include "report/views/podium-views.h"
#include "stats/podium-ranks.h"

#include <math.h>

/* More sizes than this are gathered into classes. */
#define MAX_SIZES 10
#define N_SIZE_CLASSES 6
#define MAX_LINEAR_SPAN 20

/* Rows of a sample that share a place on the axis. */
typedef struct
{
  char *name;
  double x;
  GArray *positions;
} Class;

static gboolean
suits (const PodiumSubject *subject)
{
  return podium_subject_has_rivals (subject)
         && (podium_scenario_has_sizes (subject->scenario)
             || podium_scenario_has_budgets (subject->scenario));
}

static void
class_free (gpointer data)
{
  Class *class = data;

  g_free (class->name);
  g_array_unref (class->positions);
  g_free (class);
}

/* Takes over @name. */
static Class *
add_class (GPtrArray *classes, char *name, double x)
{
  Class *class = g_new (Class, 1);

  *class = (Class){ name, x, g_array_new (FALSE, FALSE, sizeof (int)) };
  g_ptr_array_add (classes, class);
  return class;
}

static const PodiumRow *
get_row (const PodiumSample *sample, int position)
{
  return &sample->scenario->rows[sample->rows[position]];
}

static void
classify_budgets (const PodiumSample *sample, GPtrArray *classes)
{
  g_autoptr (GHashTable) by_budget = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < sample->n_rows; i++)
    {
      char *budget = get_row (sample, i)->budget;
      Class *class = g_hash_table_lookup (by_budget, budget);

      if (class == NULL)
        class = add_class (classes, g_strdup (budget), classes->len);
      g_hash_table_insert (by_budget, budget, class);
      g_array_append_val (class->positions, i);
    }
}

static void
classify_sizes (const PodiumSample *sample, GPtrArray *classes)
{
  int count = sample->n_rows;
  g_autofree double *sizes = g_new (double, count);
  g_autofree int *order = g_new (int, count);
  int n_sizes = 1;

  for (int i = 0; i < count; i++)
    sizes[i] = podium_row_get_size (get_row (sample, i));
  podium_sort_order (sizes, count, order);
  for (int i = 1; i < count; i++)
    n_sizes += sizes[order[i]] != sizes[order[i - 1]];
  for (int first = 0, end; first < count; first = end)
    {
      double low = sizes[order[first]];
      double high;

      end = MIN (first + (n_sizes > MAX_SIZES ? (count - 1) / N_SIZE_CLASSES + 1 : 1), count);
      high = sizes[order[end - 1]];
      while (end < count && sizes[order[end]] == high)
        end++;
      g_array_append_vals (add_class (classes,
                                      low == high ? g_strdup_printf ("%.0f", low)
                                                  : g_strdup_printf ("%.0f–%.0f", low, high),
                                      sizes[order[(first + end) / 2]])
                               ->positions,
                           order + first, end - first);
    }
}

/* Turns the sample's gaps into gaps to the best known cost if every row has one, and otherwise to
 * the best that any solver found under any budget. Returns whether they are the former. */
static gboolean
widen_gaps (PodiumSample *sample)
{
  PodiumScenario *scenario = sample->scenario;
  g_autoptr (GHashTable) bests = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autofree double *costs = g_new (double, scenario->n_solvers);
  gboolean known = TRUE;

  for (int row = 0; row < scenario->n_rows; row++)
    {
      double *earlier = g_hash_table_lookup (bests, scenario->rows[row].group);
      double best = earlier != NULL ? *earlier : (double) NAN;

      podium_scenario_get_costs (scenario, row, costs);
      for (int solver = 0; solver < scenario->n_solvers; solver++)
        best = fmin (best, costs[solver]);
      g_hash_table_insert (bests, scenario->rows[row].group, g_memdup2 (&best, sizeof best));
    }
  for (int i = 0; i < sample->n_rows; i++)
    known &= !isnan (get_row (sample, i)->best_known);
  for (int i = 0; i < sample->n_rows; i++)
    {
      double best = known ? podium_scenario_apply_sign (scenario, get_row (sample, i)->best_known)
                          : *(double *) g_hash_table_lookup (bests, get_row (sample, i)->group);

      for (gsize cell = (gsize) i * sample->n_solvers; cell < (i + 1UL) * sample->n_solvers; cell++)
        sample->gaps[cell] = podium_scenario_get_gap (scenario, sample->costs[cell], best);
    }
  return known;
}

static double
get_mean_gap (const PodiumSample *sample, const Class *class, int solver)
{
  g_autofree double *gaps = g_new (double, class->positions->len);

  for (guint i = 0; i < class->positions->len; i++)
    gaps[i] =
        sample->gaps[(gsize) g_array_index (class->positions, int, i) * sample->n_solvers + solver];
  return podium_mean (gaps, (int) class->positions->len);
}

static int
find_leader (const PodiumSample *sample, const Class *class)
{
  g_autofree double *gaps = g_new (double, sample->n_solvers);
  g_autofree int *order = g_new (int, sample->n_solvers);

  for (int solver = 0; solver < sample->n_solvers; solver++)
    gaps[solver] = get_mean_gap (sample, class, solver);
  podium_sort_order (gaps, sample->n_solvers, order);
  return order[0];
}

static void
state (const PodiumSample *sample, GPtrArray *classes, gboolean budgets, PodiumExhibit *exhibit)
{
  const Class *first = classes->pdata[0];
  const Class *last = classes->pdata[classes->len - 1];
  int early = find_leader (sample, first);
  int late = find_leader (sample, last);
  PodiumNumber early_gap = podium_number_percent (get_mean_gap (sample, first, early), 2);
  PodiumNumber late_gap = podium_number_percent (get_mean_gap (sample, last, late), 2);

  if (early == late)
    podium_exhibit_set_finding (
        exhibit,
        budgets ? _ ("%s has the lowest mean gap both under the budget %s (%s) and under %s (%s).")
                : _ ("%s has the lowest mean gap both at size %s (%s) and at size %s (%s)."),
        sample->scenario->solvers[early], first->name, early_gap.text, last->name, late_gap.text);
  else
    podium_exhibit_set_finding (
        exhibit,
        budgets ? _ ("%s has the lowest mean gap (%s) under the budget %s, and %s (%s) under %s.")
                : _ ("%s has the lowest mean gap (%s) at size %s, and %s (%s) at size %s."),
        sample->scenario->solvers[early], early_gap.text, first->name,
        sample->scenario->solvers[late], late_gap.text, last->name);
}

static PodiumPlot *
create_plot (const PodiumSample *sample, GPtrArray *classes, gboolean budgets, gboolean known)
{
  const Class *first = classes->pdata[0];
  const Class *last = classes->pdata[classes->len - 1];
  PodiumPlot *plot = podium_plot_new (
      budgets ? _ ("Budget")
              : podium_scenario_get_size_title (sample->scenario, sample->rows, sample->n_rows),
      known ? _ ("Mean gap to the best known") : _ ("Mean gap to the best found"));

  plot->y.percent = TRUE;
  podium_axis_include (&plot->y, 0);
  plot->x.logarithmic = !budgets && first->x > 0 && last->x > MAX_LINEAR_SPAN * first->x;
  if (budgets)
    plot->x.names = g_new0 (char *, classes->len + 1);
  for (guint i = 0; i < classes->len && budgets; i++)
    plot->x.names[i] = g_strdup (((Class *) classes->pdata[i])->name);
  return plot;
}

static void
build (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (PodiumSample) sample = podium_sample_new (subject);
  g_autoptr (GPtrArray) classes = g_ptr_array_new_with_free_func (class_free);
  g_autofree int *order = podium_sample_dup_order (sample);
  gboolean budgets = podium_subject_has (subject, PODIUM_OPTION_ACROSS, "budget");
  PodiumPlot *plot;

  if (podium_sample_note_empty (sample, exhibit))
    return;
  (budgets ? classify_budgets : classify_sizes) (sample, classes);
  plot = create_plot (sample, classes, budgets, widen_gaps (sample));
  exhibit->figure = PODIUM_FIGURE (plot);
  podium_table_add_text_column (exhibit->table, _ ("Solver"));
  for (guint i = 0; i < classes->len; i++)
    podium_table_add_column (exhibit->table, plot->x.title, ((Class *) classes->pdata[i])->name,
                             PODIUM_FORMAT_PERCENT, 2);
  for (int place = 0; place < sample->n_solvers; place++)
    {
      const char *name = subject->scenario->solvers[order[place]];

      podium_plot_add_curve (plot, name, place, PODIUM_CURVE_LINE);
      podium_table_add_line (exhibit->table, -1);
      podium_table_add_text (exhibit->table, name);
      for (guint i = 0; i < classes->len; i++)
        {
          const Class *class = classes->pdata[i];
          double gap = get_mean_gap (sample, class, order[place]);

          podium_plot_add_point (plot, class->x, gap, NAN, NAN);
          podium_table_add_number (exhibit->table, gap);
        }
    }
  state (sample, classes, budgets, exhibit);
  /* Translators: “Mean gap to the best known”, or “… found”. */
  podium_exhibit_add_note (exhibit, _ ("%s, over the instances that a solver was run on."),
                           plot->y.title);
}

const PodiumViewKind podium_scaling_view = {
  .id = "scaling",
  .title = N_ ("Sizes and Budgets"),
  .summary = N_ ("How the solvers compare as instances, or budgets, grow"),
  .section = PODIUM_SECTION_SOLVERS,
  .options = PODIUM_WITH (SET) | PODIUM_WITH (ACROSS) | PODIUM_WITH (BUDGET),
  .exported = PODIUM_WITH (SET) | PODIUM_WITH (ACROSS) | PODIUM_WITH (BUDGET),
  .suits = suits,
  .build = build,
};
