#include "exchange/podium-export.h"

#include "base/podium-text.h"

#include <math.h>

const PodiumColumnRole podium_export_text_roles[] = {
  PODIUM_COLUMN_SHOWN_NAME, PODIUM_COLUMN_GROUP,      PODIUM_COLUMN_SET,
  PODIUM_COLUMN_BUDGET,     PODIUM_COLUMN_SHOWN_SIZE, PODIUM_COLUMN_CONVENTION,
  PODIUM_COLUMN_BEST_KNOWN, PODIUM_COLUMN_IGNORE,
};

GStrv
podium_export_dup_ids (PodiumScenario *scenario)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  GStrv ids = g_new0 (char *, scenario->n_rows + 1);
  gboolean budgets_differ = FALSE;

  for (int i = 1; i < scenario->n_rows; i++)
    budgets_differ |= !g_str_equal (scenario->rows[i].budget, scenario->rows[0].budget);
  for (int i = 0; i < scenario->n_rows; i++)
    {
      const PodiumRow *row = &scenario->rows[i];

      ids[i] = g_strconcat (row->name, budgets_differ ? "@" : NULL, row->budget, NULL);
      while (g_hash_table_contains (taken, ids[i]))
        {
          g_autofree char *clash = ids[i];

          ids[i] = g_strdup_printf ("%s~%d", clash, i + 1);
        }
      g_hash_table_add (taken, ids[i]);
    }
  return ids;
}

const char *
podium_export_get_text (const PodiumRow *row,
                        PodiumColumnRole role,
                        char buffer[G_ASCII_DTOSTR_BUF_SIZE])
{
  switch (role)
    {
    case PODIUM_COLUMN_SHOWN_NAME:
      return row->name;
    case PODIUM_COLUMN_GROUP:
      return row->group;
    case PODIUM_COLUMN_SET:
      return row->set;
    case PODIUM_COLUMN_BUDGET:
      return row->budget;
    case PODIUM_COLUMN_CONVENTION:
      return row->convention;
    case PODIUM_COLUMN_SHOWN_SIZE:
      return podium_text_from_double (buffer, row->size);
    default:
      return isfinite (row->best_known) ? podium_text_from_double (buffer, row->best_known) : "";
    }
}

gboolean
podium_export_is_mixed (PodiumScenario *scenario, gsize cell)
{
  return scenario->cutoff > 0 && scenario->statuses[cell] == PODIUM_STATUS_OK
         && scenario->results[cell] > scenario->cutoff;
}

double
podium_export_get_result (PodiumScenario *scenario, gsize cell)
{
  if (scenario->statuses[cell] == PODIUM_STATUS_NOT_RUN)
    return NAN;
  if (scenario->cutoff > 0 && scenario->statuses[cell] != PODIUM_STATUS_OK)
    return fmin (scenario->seconds[cell], scenario->cutoff);
  return scenario->results[cell];
}

void
podium_export_append_number (GString *out, double value, const char *missing)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_c (out, ',');
  g_string_append (out, isfinite (value) ? podium_text_from_double (buffer, value) : missing);
}
