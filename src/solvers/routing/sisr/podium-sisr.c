#include "solvers/routing/model/podium-savings.h"
#include "solvers/routing/sisr/podium-annealing.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumSisr, podium_sisr, PODIUM, SISR, PodiumRoutingSolver)

struct _PodiumSisr
{
  PodiumRoutingSolver parent_instance;
  PodiumAnnealingSettings settings;
};

G_DEFINE_FINAL_TYPE (PodiumSisr, podium_sisr, PODIUM_TYPE_ROUTING_SOLVER)

#define N_NEIGHBOURS 64

static PodiumSolution *
run (PodiumRoutingSolver *solver, PodiumSearch *search)
{
  g_auto (PodiumNeighbourhood) neighbours = podium_neighbourhood_find (search->model, N_NEIGHBOURS);
  g_autoptr (PodiumSolution) start = podium_savings_construct (search->model, &neighbours);

  return podium_anneal (search, &neighbours, start, &PODIUM_SISR (solver)->settings);
}

static void
podium_sisr_class_init (PodiumSisrClass *klass)
{
  const PodiumAnnealingSettings *defaults = &podium_annealing_defaults;

  podium_component_class_describe (
      klass, "sisr", N_ ("Ruin and recreate"),
      N_ ("Removes strings of nearby customers and reinserts them, under annealing (SISR)"));
  PODIUM_ROUTING_SOLVER_CLASS (klass)->search = run;
  PODIUM_SOLVER_CLASS (klass)->probe_runs = 1;
  PODIUM_SOLVER_CLASS (klass)->probe_iterations = 1000;
  PODIUM_SOLVER_CLASS (klass)->problems = "vrp";
  PODIUM_SOLVER_CLASS (klass)->anytime = TRUE;
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSisr, settings.strings.mean_removed),
      g_param_spec_int ("removed", N_ ("Customers removed"),
                        N_ ("How many customers an iteration removes, on average"), 1, 100,
                        defaults->strings.mean_removed, G_PARAM_READWRITE));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSisr, settings.strings.max_string),
      g_param_spec_int ("string-length", N_ ("Longest string"),
                        N_ ("The most customers that an iteration removes from one route"), 1, 100,
                        defaults->strings.max_string, G_PARAM_READWRITE));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSisr, settings.strings.blink_rate),
      g_param_spec_double ("blink-rate", N_ ("Blink rate"),
                           N_ ("The chance that an insertion overlooks a place"), 0, 0.9,
                           defaults->strings.blink_rate, G_PARAM_READWRITE));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSisr, settings.initial_temperature),
      g_param_spec_double ("initial-temperature", N_ ("Initial temperature"),
                           N_ ("As a multiple of the mean edge"), 1e-9, 1000,
                           defaults->initial_temperature, G_PARAM_READWRITE));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSisr, settings.final_temperature),
      g_param_spec_double ("final-temperature", N_ ("Final temperature"),
                           N_ ("As a multiple of the mean edge"), 1e-9, 1000,
                           defaults->final_temperature, G_PARAM_READWRITE));
}

static void
podium_sisr_init (PodiumSisr *self)
{
}
