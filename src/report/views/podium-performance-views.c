/* The solvers' gaps over all instances, as a heat map and as performance profiles. */

#include "report/figures/podium-heat-map.h"
#include "report/figures/podium-plot.h"
#include "report/views/podium-sample.h"
#include "report/views/podium-views.h"
#include "stats/podium-ranks.h"

#include <math.h>

/* A few extreme gaps would leave one colour for all the rest. */
#define COLOURED_SHARE 0.95
#define MAX_STEPS 400
/* Wider ranges of ratios get a logarithmic axis. */
#define MAX_LINEAR_RATIO 10

/* Run times differ by factors, and qualities by percentages. */
static gboolean
shows_factors (const PodiumSample *sample)
{
  return sample->scenario->cutoff > 0;
}

static double
get_gap_quantile (const PodiumSample *sample, double share)
{
  int n_cells = sample->n_rows * sample->n_solvers;
  g_autofree double *gaps = g_memdup2 (sample->gaps, n_cells * sizeof (double));

  return podium_quantile (gaps, n_cells, share);
}

/* By their best solver, and then by how far the others lie behind. */
static int *
dup_instance_order (const PodiumSample *sample, const int *solvers, int *n_winners)
{
  g_autofree double *keys = g_new (double, sample->n_rows);
  g_autofree int *places = g_new (int, sample->n_solvers);
  int *order = g_new (int, sample->n_rows);

  for (int place = 0; place < sample->n_solvers; place++)
    places[solvers[place]] = place;
  for (int i = 0; i < sample->n_rows; i++)
    {
      double lag = podium_mean (sample->gaps + (gsize) i * sample->n_solvers, sample->n_solvers);

      keys[i] = places[podium_sample_find_best (sample, i, solvers)] + 0.5 * lag / (1 + lag);
    }
  podium_sort_order (keys, sample->n_rows, order);
  *n_winners = 1;
  for (int i = 1; i < sample->n_rows; i++)
    *n_winners += floor (keys[order[i]]) > floor (keys[order[i - 1]]);
  return order;
}

static PodiumHeatMap *
create_heat_map (const PodiumSample *sample, gboolean ranks)
{
  gboolean factors = !ranks && shows_factors (sample);
  double highest = get_gap_quantile (sample, COLOURED_SHARE);
  PodiumHeatMap *map = podium_heat_map_new (sample->scenario, sample->n_rows,
                                            ranks     ? _ ("Rank")
                                            : factors ? _ ("Ratio to the best solver")
                                                      : _ ("Gap to the best solver"));

  if (highest == 0)
    highest = get_gap_quantile (sample, 1);
  map->axis.percent = !ranks && !factors;
  map->axis.logarithmic = factors;
  podium_axis_include (&map->axis, ranks || factors);
  podium_axis_include (&map->axis, ranks ? sample->n_solvers : highest + factors);
  return map;
}

static void
build_heat_map (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (PodiumSample) sample = podium_sample_new (subject);
  g_autofree int *solvers = podium_sample_dup_order (sample);
  gboolean ranks = podium_subject_has (subject, PODIUM_OPTION_COLOURS, "rank");
  int n_winners;
  g_autofree int *order = dup_instance_order (sample, solvers, &n_winners);
  PodiumHeatMap *map;

  if (podium_sample_note_empty (sample, exhibit))
    return;
  map = create_heat_map (sample, ranks);
  exhibit->figure = PODIUM_FIGURE (map);
  podium_table_add_text_column (exhibit->table, _ ("Instance"));
  for (int solver = 0; solver < sample->n_solvers; solver++)
    {
      map->solvers[solver] = solvers[solver];
      podium_table_add_column (exhibit->table, NULL, subject->scenario->solvers[solver],
                               map->axis.percent ? PODIUM_FORMAT_PERCENT : PODIUM_FORMAT_FIXED,
                               ranks ? 1 : 2);
    }
  for (int i = 0; i < sample->n_rows; i++)
    {
      const double *line =
          (ranks ? sample->ranks : sample->gaps) + (gsize) order[i] * sample->n_solvers;

      map->rows[i] = sample->rows[order[i]];
      podium_table_add_line (exhibit->table, map->rows[i]);
      podium_table_add_text (exhibit->table, subject->scenario->rows[map->rows[i]].name);
      for (int solver = 0; solver < sample->n_solvers; solver++)
        {
          double value = line[solver] + map->axis.logarithmic;

          map->values[(gsize) i * sample->n_solvers + solver] = value;
          podium_table_add_number (exhibit->table, value);
        }
    }
  if (n_winners == 1)
    podium_exhibit_set_finding (
        exhibit, _ ("%s is best on every instance."),
        subject->scenario->solvers[podium_sample_find_best (sample, 0, solvers)]);
  else
    podium_exhibit_set_finding (
        exhibit,
        ngettext ("No solver is best everywhere: the best results come from %d of the %d solver.",
                  "No solver is best everywhere: the best results come from %d of the %d solvers.",
                  sample->n_solvers),
        n_winners, sample->n_solvers);
  podium_exhibit_add_note (exhibit,
                           _ ("Lighter is better, and what was not run is blank. Values beyond "
                              "the scale get its last colour."));
}

const PodiumViewKind podium_heat_map_view = {
  .id = "heat-map",
  .title = N_ ("Heat Map"),
  .summary = N_ ("How far each solver is from the best on each instance"),
  .section = PODIUM_SECTION_SOLVERS,
  .options = PODIUM_WITH (SET) | PODIUM_WITH (BUDGET) | PODIUM_WITH (COLOURS),
  .exported = PODIUM_WITH (SET) | PODIUM_WITH (BUDGET),
  .plain_data = TRUE,
  .suits = podium_subject_has_rivals,
  .build = build_heat_map,
};

/* The gaps of the runs that succeeded, in order. A failure is never within any ratio. */
static GArray *
list_gaps (const PodiumSample *sample, int solver, int *n_run)
{
  g_autofree double *gaps = podium_sample_dup_column (sample, sample->gaps, solver);
  g_autofree int *order = g_new (int, sample->n_rows);
  GArray *sorted = g_array_new (FALSE, FALSE, sizeof (double));

  podium_sort_order (gaps, sample->n_rows, order);
  for (*n_run = 0; *n_run < sample->n_rows && !isnan (gaps[order[*n_run]]); ++*n_run)
    {
      int i = order[*n_run];

      if (sample->scenario->statuses[(gsize) sample->rows[i] * sample->n_solvers + solver]
          == PODIUM_STATUS_OK)
        g_array_append_val (sorted, gaps[i]);
    }
  return sorted;
}

static double
get_share_within (GArray *gaps, int n_run, double limit)
{
  guint count = 0;

  while (count < gaps->len && g_array_index (gaps, double, count) <= limit)
    count++;
  return count / (double) n_run;
}

static void
add_profile (PodiumPlot *plot, GArray *gaps, int n_run)
{
  double drawn = get_share_within (gaps, n_run, 0);

  podium_plot_add_point (plot, 1, drawn, NAN, NAN);
  for (guint i = 0; i < gaps->len; i++)
    {
      double gap = g_array_index (gaps, double, i);
      double share = (i + 1.0) / n_run;
      gboolean last = i + 1 == gaps->len;

      if (gap > 0
          && (last
              || (g_array_index (gaps, double, i + 1) > gap && share - drawn >= 1.0 / MAX_STEPS)))
        {
          podium_plot_add_point (plot, 1 + gap, share, NAN, NAN);
          drawn = share;
        }
    }
}

static void
build_profiles (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (PodiumSample) sample = podium_sample_new (subject);
  g_autofree int *order = podium_sample_dup_order (sample);
  const double *limits = shows_factors (sample) ? (const double[]){ 0, 1, 9, 99 }
                                                : (const double[]){ 0, 0.01, 0.05, 0.25 };
  PodiumPlot *plot;

  if (podium_sample_note_empty (sample, exhibit))
    return;
  plot = podium_plot_new (_ ("Ratio to the best solver"), _ ("Instances within that ratio"));
  exhibit->figure = PODIUM_FIGURE (plot);
  plot->x.logarithmic = 1 + get_gap_quantile (sample, 1) > MAX_LINEAR_RATIO;
  plot->x.tight = plot->y.percent = TRUE;
  podium_axis_include (&plot->y, 0);
  podium_axis_include (&plot->y, 1);
  podium_table_add_text_column (exhibit->table, _ ("Solver"));
  for (int i = 0; i < 4; i++)
    podium_table_add_column (exhibit->table, _ ("Instances within a ratio of"),
                             podium_number_brief (1 + limits[i]).text, PODIUM_FORMAT_PERCENT, 1);
  for (int place = 0; place < sample->n_solvers; place++)
    {
      int n_run;
      g_autoptr (GArray) gaps = list_gaps (sample, order[place], &n_run);

      podium_plot_add_curve (plot, subject->scenario->solvers[order[place]], place,
                             PODIUM_CURVE_STEPS);
      add_profile (plot, gaps, n_run);
      podium_table_add_line (exhibit->table, -1);
      podium_table_add_text (exhibit->table, subject->scenario->solvers[order[place]]);
      for (int i = 0; i < 4; i++)
        podium_table_add_number (exhibit->table, get_share_within (gaps, n_run, limits[i]));
    }
  podium_exhibit_set_finding (
      exhibit, _ ("%s is best on %s of its instances, and within a ratio of %s of the best on %s."),
      subject->scenario->solvers[order[0]],
      podium_number_percent (podium_table_get_cell (exhibit->table, 0, 1)->number, 0).text,
      podium_number_brief (1 + limits[2]).text,
      podium_number_percent (podium_table_get_cell (exhibit->table, 0, 3)->number, 0).text);
  podium_exhibit_add_note (exhibit,
                           _ ("Higher and further left is better. A ratio is 1 plus the gap to "
                              "the best result; a failed run is within none."));
}

const PodiumViewKind podium_profiles_view = {
  .id = "profiles",
  .title = N_ ("Performance Profiles"),
  .summary = N_ ("The share of instances on which each solver is within a ratio of the best"),
  .section = PODIUM_SECTION_SOLVERS,
  .options = PODIUM_WITH (SET) | PODIUM_WITH (BUDGET),
  .exported = PODIUM_WITH (SET) | PODIUM_WITH (BUDGET),
  .suits = podium_subject_has_rivals,
  .build = build_profiles,
};
