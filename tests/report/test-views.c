#include "base/podium-random.h"
#include "report/podium-decisions.h"
#include "report/podium-report.h"
#include "report/views/podium-subject.h"
#include "selection/podium-analysis.h"
#include "support/podium-test.h"

#include <math.h>

/* Rows in the sets "train" and then "test", solvers s0, s1…, and the one useful feature "x". */
static PodiumScenario *
create_scenario (int n_training, int n_rows, int n_solvers)
{
  PodiumScenario *scenario = podium_scenario_new (n_rows, 2, n_solvers);

  scenario->name = g_strdup ("demo");
  scenario->measure = g_strdup ("cost");
  for (int i = 0; i < 2; i++)
    scenario->columns[i] =
        (PodiumColumn){ g_strdup (i == 0 ? "x" : "constant"), g_strdup ("basic") };
  for (int solver = 0; solver < n_solvers; solver++)
    scenario->solvers[solver] = g_strdup_printf ("s%d", solver);
  for (int row = 0; row < n_rows; row++)
    {
      scenario->rows[row] = (PodiumRow){ .name = g_strdup_printf ("i%d", row),
                                         .group = g_strdup_printf ("i%d", row),
                                         .set = g_strdup (row < n_training ? "train" : "test"),
                                         .budget = g_strdup (""),
                                         .convention = g_strdup (""),
                                         .best_known = NAN };
      scenario->features[2 * row + 1] = 1;
    }
  return scenario;
}

static void
set_row (PodiumScenario *scenario, int row, double x, const double *results)
{
  scenario->features[2 * row] = x;
  for (int solver = 0; solver < scenario->n_solvers; solver++)
    {
      scenario->results[row * scenario->n_solvers + solver] = results[solver];
      scenario->statuses[row * scenario->n_solvers + solver] =
          isnan (results[solver]) ? PODIUM_STATUS_NOT_RUN : PODIUM_STATUS_OK;
    }
}

static void
replace (char **field, const char *text)
{
  g_free (*field);
  *field = g_strdup (text);
}

/* @settings are NAME=VALUE pairs with semicolons between them. The analysis may be refused. */
static GPtrArray *
evaluate (PodiumScenario *scenario, const char *settings)
{
  g_autoptr (PodiumAnalysis) analysis = podium_analysis_new ("study");
  g_autoptr (GObject) selector = podium_registry_create (podium_selector_registry, "knn", NULL);
  g_auto (GStrv) words = g_strsplit_set (settings, ";=", -1);
  GPtrArray *evaluations = g_ptr_array_new_with_free_func (g_object_unref);
  PodiumEvaluation *evaluation;

  for (int i = 0; words[i] != NULL; i += 2)
    g_assert_true (podium_component_set (analysis, words[i], words[i + 1], NULL));
  g_list_store_append (podium_analysis_get_selectors (analysis), selector);
  evaluation = podium_analysis_run (analysis, scenario, 1, NULL, NULL);
  if (evaluation != NULL)
    g_ptr_array_add (evaluations, evaluation);
  return evaluations;
}

static PodiumReport *
create_report (PodiumScenario *scenario, const char *settings)
{
  g_autoptr (GPtrArray) evaluations = evaluate (scenario, settings);

  return podium_report_new (scenario, evaluations);
}

/* Borrowed, or NULL if the report does not offer it. */
static PodiumView *
find_view (PodiumReport *report, const char *id)
{
  for (guint i = 0; i < g_list_model_get_n_items (podium_report_get_views (report)); i++)
    {
      g_autoptr (PodiumView) view = g_list_model_get_item (podium_report_get_views (report), i);

      if (g_str_equal (podium_component_get_id (view), id))
        return view;
    }
  return NULL;
}

static PodiumExhibit *
build (PodiumReport *report, const char *id)
{
  return podium_view_build (find_view (report, id), NULL, NULL);
}

static void
assert_line (PodiumExhibit *exhibit, int line, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  PodiumNumber buffer;

  for (int column = 0; column < (int) exhibit->table->columns->len; column++)
    g_string_append_printf (text, "%s%s", column > 0 ? "|" : "",
                            podium_table_format (exhibit->table, line, column, &buffer));
  g_assert_cmpstr (text->str, ==, expected);
}

/* In training, s0 s1 s2 is the order at x = 0 (7 rows) and the reverse at x = 1 (5 rows). The four
 * test rows follow that, except the last, where s2 and s1 change places. */
static PodiumScenario *
create_cold_start (void)
{
  static const double results[][3] = { { 10, 20, 30 }, { 30, 20, 10 }, { 30, 10, 20 } };
  PodiumScenario *scenario = create_scenario (12, 16, 3);

  for (int row = 0; row < 16; row++)
    {
      int x = row < 12 ? row >= 7 : row % 2;

      set_row (scenario, row, x, results[row == 15 ? 2 : x]);
      scenario->rows[row].problem = row < 12 ? &podium_problem_tsp : &podium_problem_cvrp;
      scenario->rows[row].size = row < 14 ? 26 : 51;
      replace (&scenario->rows[row].convention, "nint");
    }
  return scenario;
}

static void
test_spearman_table (void)
{
  g_autoptr (PodiumScenario) scenario = create_cold_start ();
  g_autoptr (PodiumReport) report = create_report (scenario, "train=train;test=test");
  g_autoptr (PodiumExhibit) table = build (report, "spearman-table");
  g_autoptr (PodiumExhibit) range = build (report, "spearman-range");
  g_autoptr (PodiumExhibit) summary = build (report, "cold-start");
  g_autoptr (PodiumView) opening = g_list_model_get_item (podium_report_get_views (report),
                                                          podium_report_get_opening_view (report));
  g_auto (GStrv) findings = podium_report_dup_findings (report);

  g_assert_true (opening == find_view (report, "spearman-table"));
  assert_line (table, 1, "i13|25|1.00|−1.00");
  assert_line (table, 2, "Average|25|1.00|0.00");
  assert_line (table, 4, "i15|50|0.50|−0.50");
  assert_line (table, 6, "Average|all|0.88|0.12");
  g_assert_cmpint (podium_table_get_line (table->table, 4)->row, ==, 15);
  assert_line (range, 0, "TSP|0.50|0.875|1.00|−1.00|0.125|1.00");
  assert_line (summary, 0, "TSP|12|Routing|1|0.875|0.125");
  g_assert_cmpstr (summary->note, ==, "Trained on TSP, knn used: x.");
  g_assert_cmpstr (findings[0], ==,
                   "study: knn ranks the solvers with a mean ρ of 0.88 trained on TSP; the mean "
                   "training ranking, which needs no features, reaches 0.12.");
  g_assert_null (find_view (report, "missing-boxplots"));
  g_assert_null (find_view (report, "reruns"));
}

static void
test_gap_closed (void)
{
  g_autoptr (PodiumScenario) scenario = create_cold_start ();
  g_autoptr (PodiumReport) report = create_report (scenario, "train=train;test=test");
  g_autoptr (PodiumExhibit) gap = build (report, "gap-closed");
  g_autoptr (PodiumExhibit) tests = build (report, "wilcoxon");

  /* The single best costs 10, 30, 10, 30, the selector 10, 10, 10, 20 and the oracle always 10. */
  g_assert_true (g_str_has_prefix (gap->finding, "knn closes 0.75 of the gap"));
  g_assert_true (g_str_has_suffix (gap->finding, "is 12.50, against 20.00 and 10.00."));
  g_assert_nonnull (strstr (gap->note, "Feature costs are not charged."));
  g_assert_cmpstr (podium_table_get_column (gap->table, 1)->title, ==, "Cost (nint)");
  g_assert_cmpuint (gap->table->lines->len, ==, 1 + 3 + 3);
  /* Two pairs differ, both in the selector's favour: p is 2 / 2^2. */
  g_assert_cmpfloat (podium_table_get_cell (tests->table, 0, 3)->number, ==, 1);
  g_assert_cmpfloat (podium_table_get_cell (tests->table, 0, 4)->number, ==, 0.5);
}

static void
test_results_csv (void)
{
  g_autoptr (PodiumScenario) scenario = create_cold_start ();
  g_autoptr (GPtrArray) evaluations = evaluate (scenario, "train=train;test=test");
  g_autoptr (GString) csv = NULL;
  g_auto (GStrv) lines = NULL;

  replace (&scenario->rows[12].name, "=a,\"b\"");
  csv = podium_decisions_to_csv (scenario, evaluations);
  lines = g_strsplit (csv->str, "\n", -1);
  g_assert_cmpstr (lines[0], ==,
                   "analysis,trained_on,selector,missing,rate,treatment,seed,fold,budget,instance,"
                   "size,chosen,score,rho");
  g_assert_cmpstr (lines[1], ==, "study,tsp,knn,none,0,observed,1,0,,\"'=a,\"\"b\"\"\",26,s0,10,1");
  g_assert_cmpstr (lines[4], ==, "study,tsp,knn,none,0,observed,1,0,,i15,51,s2,20,0.5");
  g_assert_cmpstr (lines[8], ==, "study,tsp,s0,none,0,none,1,0,,i15,51,s0,30,");
  g_assert_cmpuint (g_strv_length (lines), ==, 1 + 4 * (1 + 3 + 3) + 1);
}

static void
test_missing_results (void)
{
  g_autoptr (PodiumScenario) scenario = create_scenario (40, 60, 4);
  g_autoptr (PodiumReport) report = NULL;
  g_autoptr (PodiumExhibit) sets = NULL;
  g_autoptr (PodiumExhibit) boxes = NULL;
  g_autoptr (PodiumExhibit) disjoint = NULL;

  for (int row = 0; row < 60; row++)
    {
      set_row (scenario, row, row % 2, (double[]){ 1 + row % 2, 3 - 2 * (row % 2), 4, 5 });
      if (row >= 55)
        replace (&scenario->rows[row].group, scenario->rows[row - 55].group);
    }
  report = create_report (scenario, "train=train;test=test;seeds=4;rates=0 0.05 0.1 0.15 0.2 0.25;"
                                    "treatments=none complete median");
  sets = build (report, "training-sets");
  g_assert_cmpuint (sets->table->lines->len, ==, 16);
  assert_line (sets, 15, "25%|Median imputation|40.0|40|40");
  g_assert_cmpfloat (podium_table_get_cell (sets->table, 14, 4)->number, <=, 30);

  boxes = build (report, "missing-boxplots");
  g_assert_cmpuint (boxes->table->lines->len, ==, 4 + 1 + 6 * 3);
  assert_line (boxes, 0, "Solvers|s0|1.500|1.000|1.000|1.500|2.000|2.000");
  assert_line (boxes, 5, "0%|1|1.000|1.000|1.000|1.000|1.000|1.000");

  g_object_set (find_view (report, "gap-closed"), "part", "disjoint", NULL);
  disjoint = build (report, "gap-closed");
  assert_line (disjoint, 0, "knn|1.000|0.00%|1.00|1.00|1.00|1.000|15");
  g_assert_null (find_view (report, "spearman-table"));
}

static void
test_solvers (void)
{
  g_autoptr (PodiumScenario) scenario = create_scenario (0, 12, 3);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_autoptr (PodiumReport) report = NULL;
  g_autoptr (PodiumExhibit) standings = NULL;
  g_autoptr (PodiumExhibit) ranks = NULL;
  g_autoptr (PodiumExhibit) profiles = NULL;

  for (int row = 0; row < 12; row++)
    {
      set_row (scenario, row, row, (double[]){ 200, row % 2 ? 100 : 104, row % 2 ? 104 : 100 });
      scenario->rows[row].best_known = 80;
    }
  report = podium_report_new (scenario, none);
  standings = build (report, "solvers");
  assert_line (standings, 0, "s1|102.0|1.50|2.00%|27.50%|6|0|0");
  assert_line (standings, 2, "s0|200.0|3.00|100.00%|150.00%|0|0|0");

  /* Twelve losses give p = 2 / 2^12, which Holm's correction triples. */
  ranks = build (report, "critical-difference");
  assert_line (ranks, 1, "s2|1.500|1.0000");
  assert_line (ranks, 2, "s0|3.000|0.0015");
  g_assert_true (g_str_has_prefix (ranks->note, "χ² is 18 on 12 instances"));

  profiles = build (report, "profiles");
  assert_line (profiles, 0, "s1|50.0%|50.0%|100.0%|100.0%");
  g_assert_null (find_view (report, "gap-closed"));
}

static PodiumScenario *
create_random_scenario (PodiumRandom *random)
{
  int n_rows = 1 + podium_random_below (random, podium_random_below (random, 3) > 0 ? 24 : 3);
  PodiumScenario *scenario =
      create_scenario (n_rows / 2, n_rows, 1 + podium_random_below (random, 5));
  double absent = (double[]){ 0, 0, 0.3, 0.9 }[podium_random_below (random, 4)];
  double unit = (double[]){ 0, 1, -1, 1e-7, 1e15 }[podium_random_below (random, 5)];
  int kind = podium_random_below (random, 4);

  scenario->maximize = kind == 1;
  scenario->cutoff = kind == 2 ? 10 : 0;
  for (int row = 0; row < n_rows; row++)
    {
      double results[5];

      for (int solver = 0; solver < scenario->n_solvers; solver++)
        {
          results[solver] = podium_random_unit (random) < absent
                                ? (double) NAN
                                : podium_random_below (random, 4) * (kind == 2 ? 1 : unit);
          scenario->seconds[row * scenario->n_solvers + solver] = podium_random_below (random, 3);
        }
      set_row (scenario, row, podium_random_unit (random), results);
      if (podium_random_below (random, 8) == 0)
        scenario->statuses[row * scenario->n_solvers] = PODIUM_STATUS_CRASHED;
      if (kind != 3)
        continue;
      scenario->rows[row].problem = row < n_rows / 2 ? &podium_problem_tsp : &podium_problem_cvrp;
      scenario->rows[row].size = 2 + podium_random_below (random, 900);
      replace (&scenario->rows[row].budget, row % 2 ? "1s" : "10s");
    }
  return scenario;
}

static void
check_view (PodiumView *view, int n_rows)
{
  g_autoptr (PodiumExhibit) exhibit = podium_view_build (view, NULL, NULL);
  g_autoptr (GArray) hits = g_array_new (FALSE, FALSE, sizeof (PodiumHit));
  PodiumFigure *drawing = podium_exhibit_get_drawing (exhibit);
  PodiumPage page = { PODIUM_THEME_GREY, .width = 170 };
  cairo_surface_t *image = podium_figure_render (drawing, &page, 0.25, hits, NULL);

  g_test_message ("%s: %s", podium_component_get_id (view), exhibit->finding);
  g_assert_true (g_str_has_suffix (exhibit->finding, "."));
  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
  for (guint i = 0; i < hits->len; i++)
    {
      const PodiumHit *hit = &g_array_index (hits, PodiumHit, i);
      g_autofree char *text = podium_figure_describe (drawing, hit);

      g_assert_cmpstr (text, !=, "");
      g_assert_cmpint (hit->row, <, n_rows);
      g_assert_cmpfloat (hit->area.x, >=, 0);
      g_assert_cmpfloat (hit->area.x + hit->area.width, <=, page.width + 1e-6);
      g_assert_cmpfloat (hit->area.y, <=, 4 * (cairo_image_surface_get_height (image) + 1));
    }
  cairo_surface_destroy (image);
}

/* Ties, zeros, gaps, failures, one solver or one instance: every view on offer still works. */
static void
test_any_scenario (void)
{
  static const char *const analyses[] = {
    "folds=2",
    "train=train;test=test",
    "test=test;seeds=2;rates=0.5 0;treatments=complete observed",
  };

  for (int seed = 0; seed < (g_test_thorough () ? 3000 : 45); seed++)
    {
      PodiumRandom random = podium_random_from_seed (seed);
      g_autoptr (PodiumScenario) scenario = create_random_scenario (&random);
      g_autoptr (PodiumReport) report = create_report (scenario, analyses[seed % 3]);
      g_autoptr (GPtrArray) variations = g_ptr_array_new_with_free_func (g_object_unref);

      g_test_message ("seed %d", seed);
      for (guint i = 0; i < g_list_model_get_n_items (podium_report_get_views (report)); i++)
        {
          g_autoptr (PodiumView) view = g_list_model_get_item (podium_report_get_views (report), i);

          podium_view_list_variations (view, variations);
        }
      for (guint i = 0; i < variations->len; i++)
        check_view (variations->pdata[i], scenario->n_rows);
    }
}

static void
test_write_all (void)
{
  g_autoptr (PodiumScenario) scenario = create_cold_start ();
  g_autoptr (PodiumReport) report = create_report (scenario, "train=train;test=test;name=../é");
  g_autoptr (PodiumExportOptions) options = podium_export_options_new ();
  g_autoptr (GFile) folder = podium_test_dup_scratch ("report");
  g_autoptr (PodiumWork) work = podium_work_new (2);
  g_autoptr (GError) error = NULL;
  g_autofree char *table =
      g_build_filename (g_file_peek_path (folder), "---e", "spearman-table.tex", NULL);
  g_auto (GStrv) paths = podium_report_write_all (report, folder, options, work, &error);

  g_assert_no_error (error);
  g_assert_true (g_strv_contains ((const char *const *) paths, table));
  for (int i = 0; paths[i] != NULL; i++)
    g_assert_true (g_file_test (paths[i], G_FILE_TEST_IS_REGULAR));

  g_cancellable_cancel (podium_work_get_cancellable (work));
  g_assert_null (podium_report_write_all (report, folder, options, work, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/views/spearman-table", test_spearman_table);
  g_test_add_func ("/views/gap-closed", test_gap_closed);
  g_test_add_func ("/views/results-csv", test_results_csv);
  g_test_add_func ("/views/missing-results", test_missing_results);
  g_test_add_func ("/views/solvers", test_solvers);
  g_test_add_func ("/views/any-scenario", test_any_scenario);
  g_test_add_func ("/views/write-all", test_write_all);
  return g_test_run ();
}
