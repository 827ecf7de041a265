#include "base/podium-text.h"
#include "report/podium-table-text.h"
#include "support/podium-test.h"

#include <csv.h>
#include <locale.h>
#include <math.h>

static const char *const awkward_names[] = {
  "a<b & c_d",          "100% \"sure\"",       "=SUM(A1)",
  "Pérez, naïve λ ≤ Δ", "[x] \\input{y} ^~#$", "*two\nlines",
};

static PodiumTable *
create_awkward_table (void)
{
  PodiumTable *table = podium_table_new ();

  podium_table_add_text_column (table, "Name & title");
  podium_table_add_column (table, "50% of ρ", "x_1", PODIUM_FORMAT_PERCENT, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (awkward_names); i++)
    {
      podium_table_add_line (table, -1);
      podium_table_add_text (table, awkward_names[i]);
      podium_table_add_number (table, i == 0 ? (double) NAN : -0.125 * (double) i);
    }
  return table;
}

static void
add_field (void *field, size_t length, void *fields)
{
  g_ptr_array_add (fields, g_strndup (length > 0 ? field : "", length));
}

static void
test_csv_keeps_text (void)
{
  g_autoptr (PodiumTable) table = create_awkward_table ();
  g_autoptr (GString) csv = podium_table_to_csv (table, NULL, ',');
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func (g_free);
  struct csv_parser parser;

  csv_init (&parser, CSV_STRICT);
  g_assert_cmpuint (csv_parse (&parser, csv->str, csv->len, add_field, NULL, fields), ==, csv->len);
  csv_free (&parser);
  g_assert_cmpuint (fields->len, ==, 2 + 2 * G_N_ELEMENTS (awkward_names));
  g_assert_cmpstr (fields->pdata[1], ==, "50% of ρ: x_1");
  for (gsize i = 0; i < G_N_ELEMENTS (awkward_names); i++)
    g_assert_cmpstr (fields->pdata[2 + 2 * i], ==,
                     *awkward_names[i] == '=' ? "'=SUM(A1)" : awkward_names[i]);
  g_assert_cmpstr (fields->pdata[3], ==, "");
  g_assert_cmpstr (fields->pdata[5], ==, "-0.125");
}

static void
test_latex_escapes (void)
{
  g_autoptr (PodiumTable) table = create_awkward_table ();
  g_autoptr (GString) latex = podium_table_to_latex (table);

  g_assert_nonnull (strstr (latex->str, "a\\textless{}b \\& c\\_d & -- \\\\\n"));
  g_assert_nonnull (strstr (latex->str, " & $-$12.5\\% \\\\\n"));
  g_assert_null (strstr (latex->str, "\\input"));
}

static char *
run (GFile *folder, const char *command)
{
  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  int status;

  g_spawn_sync (g_file_peek_path (folder), words, NULL,
                G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &output, NULL,
                &status, &error);
  g_assert_no_error (error);
  if (status != 0)
    g_error ("%s failed: %s", command, output);
  return output;
}

static void
test_latex_compiles (void)
{
  g_autofree char *compiler = g_find_program_in_path ("pdflatex");
  g_autofree char *reader = g_find_program_in_path ("pdftotext");
  g_autoptr (PodiumTable) table = create_awkward_table ();
  g_autoptr (GString) document = podium_table_to_latex (table);
  g_autoptr (GString) long_table = NULL;
  g_autoptr (GFile) file = podium_test_dup_scratch ("table.tex");
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *text = NULL;

  if (compiler == NULL || reader == NULL)
    {
      g_test_skip ("pdflatex and pdftotext are not both installed");
      return;
    }
  for (int i = 0; i < 100; i++)
    podium_table_add_line (table, -1)->summary = TRUE;
  long_table = podium_table_to_latex (table);
  g_string_prepend (document, "\\documentclass{article}\\usepackage{longtable}\\begin{document}\n");
  g_string_append_printf (document, "%s\\end{document}\n", long_table->str);
  g_assert_true (podium_file_write (file, document->str, document->len, NULL));
  g_free (run (folder, "pdflatex -interaction=nonstopmode -halt-on-error table.tex"));
  text = run (folder, "pdftotext table.pdf -");
  g_assert_nonnull (strstr (text, "a<b & c"));
  g_assert_nonnull (strstr (text, "100% \"sure\""));
  g_assert_nonnull (strstr (text, "[x] \\input{y}"));
}

static void
assert_order (PodiumTable *table, int column, gboolean descending, const char *expected)
{
  g_autoptr (GArray) order = podium_table_sort (table, column, descending);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < order->len; i++)
    g_string_append_printf (lines, "%d", g_array_index (order, int, i));
  g_assert_cmpstr (lines->str, ==, expected);
}

static void
test_sorting (void)
{
  static const char *const names[] = { "r10", "Average", "r9", "r100" };
  static const double numbers[] = { 2, 0, NAN, -1 };
  g_autoptr (PodiumTable) table = podium_table_new ();

  podium_table_add_text_column (table, "Name");
  podium_table_add_column (table, NULL, "Number", PODIUM_FORMAT_FIXED, 0);
  for (int i = 0; i < 4; i++)
    {
      podium_table_add_line (table, -1)->summary = i == 1;
      podium_table_add_text (table, names[i]);
      podium_table_add_number (table, numbers[i]);
    }
  assert_order (table, -1, FALSE, "0123");
  assert_order (table, 0, FALSE, "2031");
  assert_order (table, 1, FALSE, "3021");
  assert_order (table, 1, TRUE, "0321");
}

/* A locale with a decimal comma is used where one is installed. */
static void
test_numbers (void)
{
  g_test_message ("locale: %s", setlocale (LC_NUMERIC, "de_DE.UTF-8") != NULL ? "German" : "C");
  g_assert_cmpstr (podium_number_fixed (-1234.567, 2).text, ==, "−1234.57");
  g_assert_cmpstr (podium_number_fixed (-0.001, 2).text, ==, "0.00");
  g_assert_cmpstr (podium_number_fixed (NAN, 2).text, ==, "–");
  g_assert_cmpstr (podium_number_fixed (1e300, 2).text, ==, "1e+300");
  g_assert_cmpstr (podium_number_cost (27591).text, ==, "27591");
  g_assert_cmpstr (podium_number_cost (1637.7).text, ==, "1637.7");
  g_assert_cmpstr (podium_number_brief (1200).text, ==, "1200");
  g_assert_cmpstr (podium_number_rate (0.15).text, ==, "15%");
  g_assert_cmpstr (podium_number_p (1e-9).text, ==, "<0.0001");
  (void) setlocale (LC_NUMERIC, "C");
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/tables/csv-keeps-text", test_csv_keeps_text);
  g_test_add_func ("/tables/latex-escapes", test_latex_escapes);
  g_test_add_func ("/tables/latex-compiles", test_latex_compiles);
  g_test_add_func ("/tables/sorting", test_sorting);
  g_test_add_func ("/tables/numbers", test_numbers);
  return g_test_run ();
}
