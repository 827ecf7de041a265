#include "learn/podium-svm.h"

#include <libsvm/svm.h>
#include <math.h>

typedef struct
{
  const struct svm_model *model;
  const PodiumMatrix *queries;
  PodiumMatrix *votes;
} Poll;

static void
print_nothing (const char *text)
{
}

static void
silence_library (void)
{
  static gsize is_silent;

  if (g_once_init_enter (&is_silent))
    {
      svm_set_print_string_function (print_nothing);
      g_once_init_leave (&is_silent, TRUE);
    }
}

/* @nodes has room for the row and the mark that ends it. */
static void
fill_nodes (const PodiumMatrix *matrix, int row, struct svm_node *nodes)
{
  for (int j = 0; j < matrix->n_columns; j++)
    nodes[j] = (struct svm_node){ j + 1, podium_matrix_row (matrix, row)[j] };
  nodes[matrix->n_columns] = (struct svm_node){ -1, 0 };
}

static void
vote_on_query (int query, gpointer user_data)
{
  const Poll *poll = user_data;
  int n_present = poll->model->nr_class;
  g_autofree struct svm_node *nodes = g_new (struct svm_node, poll->queries->n_columns + 1);
  g_autofree double *decisions = g_new0 (double, n_present *n_present);
  g_autofree double *margins = g_new0 (double, n_present);
  g_autofree int *wins = g_new0 (int, n_present);
  double *votes = podium_matrix_row (poll->votes, query);

  fill_nodes (poll->queries, query, nodes);
  svm_predict_values (poll->model, nodes, decisions);
  for (int a = 0, pair = 0; a < n_present; a++)
    for (int b = a + 1; b < n_present; b++, pair++)
      {
        wins[decisions[pair] > 0 ? a : b]++;
        margins[a] += decisions[pair];
        margins[b] -= decisions[pair];
      }
  for (int label = 0; label < poll->votes->n_columns; label++)
    votes[label] = -1;
  for (int a = 0; a < n_present; a++)
    votes[poll->model->label[a]] = wins[a] + margins[a] / (3 * (fabs (margins[a]) + 1));
}

PodiumMatrix *
podium_svm_vote (const PodiumMatrix *examples,
                 const int *labels,
                 int n_classes,
                 double penalty,
                 const PodiumMatrix *queries,
                 PodiumWork *work)
{
  g_autoptr (PodiumMatrix) x = podium_matrix_scale (examples, examples, PODIUM_SCALE_STANDARD);
  g_autoptr (PodiumMatrix) y = podium_matrix_scale (queries, examples, PODIUM_SCALE_STANDARD);
  int count = MIN (x->n_rows, PODIUM_SVM_MAX_EXAMPLES);
  g_autofree struct svm_node *nodes = g_new (struct svm_node, (gsize) count * (x->n_columns + 1));
  g_autofree struct svm_node **lines = g_new (struct svm_node *, count);
  g_autofree double *classes = g_new (double, count);
  const struct svm_problem problem = { count, classes, lines };
  const struct svm_parameter settings = {
    .svm_type = C_SVC,
    .kernel_type = RBF,
    .gamma = 1.0 / x->n_columns,
    .cache_size = 100,
    .eps = 1e-3,
    .C = penalty,
    .shrinking = TRUE,
  };
  PodiumMatrix *votes = podium_matrix_new (y->n_rows, n_classes);
  struct svm_model *model;

  for (int i = 0; i < count; i++)
    {
      int row = (int) ((gint64) i * x->n_rows / count);

      lines[i] = nodes + (gsize) i * (x->n_columns + 1);
      fill_nodes (x, row, lines[i]);
      classes[i] = labels[row];
    }
  silence_library ();
  model = svm_train (&problem, &settings);
  podium_work_for_each (work, y->n_rows, vote_on_query, &(Poll){ model, y, votes });
  svm_free_and_destroy_model (&model);
  return votes;
}
