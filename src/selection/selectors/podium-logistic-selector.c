#include "learn/podium-perceptron.h"
#include "selection/podium-selector.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (
    PodiumLogisticSelector, podium_logistic_selector, PODIUM, LOGISTIC_SELECTOR, PodiumSelector)

struct _PodiumLogisticSelector
{
  PodiumSelector parent_instance;
  double c;
};

G_DEFINE_FINAL_TYPE (PodiumLogisticSelector, podium_logistic_selector, PODIUM_TYPE_SELECTOR)

static void
answer (PodiumSelector *selector,
        const PodiumLesson *lesson,
        PodiumAnswers *answers,
        PodiumWork *work)
{
  g_autofree int *labels = podium_lesson_dup_labels (lesson);
  PodiumPerceptronOptions options = {
    .alpha = 1 / PODIUM_LOGISTIC_SELECTOR (selector)->c,
    .max_iterations = 100,
    .tolerance = 1e-4,
  };

  podium_answers_take_merits (
      answers, podium_perceptron_classify (lesson->features, labels, lesson->costs->n_columns,
                                           PODIUM_SCALE_STANDARD, &options, lesson->queries, work));
}

static void
podium_logistic_selector_class_init (PodiumLogisticSelectorClass *klass)
{
  PODIUM_SELECTOR_CLASS (klass)->answer = answer;
  podium_component_class_describe (klass, "logistic", N_ ("Logistic regression"),
                                   N_ ("A linear model of each solver’s chance to be best"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumLogisticSelector, c),
      g_param_spec_double ("c", N_ ("Penalty C"),
                           N_ ("Larger values follow the training data more closely"), 1e-6, 1e6, 1,
                           0));
}

static void
podium_logistic_selector_init (PodiumLogisticSelector *self)
{
}
