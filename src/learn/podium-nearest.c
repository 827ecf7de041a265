#include "learn/podium-nearest.h"

#include <math.h>

/* Queries are taken a few at a time, so that an example is read once for all of them. */
#define BATCH 8

typedef struct
{
  PodiumMatrix *examples;
  PodiumMatrix *queries;
  int k;
  PodiumNearRow *nearest;
} Search;

/* @nearest holds the best of the rows before candidate.row. */
static inline void
offer (PodiumNearRow *nearest, int k, PodiumNearRow candidate)
{
  int place = MIN (candidate.row, k);

  for (; place > 0 && candidate.distance < nearest[place - 1].distance; place--)
    if (place < k)
      nearest[place] = nearest[place - 1];
  if (place < k)
    nearest[place] = candidate;
}

static void
search_batch (int batch, gpointer user_data)
{
  const Search *search = user_data;
  int n_columns = search->queries->n_columns;
  int count = MIN (BATCH, search->queries->n_rows - batch * BATCH);
  PodiumNearRow *nearest = search->nearest + (gsize) batch * BATCH * search->k;
  g_autoptr (PodiumMatrix) lanes = podium_matrix_new (n_columns, BATCH);

  for (int q = 0; q < count; q++)
    for (int j = 0; j < n_columns; j++)
      lanes->values[j * BATCH + q] = podium_matrix_row (search->queries, batch * BATCH + q)[j];
  for (int row = 0; row < search->examples->n_rows; row++)
    {
      const double *example = podium_matrix_row (search->examples, row);
      double squares[BATCH] = { 0 };

      for (int j = 0; j < n_columns; j++)
        for (int q = 0; q < BATCH; q++)
          {
            double difference = lanes->values[j * BATCH + q] - example[j];

            squares[q] += difference * difference;
          }
      for (int q = 0; q < count; q++)
        offer (nearest + q * search->k, search->k, (PodiumNearRow){ row, squares[q] });
    }
  for (int i = 0; i < count * search->k; i++)
    nearest[i].distance = sqrt (nearest[i].distance);
}

PodiumNearRow *
podium_find_nearest (const PodiumMatrix *examples,
                     const PodiumMatrix *queries,
                     int k,
                     PodiumWork *work)
{
  g_autoptr (PodiumMatrix) x = podium_matrix_scale (examples, examples, PODIUM_SCALE_RANGE);
  g_autoptr (PodiumMatrix) y = podium_matrix_scale (queries, examples, PODIUM_SCALE_RANGE);
  Search search = { x, y, k, g_new0 (PodiumNearRow, (gsize) queries->n_rows * k) };

  podium_work_for_each (work, (queries->n_rows + BATCH - 1) / BATCH, search_batch, &search);
  return search.nearest;
}
