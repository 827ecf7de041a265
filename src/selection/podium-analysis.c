#include "selection/podium-analysis-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (PodiumAnalysis, podium_analysis, PODIUM_TYPE_COMPONENT)

#define ADD_PARAMETER(field, parameter)                                                            \
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumAnalysis, field), parameter)

static void
podium_analysis_finalize (GObject *object)
{
  g_object_unref (PODIUM_ANALYSIS (object)->selectors);
  G_OBJECT_CLASS (podium_analysis_parent_class)->finalize (object);
}

static void
add_data_parameters (PodiumAnalysisClass *klass)
{
  ADD_PARAMETER (train,
                 podium_parameter_new_list (
                     "train", N_ ("Training sets"),
                     N_ ("Each is trained on in turn; with none, all but the test set"), NULL, ""));
  ADD_PARAMETER (pool,
                 g_param_spec_boolean (
                     "pool", N_ ("Pool the training sets"),
                     N_ ("Train once, and let cold start choose among their instances"), FALSE, 0));
  ADD_PARAMETER (test, g_param_spec_string ("test", N_ ("Test set"),
                                            N_ ("Leave it empty for cross-validation"), "", 0));
  ADD_PARAMETER (folds, g_param_spec_int ("folds", N_ ("Folds"),
                                          N_ ("0 takes the folds of imported results, or else ten"),
                                          0, 1000, 0, 0));
  ADD_PARAMETER (features,
                 podium_parameter_new_list ("features", N_ ("Feature groups"),
                                            N_ ("With none, all groups but the probes"), NULL, ""));
}

static void
add_missing_parameters (PodiumAnalysisClass *klass)
{
  ADD_PARAMETER (missing, podium_parameter_new_list ("missing", N_ ("Missing results"),
                                                     N_ ("How training results are hidden"),
                                                     podium_mechanisms, "mcar"));
  ADD_PARAMETER (rates, podium_parameter_new_numbers (
                            "rates", N_ ("Missing rates"),
                            N_ ("The shares of training results to hide, from 0 to 1"), 0, 1, "0"));
  ADD_PARAMETER (treatments, podium_parameter_new_list ("treatments", N_ ("Treatments"),
                                                        N_ ("What is done about missing results"),
                                                        podium_treatments, "observed"));
  ADD_PARAMETER (ties, podium_parameter_new_choice (
                           "ties", N_ ("Tied labels"),
                           N_ ("Which solver labels an instance on which several are best"),
                           podium_tie_rules, "best-mean"));
  ADD_PARAMETER (seeds,
                 g_param_spec_int ("seeds", N_ ("Seeds"), N_ ("How often each selector is trained"),
                                   1, 1000, 1, 0));
  ADD_PARAMETER (
      mar_feature,
      g_param_spec_string ("mar-feature", N_ ("Feature that drives losses"),
                           N_ ("Under MAR, losses grow with it; if empty, the first that varies"),
                           "", 0));
}

static void
add_selection_parameters (PodiumAnalysisClass *klass)
{
  ADD_PARAMETER (min_instances,
                 g_param_spec_int ("min-instances", N_ ("Fewest instances"),
                                   N_ ("Cold start climbs the problem tree until it has this many"),
                                   1, G_MAXINT, PODIUM_DEFAULT_MIN_INSTANCES, 0));
  ADD_PARAMETER (single,
                 g_param_spec_boolean ("single", N_ ("One solver an instance"),
                                       N_ ("Forbids schedules of several solvers"), FALSE, 0));
  ADD_PARAMETER (charge, g_param_spec_boolean (
                             "charge", N_ ("Charge feature costs"),
                             N_ ("Adds the time that features take to the selectors’ run times"),
                             FALSE, 0));
}

static void
podium_analysis_class_init (PodiumAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_analysis_finalize;
  podium_component_class_describe (klass, "analysis", N_ ("Analysis"),
                                   N_ ("Trains selectors and tests them beside the baselines"));
  add_data_parameters (klass);
  add_missing_parameters (klass);
  add_selection_parameters (klass);
}

static void
podium_analysis_init (PodiumAnalysis *self)
{
  self->selectors = g_list_store_new (PODIUM_TYPE_COMPONENT);
}

PodiumAnalysis *
podium_analysis_new (const char *name)
{
  return g_object_new (PODIUM_TYPE_ANALYSIS, "name", name, NULL);
}

PodiumAnalysis *
podium_analysis_new_default (const char *name)
{
  PodiumAnalysis *self = podium_analysis_new (name);
  g_autoptr (PodiumSelector) selector =
      podium_registry_create (podium_selector_registry, PODIUM_DEFAULT_SELECTOR, NULL);

  g_list_store_append (self->selectors, selector);
  return self;
}

GListStore *
podium_analysis_get_selectors (PodiumAnalysis *self)
{
  g_return_val_if_fail (PODIUM_IS_ANALYSIS (self), NULL);
  return self->selectors;
}

gboolean
podium_analysis_needs_probes (PodiumAnalysis *self)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selectors)); i++)
    {
      g_autoptr (PodiumSelector) selector =
          g_list_model_get_item (G_LIST_MODEL (self->selectors), i);

      if (podium_selector_uses_probes (selector))
        return TRUE;
    }
  return g_strv_contains ((const char *const *) self->features, PODIUM_PROBE_GROUP);
}
