#include "learn/podium-perceptron.h"
#include "selection/podium-selector.h"

#include <glib/gi18n.h>
#include <math.h>

G_DECLARE_FINAL_TYPE (PodiumMlpSelector, podium_mlp_selector, PODIUM, MLP_SELECTOR, PodiumSelector)

struct _PodiumMlpSelector
{
  PodiumSelector parent_instance;
  GStrv layers;
  double alpha;
  int iterations;
};

G_DEFINE_FINAL_TYPE (PodiumMlpSelector, podium_mlp_selector, PODIUM_TYPE_SELECTOR)

static void
answer (PodiumSelector *selector,
        const PodiumLesson *lesson,
        PodiumAnswers *answers,
        PodiumWork *work)
{
  PodiumMlpSelector *self = PODIUM_MLP_SELECTOR (selector);
  int n_hidden = (int) g_strv_length (self->layers);
  g_autofree int *sizes = g_new (int, n_hidden);
  g_autofree int *labels = podium_lesson_dup_labels (lesson);
  PodiumPerceptronOptions options = {
    .hidden_sizes = sizes,
    .n_hidden = n_hidden,
    .alpha = self->alpha,
    .max_iterations = self->iterations,
    .tolerance = 1e-4,
    .seed = lesson->conditions.seed,
  };

  for (int i = 0; i < n_hidden; i++)
    sizes[i] = (int) lround (g_ascii_strtod (self->layers[i], NULL));

  /* Small features stay as they are, like the paper's; large ones would stall the training. */
  podium_answers_take_merits (
      answers, podium_perceptron_classify (lesson->features, labels, lesson->costs->n_columns,
                                           PODIUM_SCALE_LARGE, &options, lesson->queries, work));
}

static void
podium_mlp_selector_class_init (PodiumMlpSelectorClass *klass)
{
  PODIUM_SELECTOR_CLASS (klass)->answer = answer;
  podium_component_class_describe (klass, "mlp", N_ ("Perceptron"),
                                   N_ ("A neural network that learns which solver is best"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumMlpSelector, layers),
      podium_parameter_new_numbers ("layers", N_ ("Hidden layers"),
                                    N_ ("The number of units in each"), 1, 1000, "12 10 6"));
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumMlpSelector, alpha),
                                        g_param_spec_double ("alpha", N_ ("Weight penalty"),
                                                             N_ ("The strength of the L2 term"), 0,
                                                             1000, 1e-4, 0));
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumMlpSelector, iterations),
                                        g_param_spec_int ("iterations", N_ ("Iterations"),
                                                          N_ ("The most steps of L-BFGS"), 1,
                                                          100000, 200, 0));
}

static void
podium_mlp_selector_init (PodiumMlpSelector *self)
{
}
