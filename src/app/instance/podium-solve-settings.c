#include "app/instance/podium-solve-settings.h"

#include "formats/podium-formats.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (PodiumSolveSettings, podium_solve_settings, PODIUM_TYPE_COMPONENT)

static void
podium_solve_settings_class_init (PodiumSolveSettingsClass *klass)
{
  podium_component_class_describe (klass, "solve", N_ ("Solve"), N_ ("How to solve an instance"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSolveSettings, rounding),
      podium_parameter_new_choice ("rounding", N_ ("Rounding"), N_ ("How each distance is rounded"),
                                   podium_rounding_choices, "file"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSolveSettings, solver),
      g_param_spec_string ("solver", N_ ("Solver"),
                           N_ ("Automatic runs the best-ranked solvers on all cores"), "", 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSolveSettings, seconds),
      g_param_spec_double ("seconds", N_ ("Seconds"), N_ ("The longest that solving may take"),
                           0.01, 1e6, 10, 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSolveSettings, knowledge),
      g_param_spec_string ("knowledge", N_ ("Based on"),
                           N_ ("The results that the ranking learns from"), "", 0));
}

static void
podium_solve_settings_init (PodiumSolveSettings *self)
{
}

GFile *
podium_solve_settings_dup_knowledge (PodiumSolveSettings *self)
{
  return *self->knowledge != '\0' ? g_file_new_for_uri (self->knowledge) : NULL;
}
