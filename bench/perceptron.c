/* Podium's side of perceptron.py. Standard input has a line for each example: three features and a
 * class from 0 to 3. For each seed it prints the processor seconds of a fit and its loss. */

#include "base/podium-budget.h"
#include "learn/podium-perceptron.h"

#include <stdio.h>

#define N_FEATURES 3
#define N_CLASSES 4

int
main (int argc, char **argv)
{
  g_autoptr (GArray) features = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (int));
  guint64 n_seeds = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 1;
  PodiumPerceptronOptions options = { (const int[]){ 12, 10, 6 }, 3, 1e-4, 200, 1e-4 };
  PodiumMatrix examples;
  char line[256];

  while (fgets (line, sizeof line, stdin) != NULL)
    {
      char *rest = line;
      int label;

      for (int i = 0; i < N_FEATURES; i++)
        {
          double value = g_ascii_strtod (rest, &rest);

          g_array_append_val (features, value);
        }
      label = (int) (g_ascii_strtoull (rest, NULL, 10) % N_CLASSES);
      g_array_append_val (labels, label);
    }
  examples = (PodiumMatrix){ (int) labels->len, N_FEATURES, &g_array_index (features, double, 0) };
  for (options.seed = 1; options.seed <= n_seeds; options.seed++)
    {
      double start = podium_get_thread_seconds ();
      g_autoptr (PodiumPerceptron) model = podium_perceptron_new (
          &examples, &g_array_index (labels, int, 0), N_CLASSES, &options, NULL);

      printf ("%.9f %.9f\n", podium_get_thread_seconds () - start, model->loss);
    }
  return 0;
}
