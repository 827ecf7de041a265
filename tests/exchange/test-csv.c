#include "base/podium-text.h"
#include "exchange/podium-exchange.h"
#include "support/podium-test.h"

#define CLEAN "a b | f1=1500 f2=0.5: 1.5 2 | f1=20 f2=nan: nan 1234.25"

static GFile *
put (const char *name, const char *text)
{
  GFile *file = podium_test_dup_scratch (name);

  g_assert_true (podium_file_write (file, text, strlen (text), NULL));
  return file;
}

/* The scenario in one line. */
static char *
describe (const char *text, PodiumImportOptions options, GError **error)
{
  g_autoptr (GFile) file = put ("results.csv", text);
  g_autoptr (PodiumScenario) scenario = podium_exchange_read (file, &options, error);
  g_autofree char *solvers = NULL;
  GString *out;

  if (scenario == NULL)
    return NULL;
  solvers = g_strjoinv (" ", scenario->solvers);
  out = g_string_new (solvers);
  for (int row = 0; row < scenario->n_rows; row++)
    {
      g_string_append (out, " |");
      for (int i = 0; i < scenario->n_features; i++)
        g_string_append_printf (out, " %s=%g", scenario->columns[i].name,
                                scenario->features[row * scenario->n_features + i]);
      g_string_append_c (out, ':');
      for (int i = row * scenario->n_solvers; i < (row + 1) * scenario->n_solvers; i++)
        {
          g_string_append_printf (out, " %g", scenario->results[i]);
          if (scenario->statuses[i] > PODIUM_STATUS_OK)
            g_string_append_printf (out, "(%s)", podium_status_get_id (scenario->statuses[i]));
        }
    }
  return g_string_free (out, FALSE);
}

static void
assert_reads (const char *text, PodiumImportOptions options, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *found = describe (text, options, &error);

  g_test_message ("%s", text);
  g_assert_no_error (error);
  g_assert_cmpstr (found, ==, expected);
}

static void
assert_refused (const char *text, PodiumImportOptions options, PodiumError code, const char *part)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *found = describe (text, options, &error);

  g_assert_error (error, PODIUM_ERROR, (int) code);
  if (strstr (error->message, part) == NULL)
    g_error ("“%s” lacks “%s”", error->message, part);
}

static const PodiumImportOptions lower = { .minimize = TRUE };

static void
test_files_as_people_save_them (void)
{
  static const char *const files[] = {
    "instance,f1,f2,a,b\n,,,[km],[km]\nx,1500,0.5,1.5,2\ny,20,,,1234.25\n",
    "instance,f1,f2,a,b\nx,1500,0.5,1.5,2\ny,20,NA,?,1234.25\n",
    "\xef\xbb\xbfsep=;\r\nInstance;f1;f2;a;b\r\nx;1.500;0,5;1,5;2\r\ny;20;;;1.234,25",
    "instance\tf1\tf2\ta\tb\rx\t1 500\t50%\t1.5\t2\ry\t20\tn/a\t-\t1,234.25\r",
    "Results, May 3,,,\n,,,,\n# note\ninstance , f1 , f2 , a , b,\n\nx, \"1,500\", 0.5, 1.5, 2,\n"
    "instance,f1,f2,a,b\ny,20,,,1.23425E+03\nMean,760,0.5,1.5,618\n\nSource: our lab,,,,\n",
    "\"\",\"name\",\"f1\",\"f2\",\"a\",\"b\",\"best\"\n\"1\",\"x\",1500,0.5,1.5,2,1.5\n"
    "\"2\",\"y\",20,NA,NA,1234.25,1234.25\n",
    ",,,,,,instance,f1,f2,a,b\n,,,,,,x,1500,0.5,1.5,2\n,,,,,,y,20,,,1234.25\n"
    ",,,,,,Total:,1,2,3,4\n,,,,,,Std. dev.,1,2,3,4\n",
    "Results, lab, May, final, checked, twice\ninstance,f1,f2,a,b\nx,1500,0.5,1.5,2\n"
    "y,20,,,1234.25\n",
    "algorithm,Instance ID,seed,Cost (km),f1,f2\na,x,1,1,1500,0.5\na,x,2,2,1500,0.5\n"
    "b,x,1,2,1500,0.5\nb,y,1,1234.25,20,\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    assert_reads (files[i], lower, CLEAN);
}

static void
test_features_in_a_second_file (void)
{
  g_autoptr (GFile) file = put ("features.csv", "file;f1;f2\nz;1;1\ny;20;NA\nx;1500;0,5\n");
  PodiumImportOptions options = { .minimize = TRUE, .feature_file = g_file_get_path (file) };

  assert_reads ("instance,a,b\nx,1.5,2\ny,,1234.25\n", options, CLEAN);
  assert_refused ("instance,a,b\nx.tsp,1.5,2\n", options, PODIUM_ERROR_INVALID, "“x.tsp”");
  podium_import_options_clear (&options);
}

static void
test_names_join (void)
{
  g_autoptr (GFile) file = put ("features.csv", "file,f1\nan\u0303o,1\nx,2\n");
  PodiumImportOptions options = { .minimize = TRUE, .feature_file = g_file_get_path (file) };

  assert_reads ("instance,a\na\u00f1o,5\nx,6\n", options, "a | f1=1: 5 | f1=2: 6");
  assert_refused ("instance,a\nx,6\na\xf1o,5\n", options, PODIUM_ERROR_INVALID,
                  "results.csv:3: this is not UTF-8");
  assert_refused ("instance,a\na\u00f1o,5\nX,6\n", options, PODIUM_ERROR_AMBIGUOUS,
                  "results.csv:3: “X” is also written “x”");
  assert_refused ("instance,solver,cost\nx,sa,1\ny,SA,2\n", lower, PODIUM_ERROR_AMBIGUOUS,
                  "results.csv:3: “SA” is also written “sa”");
  assert_reads ("instance,solver,cost\nx,sa,1\nx,SA,2\n", lower, "sa SA |: 1 2");
  assert_reads ("method,instance,cost\nknn,x,1\nmedian,x,2\nTotal,,3\n", lower,
                "knn median |: 1 2");
  podium_import_options_clear (&options);
}

static void
test_run_times (void)
{
  PodiumImportOptions options = { .cutoff = (char *) "10" };

  assert_reads ("instance,f1,a,b,c,d\nx,1,10,TO,crash,0\ny,2,9,inf,,11\n", options,
                "a b c d | f1=1: 100(timeout) 100(timeout) 100(crashed) 0 "
                "| f1=2: 9 100(timeout) nan 100(timeout)");
  assert_reads ("instance,solver,time,status\nx,a,10,ok\nx,b,3,MEMOUT\n", options,
                "a b |: 10 100(crashed)");
  assert_refused ("instance,f1,a,b\nx,1,-1,3\n", options, PODIUM_ERROR_INVALID, "negative");
}

static void
test_asks_when_unsure (void)
{
  const char *unmarked = "instance,spread,a,b\nx,0.1,50,60\n";
  const char *two_measures = "instance,solver,cost,time\nx,a,5,1\nx,b,6,2\n";
  const char *grouped = "instance;f1;a;b\nx;1;1,500;2\n";

  assert_refused ("instance,f1,a,b\nx,1,2,3\n", (PodiumImportOptions){ 0 }, PODIUM_ERROR_AMBIGUOUS,
                  "--maximize");
  assert_refused (unmarked, lower, PODIUM_ERROR_AMBIGUOUS, "--results 'a,b'");
  assert_reads (unmarked,
                (PodiumImportOptions){ TRUE, .results = (char *[]){ (char *) "a, B", NULL } },
                "a b | spread=0.1: 50 60");
  assert_reads (unmarked,
                (PodiumImportOptions){ TRUE, .results = (char *[]){ (char *) "*", NULL } },
                "spread a b |: 0.1 50 60");
  assert_refused (two_measures, lower, PODIUM_ERROR_AMBIGUOUS, "cost,time");
  assert_reads (two_measures,
                (PodiumImportOptions){ TRUE, .roles = (char *[]){ (char *) "time=result", NULL } },
                "a b |: 1 2");
  assert_refused (grouped, lower, PODIUM_ERROR_AMBIGUOUS, "results.csv:2: the mark in “1,500”");
  assert_reads (grouped, (PodiumImportOptions){ TRUE, .decimal = (char *) "comma" },
                "a b | f1=1: 1.5 2");
}

static void
test_results_never_become_features (void)
{
  assert_reads ("instance,f1,a,b,c\nx,1,2,3,4\n",
                (PodiumImportOptions){ TRUE, .results = (char *[]){ (char *) "a,b", NULL } },
                "a b | f1=1: 2 3");
  assert_refused (
      "instance,solver,cost,moves\nx,a,5,1\nx,b,6,2\n",
      (PodiumImportOptions){ TRUE, .roles = (char *[]){ (char *) "moves=feature", NULL } },
      PODIUM_ERROR_INVALID, "results.csv:3: the feature “moves”");
}

static void
test_budgets_and_folds (void)
{
  g_autoptr (GFile) file = put ("r.csv", "instance,time limit,fold,f1,a,b\nx,1,0,1,9,8\n"
                                         "x,10,0,1,7,6\ny,1,4,2,5,4\n");
  g_autoptr (PodiumScenario) scenario = podium_exchange_read (file, &lower, NULL);

  g_assert_cmpint (scenario->n_rows, ==, 3);
  g_assert_cmpstr (scenario->rows[1].group, ==, scenario->rows[0].group);
  g_assert_cmpstr (scenario->rows[1].budget, ==, "10");
  g_assert_cmpint (scenario->rows[1].fold, ==, 1);
  g_assert_cmpint (scenario->rows[2].fold, ==, 2);
}

static void
test_bad_files (void)
{
  g_autoptr (GString) wide = g_string_new ("instance");
  g_autoptr (GString) sparse = g_string_new ("instance,solver,cost\n");

  assert_refused ("", lower, PODIUM_ERROR_INVALID, "not a table");
  assert_refused ("x,1,2.5,3\ny,1,2,3\n", lower, PODIUM_ERROR_INVALID, "results.csv:1: a row");
  assert_refused ("instance,f1,a\nx,1,2\ny,1,2\nz,1,2,5\n", lower, PODIUM_ERROR_INVALID,
                  "results.csv:4:");
  assert_refused ("instance,f1,a\nx,1,2\ny,1,2O\n", lower, PODIUM_ERROR_INVALID,
                  "results.csv:3: “2O”");
  assert_refused ("instance,f1,a\nx,1,2\n\"y,1,2\nz,1,2\n", lower, PODIUM_ERROR_INVALID,
                  "results.csv:3: a quote");
  assert_refused ("instance,f1,a,b\nx,1,2 km,3\n", lower, PODIUM_ERROR_INVALID, "“2 km”");
  assert_refused ("instance,f1,a\nx,1,2\n,3,4\n,5,6\n", lower, PODIUM_ERROR_INVALID,
                  "results.csv:3: the instance has no name");
  assert_refused ("instance,f1,a,a\nx,1,2,3\n", lower, PODIUM_ERROR_INVALID, "column 4");

  for (int i = 0; i < 20000; i++)
    {
      g_string_append_printf (wide, ",s%d", i);
      g_string_append_printf (sparse, "i%d,s%d,1\n", i, i);
    }
  assert_refused (wide->str, lower, PODIUM_ERROR_LIMIT, "columns");
  assert_refused (sparse->str, lower, PODIUM_ERROR_LIMIT, "instances times solvers");
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/csv/files-as-people-save-them", test_files_as_people_save_them);
  g_test_add_func ("/csv/features-in-a-second-file", test_features_in_a_second_file);
  g_test_add_func ("/csv/names-join", test_names_join);
  g_test_add_func ("/csv/run-times", test_run_times);
  g_test_add_func ("/csv/asks-when-unsure", test_asks_when_unsure);
  g_test_add_func ("/csv/results-never-become-features", test_results_never_become_features);
  g_test_add_func ("/csv/budgets-and-folds", test_budgets_and_folds);
  g_test_add_func ("/csv/bad-files", test_bad_files);
  return g_test_run ();
}
