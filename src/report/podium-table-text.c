#include "report/podium-table-text.h"

#include "base/podium-text.h"
#include "exchange/podium-csv.h"

#include <math.h>
#include <wchar.h>

#define MAX_LINES_ON_A_PAGE 64

GString *
podium_table_to_csv (PodiumTable *self, GArray *lines, char separator)
{
  int n_columns = (int) self->columns->len;
  guint n_lines = lines != NULL ? lines->len : self->lines->len;
  GString *csv = g_string_new (NULL);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  for (int column = 0; column < n_columns; column++)
    {
      g_autofree char *heading = podium_table_dup_heading (self, column);

      podium_csv_append_text (csv, heading);
      g_string_append_c (csv, column + 1 < n_columns ? separator : '\n');
    }
  for (guint i = 0; i < n_lines; i++)
    for (int column = 0; column < n_columns; column++)
      {
        int line = lines != NULL ? g_array_index (lines, int, i) : (int) i;
        const PodiumTableCell *cell = podium_table_get_cell (self, line, column);

        if (cell->text != NULL)
          podium_csv_append_text (csv, cell->text);
        else if (isfinite (cell->number))
          g_string_append (csv, podium_text_from_double (buffer, cell->number));
        g_string_append_c (csv, column + 1 < n_columns ? separator : '\n');
      }
  return csv;
}

/* The braces around brackets and stars keep a preceding \\ from taking them as its arguments. */
static const char *
get_latex_form (gunichar c)
{
  static const struct
  {
    gunichar c;
    const char *form;
  } forms[] = {
    { '\\', "\\textbackslash{}" },
    { '&', "\\&" },
    { '%', "\\%" },
    { '$', "\\$" },
    { '#', "\\#" },
    { '_', "\\_" },
    { '{', "\\{" },
    { '}', "\\}" },
    { '~', "\\textasciitilde{}" },
    { '^', "\\textasciicircum{}" },
    { '<', "\\textless{}" },
    { '>', "\\textgreater{}" },
    { '|', "\\textbar{}" },
    { '"', "\\texttt{\\char34}" },
    { '`', "\\textasciigrave{}" },
    { '[', "{[}" },
    { '*', "{*}" },
    { '-', "-{}" },
    { L'–', "--" },
    { L'−', "$-$" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    if (forms[i].c == c)
      return forms[i].form;
  return g_unichar_iscntrl (c) ? " " : NULL;
}

/* Signs that pdfLaTeX has only in formulas. Parameters in solvers' names are often Greek. */
static const char *
get_math_command (gunichar c)
{
  static const wchar_t signs[] = L"αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΠΣΦΩ≤≥∞";
  static const char *const commands[] = {
    "alpha",   "beta",   "gamma", "delta", "varepsilon", "zeta",  "eta",   "theta", "iota",
    "kappa",   "lambda", "mu",    "nu",    "xi",         "pi",    "rho",   "sigma", "tau",
    "upsilon", "varphi", "chi",   "psi",   "omega",      "Gamma", "Delta", "Theta", "Lambda",
    "Pi",      "Sigma",  "Phi",   "Omega", "le",         "ge",    "infty"
  };
  const wchar_t *found = wcschr (signs, (wchar_t) c);

  return found != NULL ? commands[found - signs] : NULL;
}

static void
append_escaped (GString *latex, const char *text)
{
  /* pdfLaTeX knows accented letters only in their composed form. */
  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);

  for (const char *c = composed != NULL ? composed : ""; *c != '\0'; c = g_utf8_next_char (c))
    {
      const char *form = get_latex_form (g_utf8_get_char (c));
      const char *command = get_math_command (g_utf8_get_char (c));

      if (form != NULL)
        g_string_append (latex, form);
      else if (command != NULL)
        g_string_append_printf (latex, "$\\%s$", command);
      else
        g_string_append_unichar (latex, g_utf8_get_char (c));
    }
}

static void
append_groups (PodiumTable *self, GString *latex)
{
  int n_columns = (int) self->columns->len;
  g_autoptr (GString) rules = g_string_new (NULL);

  for (int column = 0, span; column < n_columns; column += span)
    {
      const char *group = podium_table_get_column (self, column)->group;

      span = podium_table_count_span (self, column, n_columns);
      g_string_append_printf (latex, "%s\\multicolumn{%d}{c}{", column > 0 ? " & " : "", span);
      append_escaped (latex, group);
      g_string_append_c (latex, '}');
      if (*group != '\0')
        g_string_append_printf (rules, "\\cline{%d-%d}", column + 1, column + span);
    }
  g_string_append_printf (latex, " \\\\\n%s\n", rules->str);
}

static void
append_line (PodiumTable *self, int line, GString *latex)
{
  const PodiumTableLine *kind = podium_table_get_line (self, line);
  int n_columns = (int) self->columns->len;
  PodiumNumber buffer;

  if (kind->opens && line > 0)
    g_string_append (latex, "\\hline\n");
  for (int column = 0; column < n_columns; column++)
    {
      gboolean bold = kind->summary || podium_table_get_cell (self, line, column)->strong;

      g_string_append (latex, bold ? "\\textbf{" : "");
      append_escaped (latex, podium_table_format (self, line, column, &buffer));
      g_string_append (latex, bold ? "}" : "");
      g_string_append (latex, column + 1 < n_columns ? " & " : " \\\\\n");
    }
}

GString *
podium_table_to_latex (PodiumTable *self)
{
  int n_columns = (int) self->columns->len;
  gboolean is_long = self->lines->len > MAX_LINES_ON_A_PAGE;
  const char *environment = is_long ? "longtable" : "tabular";
  GString *latex = g_string_new (is_long ? "% Needs \\usepackage{longtable}\n" : "");

  g_string_append_printf (latex, "\\begin{%s}{", environment);
  for (int column = 0; column < n_columns; column++)
    g_string_append_c (
        latex, podium_table_get_column (self, column)->format == PODIUM_FORMAT_TEXT ? 'l' : 'r');
  g_string_append (latex, "}\n\\hline\n");
  if (podium_table_has_groups (self))
    append_groups (self, latex);
  for (int column = 0; column < n_columns; column++)
    {
      append_escaped (latex, podium_table_get_column (self, column)->title);
      g_string_append (latex, column + 1 < n_columns ? " & " : " \\\\\n");
    }
  g_string_append (latex, is_long ? "\\hline\n\\endhead\n" : "\\hline\n");
  for (guint line = 0; line < self->lines->len; line++)
    append_line (self, (int) line, latex);
  g_string_append_printf (latex, "\\hline\n\\end{%s}\n", environment);
  return latex;
}
