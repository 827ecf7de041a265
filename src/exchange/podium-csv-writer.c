#include "base/podium-text.h"
#include "exchange/podium-cell-text.h"
#include "exchange/podium-csv.h"
#include "exchange/podium-exchange.h"
#include "exchange/podium-export.h"
#include "exchange/podium-roles.h"

#include <glib/gi18n.h>
#include <math.h>

/* In the order in which append_row_details() writes them, after the text roles. */
static const PodiumColumnRole number_roles[] = {
  PODIUM_COLUMN_FOLD,   PODIUM_COLUMN_FEATURE_SECONDS, PODIUM_COLUMN_PROBE_SECONDS,
  PODIUM_COLUMN_CUTOFF, PODIUM_COLUMN_DIRECTION,       PODIUM_COLUMN_IGNORE,
};

static void
append_text (GString *out, const char *text)
{
  g_string_append_c (out, ',');
  podium_csv_append_text (out, text);
}

static void
append_role_ids (GString *out, const PodiumColumnRole *roles)
{
  for (; *roles != PODIUM_COLUMN_IGNORE; roles++)
    append_text (out, podium_column_roles[*roles].id);
}

static void
append_headings (GString *out, PodiumScenario *scenario)
{
  g_autofree char *result = g_strconcat (
      PODIUM_RESULT_PREFIX, scenario->cutoff > 0 ? "runtime" : scenario->measure, NULL);

  g_string_append (out, "instance,solver");
  append_text (out, result);
  append_role_ids (out, (const PodiumColumnRole[]){ PODIUM_COLUMN_STATUS, PODIUM_COLUMN_SECONDS,
                                                    PODIUM_COLUMN_IGNORE });
  append_role_ids (out, podium_export_text_roles);
  append_role_ids (out, number_roles);
  for (int i = 0; i < scenario->n_features; i++)
    {
      const PodiumColumn *column = &scenario->columns[i];
      g_autofree char *heading =
          g_strconcat (PODIUM_FEATURE_PREFIX, column->group, ":", column->name, NULL);

      append_text (out, heading);
    }
  g_string_append_c (out, '\n');
}

static void
append_row_details (GString *out, PodiumScenario *scenario, int index)
{
  const PodiumRow *row = &scenario->rows[index];
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  for (const PodiumColumnRole *role = podium_export_text_roles; *role != PODIUM_COLUMN_IGNORE;
       role++)
    if (*role == PODIUM_COLUMN_BEST_KNOWN)
      podium_export_append_number (out, row->best_known, "");
    else
      append_text (out, podium_export_get_text (row, *role, buffer));
  podium_export_append_number (out, row->fold > 0 ? (double) row->fold : NAN, "");
  podium_export_append_number (out, row->feature_seconds, "");
  podium_export_append_number (out, row->probe_seconds, "");
  podium_export_append_number (out, scenario->cutoff > 0 ? scenario->cutoff : NAN, "");
  append_text (out, scenario->maximize ? "maximize" : "minimize");
  for (int i = 0; i < scenario->n_features; i++)
    podium_export_append_number (out, scenario->features[(gsize) index * scenario->n_features + i],
                                 "");
  g_string_append_c (out, '\n');
}

static void
append_runs (GString *out, PodiumScenario *scenario, int row, const char *id)
{
  g_autoptr (GString) details = g_string_new (NULL);

  append_row_details (details, scenario, row);
  for (int solver = 0; solver < scenario->n_solvers; solver++)
    {
      gsize cell = (gsize) row * scenario->n_solvers + solver;

      podium_csv_append_text (out, id);
      append_text (out, scenario->solvers[solver]);
      podium_export_append_number (out, podium_export_get_result (scenario, cell), "");
      append_text (out, podium_export_is_mixed (scenario, cell)
                            ? PODIUM_CELL_MIXED
                            : podium_status_get_id (scenario->statuses[cell]));
      podium_export_append_number (out, scenario->seconds[cell], "");
      g_string_append_len (out, details->str, (gssize) details->len);
    }
}

gboolean
podium_exchange_write_csv (PodiumScenario *scenario, GFile *file, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_auto (GStrv) ids = podium_export_dup_ids (scenario);

  if ((gint64) scenario->n_rows * scenario->n_solvers * (scenario->n_features + 20)
      > PODIUM_SHEET_MAX_CELLS)
    return podium_fail (error, PODIUM_ERROR_LIMIT,
                        _ ("These results are too many for one CSV file; export them as ASlib"));
  append_headings (out, scenario);
  for (int row = 0; row < scenario->n_rows; row++)
    append_runs (out, scenario, row, ids[row]);
  return podium_file_write (file, out->str, out->len, error);
}
