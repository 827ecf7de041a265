#include "learn/podium-svm.h"
#include "selection/podium-selector.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumSvmSelector, podium_svm_selector, PODIUM, SVM_SELECTOR, PodiumSelector)

struct _PodiumSvmSelector
{
  PodiumSelector parent_instance;
  double c;
};

G_DEFINE_FINAL_TYPE (PodiumSvmSelector, podium_svm_selector, PODIUM_TYPE_SELECTOR)

static void
answer (PodiumSelector *selector,
        const PodiumLesson *lesson,
        PodiumAnswers *answers,
        PodiumWork *work)
{
  g_autofree int *labels = podium_lesson_dup_labels (lesson);

  podium_answers_take_merits (
      answers, podium_svm_vote (lesson->features, labels, lesson->costs->n_columns,
                                PODIUM_SVM_SELECTOR (selector)->c, lesson->queries, work));
}

static void
podium_svm_selector_class_init (PodiumSvmSelectorClass *klass)
{
  PODIUM_SELECTOR_CLASS (klass)->answer = answer;
  podium_component_class_describe (
      klass, "svm", N_ ("Support vector machine"),
      N_ ("Separates the instances on which each solver is best, with a radial kernel"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSvmSelector, c),
      g_param_spec_double ("c", N_ ("Penalty C"),
                           N_ ("Larger values follow the training data more closely"), 1e-6, 1e6, 1,
                           0));
}

static void
podium_svm_selector_init (PodiumSvmSelector *self)
{
}
