#include "report/podium-decisions.h"

#include "base/podium-text.h"
#include "exchange/podium-csv.h"

#include <math.h>

#define MEMO_BITS 16

/* Printing a double exactly is slow, and the same few scores come back in every trial. */
typedef struct
{
  double value;
  char text[32];
} Memo;

typedef struct
{
  GString *csv;
  Memo *memos;
  GPtrArray *rows;    /* "budget,instance,size," */
  GPtrArray *solvers; /* "chosen," */
} Writer;

static void
append_field (GString *csv, const char *text)
{
  podium_csv_append_text (csv, text);
  g_string_append_c (csv, ',');
}

static void
append_number (Writer *writer, double value, char end)
{
  union
  {
    double value;
    guint64 bits;
  } key = { value };
  Memo *memo = &writer->memos[key.bits * 0x9e3779b97f4a7c15 >> (64 - MEMO_BITS)];

  if (isfinite (value))
    {
      if (memo->value != value || *memo->text == '\0')
        {
          char buffer[G_ASCII_DTOSTR_BUF_SIZE];

          /* Adding zero turns −0 into 0, which compares equal to it. */
          memo->value = value;
          g_strlcpy (memo->text, podium_text_from_double (buffer, value + 0.0), sizeof memo->text);
        }
      g_string_append (writer->csv, memo->text);
    }
  g_string_append_c (writer->csv, end);
}

static void
append_trial (Writer *writer, const char *analysis, const PodiumTrial *trial)
{
  g_autoptr (GString) start = g_string_new (NULL);
  char rate[G_ASCII_DTOSTR_BUF_SIZE];

  append_field (start, analysis);
  append_field (start, trial->trained_on);
  append_field (start, trial->selector);
  append_field (start, trial->missing);
  append_field (start, podium_text_from_double (rate, trial->rate));
  append_field (start, trial->treatment);
  g_string_append_printf (start, "%d,", trial->seed);

  for (guint i = 0; i < trial->decisions->len; i++)
    {
      const PodiumDecision *decision = &g_array_index (trial->decisions, PodiumDecision, i);

      g_string_append_len (writer->csv, start->str, (gssize) start->len);
      append_number (writer, decision->fold, ',');
      g_string_append (writer->csv, writer->rows->pdata[decision->row]);
      g_string_append (writer->csv,
                       decision->chosen >= 0 ? writer->solvers->pdata[decision->chosen] : ",");
      append_number (writer, decision->score, ',');
      append_number (writer, decision->rho, '\n');
    }
}

GString *
podium_decisions_to_csv (PodiumScenario *scenario, GPtrArray *evaluations)
{
  g_autofree Memo *memos = g_new0 (Memo, 1 << MEMO_BITS);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) solvers = g_ptr_array_new_with_free_func (g_free);
  Writer writer = { g_string_new ("analysis,trained_on,selector,missing,rate,treatment,seed,fold,"
                                  "budget,instance,size,chosen,score,rho\n"),
                    memos, rows, solvers };

  for (int row = 0; row < scenario->n_rows; row++)
    {
      GString *fields = g_string_new (NULL);

      append_field (fields, scenario->rows[row].budget);
      append_field (fields, scenario->rows[row].name);
      if (scenario->rows[row].size > 0)
        g_string_append_printf (fields, "%d", scenario->rows[row].size);
      g_ptr_array_add (rows, g_string_free (g_string_append_c (fields, ','), FALSE));
    }
  for (int solver = 0; solver < scenario->n_solvers; solver++)
    {
      GString *field = g_string_new (NULL);

      append_field (field, scenario->solvers[solver]);
      g_ptr_array_add (solvers, g_string_free (field, FALSE));
    }
  for (guint e = 0; e < evaluations->len; e++)
    {
      PodiumEvaluation *evaluation = evaluations->pdata[e];

      for (guint t = 0; t < evaluation->trials->len; t++)
        append_trial (&writer, evaluation->analysis, evaluation->trials->pdata[t]);
    }
  return writer.csv;
}
