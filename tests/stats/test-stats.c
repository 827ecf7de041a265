#include "base/podium-random.h"
#include "reference/podium-reference.h"
#include "stats/podium-ranks.h"
#include "stats/podium-significance.h"
#include "stats/podium-summary.h"

static void
check_spearman (JsonObject *answers, double tolerance)
{
  int n;
  g_autofree double *x = podium_reference_dup (answers, "x", &n);
  g_autofree double *y = podium_reference_dup (answers, "y", NULL);
  PodiumSpearman result = podium_spearman (x, y, n);

  podium_reference_assert (answers, "rho", &result.rho, tolerance);
  podium_reference_assert (answers, "rho_shortcut", &result.formula, tolerance);
  podium_rank (y, n, y);
  podium_reference_assert (answers, "rank_y", y, tolerance);
}

static void
check_box (JsonObject *answers, double tolerance)
{
  int n, n_outliers = 0;
  g_autofree double *x = podium_reference_dup (answers, "x", &n);
  PodiumBox box = podium_box (x, n);

  podium_reference_assert (answers, "mean", &box.mean, tolerance);
  podium_reference_assert (answers, "whislo", &box.low_whisker, tolerance);
  podium_reference_assert (answers, "q1", &box.q1, tolerance);
  podium_reference_assert (answers, "med", &box.median, tolerance);
  podium_reference_assert (answers, "q3", &box.q3, tolerance);
  podium_reference_assert (answers, "whishi", &box.high_whisker, tolerance);
  for (int i = 0; i < n; i++)
    n_outliers += x[i] < box.low_whisker || x[i] > box.high_whisker;
  g_assert_cmpint (n_outliers, ==, podium_reference_get_length (answers, "fliers"));
}

static const struct
{
  const char *key;
  PodiumTestMethod method;
} methods[] = {
  { "p_exact", PODIUM_TEST_EXACT },
  { "p_normal", PODIUM_TEST_NORMAL },
  { "p_normal_continuity", PODIUM_TEST_CONTINUITY },
  { "p_normal_pratt", PODIUM_TEST_PRATT },
  { "p_scipy_default", PODIUM_TEST_AUTOMATIC },
};

static void
assert_p (JsonObject *answers, const char *key, double p, double tolerance)
{
  if (g_str_equal (json_object_get_string_member (answers, "name"), "all_equal"))
    g_assert_cmpfloat (p, ==, 1);
  else if (json_object_has_member (answers, key) && !json_object_get_null_member (answers, key))
    podium_reference_assert (answers, key, &p, tolerance);
}

static void
check_signed_rank (JsonObject *answers, double tolerance)
{
  int n;
  g_autofree double *x = podium_reference_dup (answers, "x", &n);
  g_autofree double *y = podium_reference_dup (answers, "y", NULL);
  PodiumTestResult result = podium_signed_rank_test (x, y, n, PODIUM_TEST_AUTOMATIC);
  double plus = json_object_get_double_member (answers, "w_plus");
  double minus = json_object_get_double_member (answers, "w_minus");

  g_assert_cmpint (result.n, ==, json_object_get_int_member (answers, "n_nonzero"));
  g_assert_cmpfloat (result.statistic, ==, plus);
  g_assert_cmpfloat_with_epsilon (result.effect, (plus - minus) / MAX (1, plus + minus), tolerance);
  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    assert_p (answers, methods[i].key, podium_signed_rank_test (x, y, n, methods[i].method).p,
              tolerance);
}

static void
check_rank_sum (JsonObject *answers, double tolerance)
{
  int n_x, n_y;
  g_autofree double *x = podium_reference_dup (answers, "x", &n_x);
  g_autofree double *y = podium_reference_dup (answers, "y", &n_y);

  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    {
      PodiumTestResult result = podium_rank_sum_test (x, n_x, y, n_y, methods[i].method);

      podium_reference_assert (answers, "u_x", &result.statistic, tolerance);
      assert_p (answers, methods[i].key, result.p, tolerance);
    }
}

static void
check_holm (JsonObject *answers, double tolerance)
{
  int n;
  g_autofree double *p = podium_reference_dup (answers, "p", &n);

  podium_holm (p, n, p);
  podium_reference_assert (answers, "adjusted", p, tolerance);
}

static void
check_friedman (JsonObject *answers, double tolerance)
{
  int n_columns = podium_reference_get_length (answers, "mean_ranks");
  g_autofree double *values = podium_reference_dup (answers, "rows", NULL);
  g_autofree double *mean_ranks = g_new (double, n_columns);
  PodiumFriedman result = podium_friedman_test (
      values, podium_reference_get_length (answers, "rows"), n_columns, mean_ranks);

  podium_reference_assert (answers, "mean_ranks", mean_ranks, tolerance);
  podium_reference_assert (answers, "chi2", &result.chi_square, tolerance);
  podium_reference_assert (answers, "p", &result.p, tolerance);
}

static void
test_references (void)
{
  podium_reference_check ("spearman.json", check_spearman);
  podium_reference_check ("boxplot.json", check_box);
  podium_reference_check ("wilcoxon_signed_rank.json", check_signed_rank);
  podium_reference_check ("wilcoxon_rank_sum.json", check_rank_sum);
  podium_reference_check ("holm.json", check_holm);
  podium_reference_check ("friedman.json", check_friedman);
}

static void
test_quantiles_agree_with_sorting (void)
{
  PodiumRandom random = podium_random_from_seed (1);

  for (int n = 1; n < 200; n++)
    {
      double values[201], copy[201];
      int order[201];
      int k = podium_random_below (&random, n);

      for (int i = 0; i < n; i++)
        values[i] = podium_random_below (&random, n % 2 == 0 ? 5 : 1000);
      values[n] = NAN;
      memcpy (copy, values, (n + 1) * sizeof *values);
      podium_sort_order (values, n + 1, order);
      g_assert_cmpint (order[n], ==, n);
      g_assert_cmpfloat_with_epsilon (podium_quantile (copy, n + 1, k / MAX (n - 1.0, 1)),
                                      values[order[k]], 1e-9);
    }
}

static void
test_bootstrap_matches_normal_theory (void)
{
  PodiumRandom random = podium_random_from_seed (2);
  double values[400];
  PodiumInterval interval;

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    values[i] = podium_random_normal (&random);
  interval = podium_bootstrap_mean (values, 400, 1);
  g_assert_cmpfloat_with_epsilon (interval.value, podium_mean (values, 400), 1e-12);
  g_assert_cmpfloat_with_epsilon (interval.high - interval.low,
                                  2 * 1.96 * podium_standard_deviation (values, 400) / 20, 0.02);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/stats/references", test_references);
  g_test_add_func ("/stats/quantiles-agree-with-sorting", test_quantiles_agree_with_sorting);
  g_test_add_func ("/stats/bootstrap-matches-normal-theory", test_bootstrap_matches_normal_theory);
  return g_test_run ();
}
