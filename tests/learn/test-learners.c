#include "base/podium-random.h"
#include "learn/podium-cart.h"
#include "learn/podium-nearest.h"
#include "learn/podium-perceptron.h"
#include "learn/podium-projection.h"
#include "learn/podium-ridge.h"
#include "learn/podium-trees.h"
#include "reference/podium-reference.h"

static PodiumMatrix *
read_matrix (JsonObject *answers, const char *key)
{
  PodiumMatrix *matrix = g_new (PodiumMatrix, 1);
  int count;

  matrix->values = podium_reference_dup (answers, key, &count);
  matrix->n_rows = podium_reference_get_length (answers, key);
  matrix->n_columns = count / matrix->n_rows;
  return matrix;
}

static int *
read_integers (JsonObject *answers, const char *key)
{
  int count;
  g_autofree double *values = podium_reference_dup (answers, key, &count);
  int *integers = g_new (int, count);

  for (int i = 0; i < count; i++)
    integers[i] = (int) values[i];
  return integers;
}

/* Each layer's weights, followed by its biases. */
static GArray *
read_parameters (JsonObject *answers, const char *weights_key, const char *biases_key)
{
  JsonArray *weights = json_object_get_array_member (answers, weights_key);
  JsonArray *biases = json_object_get_array_member (answers, biases_key);
  GArray *parameters = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < json_array_get_length (weights); i++)
    {
      podium_reference_flatten (json_array_get_element (weights, i), parameters);
      podium_reference_flatten (json_array_get_element (biases, i), parameters);
    }
  return parameters;
}

static void
check_network (JsonObject *answers, double tolerance)
{
  g_autofree int *sizes = read_integers (answers, "layers");
  g_autofree int *labels = read_integers (answers, "y");
  g_autoptr (PodiumMatrix) x = read_matrix (answers, "X");
  g_autoptr (PodiumNetwork) network =
      podium_network_new (sizes, podium_reference_get_length (answers, "layers"));
  g_autoptr (GArray) parameters = read_parameters (answers, "weights", "biases");
  g_autoptr (GArray) expected = read_parameters (answers, "grad_weights", "grad_biases");
  const double *values = &g_array_index (parameters, double, 0);
  g_autofree double *gradient = g_new (double, expected->len);
  g_autoptr (PodiumMatrix) probabilities = podium_network_predict (network, values, x);
  double loss = podium_network_get_loss (
      network, values, x, labels, json_object_get_double_member (answers, "alpha"), gradient);

  podium_reference_assert (answers, "proba", probabilities->values, tolerance);
  podium_reference_assert (answers, "loss", &loss, tolerance);
  for (guint i = 0; i < expected->len; i++)
    g_assert_cmpfloat_with_epsilon (gradient[i], g_array_index (expected, double, i), tolerance);
}

static void
check_logistic (JsonObject *answers, double tolerance)
{
  double c = json_object_get_double_member (answers, "C");
  PodiumPerceptronOptions options = { .alpha = 1 / c, .max_iterations = 1000, .tolerance = 1e-10 };
  g_autofree int *labels = read_integers (answers, "y");
  g_autoptr (PodiumMatrix) x = read_matrix (answers, "X");
  g_autoptr (PodiumMatrix) queries = read_matrix (answers, "query");
  g_autoptr (PodiumPerceptron) model = podium_perceptron_new (x, labels, 3, &options, NULL);
  g_autoptr (PodiumMatrix) probabilities = podium_perceptron_predict (model, queries);
  double objective = model->loss * x->n_rows;
  double coefficients[6];

  for (int i = 0; i < 6; i++)
    coefficients[i] = model->parameters[i % 2 * 3 + i / 2];
  podium_reference_assert (answers, "coef", coefficients, tolerance);
  podium_reference_assert (answers, "intercept", model->parameters + 6, tolerance);
  podium_reference_assert (answers, "objective", &objective, tolerance);
  podium_reference_assert (answers, "query_proba", probabilities->values, tolerance);
}

static void
check_cart (JsonObject *answers, double tolerance)
{
  g_autofree int *labels = read_integers (answers, "y");
  g_autofree int *features = read_integers (answers, "feature");
  g_autofree int *rights = read_integers (answers, "right");
  g_autofree int *counts = read_integers (answers, "counts");
  g_autofree int *query_labels = read_integers (answers, "query_label");
  g_autofree double *thresholds = podium_reference_dup (answers, "threshold", NULL);
  g_autoptr (PodiumMatrix) x = read_matrix (answers, "X");
  g_autoptr (PodiumMatrix) queries = read_matrix (answers, "query");
  int depth = (int) json_object_get_int_member_with_default (answers, "max_depth", 0);
  g_autoptr (PodiumCart) tree = podium_cart_new (x, labels, 3, depth, NULL);

  g_assert_cmpint (tree->nodes->len, ==, podium_reference_get_length (answers, "feature"));
  g_assert_cmpmem (tree->counts->data, tree->counts->len * sizeof (int), counts,
                   3 * tree->nodes->len * sizeof (int));
  for (guint i = 0; i < tree->nodes->len; i++)
    {
      PodiumCartNode node = g_array_index (tree->nodes, PodiumCartNode, i);

      g_assert_cmpint (node.feature, ==, MAX (features[i], -1));
      g_assert_cmpint (node.right, ==, rights[i]);
      if (node.feature >= 0)
        g_assert_cmpfloat_with_epsilon (node.threshold, thresholds[i], tolerance);
    }
  for (int i = 0; i < queries->n_rows; i++)
    {
      const int *leaf = podium_cart_get_counts (tree, podium_matrix_row (queries, i));

      g_assert_cmpint (leaf[query_labels[i]], ==, MAX (leaf[0], MAX (leaf[1], leaf[2])));
    }
}

static void
test_references (void)
{
  podium_reference_check ("mlp.json", check_network);
  podium_reference_check ("logistic.json", check_logistic);
  podium_reference_check ("cart.json", check_cart);
}

static PodiumMatrix *
make_noise (int n_rows, int n_columns, guint64 seed)
{
  PodiumMatrix *matrix = podium_matrix_new (n_rows, n_columns);
  PodiumRandom random = podium_random_from_seed (seed);

  for (gsize i = 0; i < podium_matrix_size (matrix); i++)
    matrix->values[i] = podium_random_unit (&random);
  return matrix;
}

/* The reference cases fit in one tile; this one does not. */
static void
test_gradient_matches_differences (void)
{
  g_autoptr (PodiumMatrix) x = make_noise (300, 2, 1);
  g_autoptr (PodiumNetwork) network = podium_network_new ((int[]){ 2, 5, 3 }, 3);
  double parameters[33], gradient[33], unused[33];
  int labels[300];
  double loss;

  for (int i = 0; i < 300; i++)
    labels[i] = i % 3;
  podium_network_draw_parameters (network, 1, parameters);
  loss = podium_network_get_loss (network, parameters, x, labels, 0.5, gradient);
  for (int i = 0; i < 33; i++)
    {
      parameters[i] += 1e-7;
      g_assert_cmpfloat_with_epsilon (
          (podium_network_get_loss (network, parameters, x, labels, 0.5, unused) - loss) / 1e-7,
          gradient[i], 1e-5);
      parameters[i] -= 1e-7;
    }
}

static double
smooth_function (const double *features)
{
  return features[4] > 0.5 ? 2 + features[9] : features[9];
}

static void
test_forest (gconstpointer data)
{
  PodiumCuts cuts = GPOINTER_TO_INT (data);
  g_autoptr (PodiumMatrix) x = make_noise (5000, 11, 1);
  g_autoptr (PodiumMatrix) queries = make_noise (50, 11, 2);
  g_autoptr (PodiumMatrix) y = podium_matrix_new (x->n_rows, 1);
  g_autoptr (PodiumLayouts) layouts = podium_layouts_new (x, queries, cuts, 1);
  g_autoptr (PodiumLayouts) lone_layouts =
      podium_layouts_new (x, &(PodiumMatrix){ 1, 11, queries->values }, cuts, 1);
  PodiumTreeOptions options = { .n_trees = 20, .n_tried = 9, .share = 0.9 };
  g_autoptr (PodiumTrees) forest = NULL;
  g_autoptr (PodiumTrees) lone_forest = NULL;
  double importance[11] = { 0 }, error = 0;

  for (int i = 0; i < x->n_rows; i++)
    y->values[i] = smooth_function (podium_matrix_row (x, i));
  forest = podium_trees_grow (layouts, y, &options, NULL);
  lone_forest = podium_trees_grow (lone_layouts, y, &options, NULL);
  for (int i = 0; i < queries->n_rows; i++)
    error +=
        fabs (podium_trees_predict (forest, i) - smooth_function (podium_matrix_row (queries, i)));
  g_assert_cmpfloat (error / queries->n_rows, <, 0.06);
  g_assert_cmpfloat (podium_trees_predict (forest, 0), ==, podium_trees_predict (lone_forest, 0));
  podium_trees_add_importance (forest, importance);
  g_assert_cmpfloat (importance[4], >, importance[9]);
  g_assert_cmpfloat (importance[9], >, 5 * importance[0]);
}

static void
test_nearest_ignores_units (void)
{
  const PodiumMatrix examples = { 4, 2, (double[]){ 0, 0, 1, 0, 0, 1000, 1, 1000 } };
  const PodiumMatrix query = { 1, 2, (double[]){ 1, 400 } };
  g_autofree PodiumNearRow *nearest = podium_find_nearest (&examples, &query, 2, NULL);

  g_assert_cmpint (nearest[0].row, ==, 1);
  g_assert_cmpint (nearest[1].row, ==, 3);
  g_assert_cmpfloat_with_epsilon (nearest[1].distance, 0.6, 1e-12);
}

static void
test_gaps_follow_rows_and_columns (void)
{
  PodiumMatrix sums = { 3, 3, (double[]){ NAN, 2, 5, 11, NAN, 15, 101, 102, 105 } };

  podium_matrix_estimate_gaps (&sums);
  g_assert_cmpfloat_with_epsilon (sums.values[0], 1, 1e-3);
  g_assert_cmpfloat_with_epsilon (sums.values[4], 12, 1e-3);
}

static void
test_projection (void)
{
  const PodiumMatrix cross = { 4, 2, (double[]){ 3, 3, -3, -3, 1, -1, -1, 1 } };
  double explained[2];
  g_autoptr (PodiumMatrix) points = podium_project (&cross, 2, explained);

  g_assert_cmpfloat_with_epsilon (explained[0], 0.9, 1e-9);
  g_assert_cmpfloat_with_epsilon (explained[1], 0.1, 1e-9);
  g_assert_cmpfloat_with_epsilon (fabs (points->values[0]), 3 * G_SQRT2, 1e-9);
  g_assert_cmpfloat_with_epsilon (fabs (points->values[5]), G_SQRT2, 1e-9);
}

/* The answers are those of scikit-learn's Ridge on the first four rows, at (1, 2) and (3, 0). */
static void
test_ridge (void)
{
  const PodiumMatrix examples = { 5, 2, (double[]){ 0, 1, 1, 0, 2, 3, 3, 2, 50, -50 } };
  const PodiumMatrix queries = { 2, 2, (double[]){ 1, 2, 30, -30 } };
  g_autofree double *predictions =
      podium_ridge_dup_predictions (&examples, (double[]){ 1, 2, 2, 5, NAN }, 0.3, &queries);

  g_assert_cmpfloat_with_epsilon (predictions[0], 1.9285714285714284, 1e-9);
  g_assert_cmpfloat_with_epsilon (predictions[1], 4.214285714285714, 1e-9);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/learn/references", test_references);
  g_test_add_func ("/learn/gradient-matches-differences", test_gradient_matches_differences);
  g_test_add_data_func ("/learn/best-cuts", GINT_TO_POINTER (PODIUM_CUTS_BEST), test_forest);
  g_test_add_data_func ("/learn/random-cuts", GINT_TO_POINTER (PODIUM_CUTS_RANDOM), test_forest);
  g_test_add_func ("/learn/nearest-ignores-units", test_nearest_ignores_units);
  g_test_add_func ("/learn/gaps-follow-rows-and-columns", test_gaps_follow_rows_and_columns);
  g_test_add_func ("/learn/projection", test_projection);
  g_test_add_func ("/learn/ridge", test_ridge);
  return g_test_run ();
}
