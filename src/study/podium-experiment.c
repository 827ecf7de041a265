#include "base/podium-list.h"
#include "selection/podium-analysis.h"
#include "solvers/podium-solver.h"
#include "study/podium-experiment-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (PodiumExperiment, podium_experiment, PODIUM_TYPE_COMPONENT)

static guint changed_signal;

static const PodiumChoice measures[] = {
  { "auto", N_ ("Usual for the problem") },
  { "cost", N_ ("Distance or number of bins") },
  { "usage", N_ ("Bin usage") },
  { "fill", N_ ("Mean bin fill") },
  { NULL },
};

GListStore *
podium_experiment_get_children (gpointer part)
{
  if (PODIUM_IS_SET (part))
    return PODIUM_SET (part)->sources;
  return PODIUM_IS_ANALYSIS (part) ? podium_analysis_get_selectors (part) : NULL;
}

PodiumGenerator *
podium_experiment_get_generator (gpointer part)
{
  return PODIUM_IS_SOURCE (part) ? PODIUM_SOURCE (part)->generator : NULL;
}

static void
emit_changed (PodiumExperiment *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void watch_list (PodiumExperiment *self, GListStore *list);

static void
watch_part (PodiumExperiment *self, gpointer part)
{
  /* A removal that is undone brings back a part that is still watched. */
  if (g_signal_handler_find (part, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self) != 0)
    return;
  g_signal_connect_object (part, "notify", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  if (podium_experiment_get_children (part) != NULL)
    watch_list (self, podium_experiment_get_children (part));
  if (podium_experiment_get_generator (part) != NULL)
    watch_part (self, podium_experiment_get_generator (part));
}

static void
on_items_changed (GListStore *list, guint position, guint removed, guint added, gpointer self)
{
  for (guint i = position; i < position + added; i++)
    watch_part (self, podium_list_peek (list, (int) i));
  emit_changed (self);
}

static void
watch_list (PodiumExperiment *self, GListStore *list)
{
  g_signal_connect_object (list, "items-changed", G_CALLBACK (on_items_changed), self, 0);
  for (int i = 0; i < podium_list_count (list); i++)
    watch_part (self, podium_list_peek (list, i));
}

static void
podium_experiment_notify (GObject *object, GParamSpec *parameter)
{
  emit_changed (PODIUM_EXPERIMENT (object));
}

static void
podium_experiment_finalize (GObject *object)
{
  PodiumExperiment *self = PODIUM_EXPERIMENT (object);

  g_object_unref (self->sets);
  g_object_unref (self->solvers);
  g_object_unref (self->analyses);
  G_OBJECT_CLASS (podium_experiment_parent_class)->finalize (object);
}

static void
podium_experiment_class_init (PodiumExperimentClass *klass)
{
  G_OBJECT_CLASS (klass)->notify = podium_experiment_notify;
  G_OBJECT_CLASS (klass)->finalize = podium_experiment_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  podium_component_class_describe (klass, "experiment", N_ ("Experiment"),
                                   N_ ("What to run and what to ask of the results"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumExperiment, seed),
      g_param_spec_int ("seed", N_ ("Seed"), N_ ("Every random choice follows from it"), 0,
                        1000000000, 1, 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumExperiment, repetitions),
      g_param_spec_int ("repetitions", N_ ("Repetitions"),
                        N_ ("Runs of each randomised solver on each instance"), 1, 10000, 1, 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumExperiment, seconds),
      podium_parameter_new_numbers ("seconds", N_ ("Time budgets"),
                                    N_ ("Seconds for a run, such as 0.5 5; empty for no limit"),
                                    0.001, 1e7, ""));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumExperiment, iterations),
      podium_parameter_new_numbers ("iterations", N_ ("Iteration budgets"),
                                    N_ ("Iterations for a run; empty for each solver’s own"), 1,
                                    1e15, ""));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumExperiment, share),
      g_param_spec_double ("share", N_ ("Share of runs"),
                           N_ ("Run only this part of the training table; raise it to top up"),
                           0.01, 1, 1, 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumExperiment, free_fleet),
      g_param_spec_boolean ("free-fleet", N_ ("Lift the fleet limit"),
                            N_ ("Allow more vehicles than the files do"), FALSE, 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumExperiment, measure),
      podium_parameter_new_choice ("measure", N_ ("Measure"), N_ ("What solvers are compared by"),
                                   measures, "auto"));
}

static void
podium_experiment_init (PodiumExperiment *self)
{
  self->sets = g_list_store_new (PODIUM_TYPE_SET);
  self->solvers = g_list_store_new (PODIUM_TYPE_SOLVER);
  self->analyses = g_list_store_new (PODIUM_TYPE_ANALYSIS);
  watch_list (self, self->sets);
  watch_list (self, self->solvers);
  watch_list (self, self->analyses);
}

PodiumExperiment *
podium_experiment_new (const char *name)
{
  return g_object_new (PODIUM_TYPE_EXPERIMENT, "name", name, NULL);
}

PodiumExperiment *
podium_experiment_new_default (const char *name)
{
  PodiumExperiment *self = podium_experiment_new (name);
  g_autoptr (PodiumAnalysis) analysis = podium_analysis_new_default ("main");

  g_list_store_append (self->analyses, analysis);
  return self;
}

static void
copy_list (GListStore *from, GListStore *to)
{
  for (int i = 0; i < podium_list_count (from); i++)
    podium_list_append_take (to, podium_experiment_copy_part (podium_list_peek (from, i)));
}

gpointer
podium_experiment_copy_part (gpointer part)
{
  gpointer copy = podium_component_copy (part);

  if (podium_experiment_get_children (part) != NULL)
    copy_list (podium_experiment_get_children (part), podium_experiment_get_children (copy));
  if (podium_experiment_get_generator (part) != NULL)
    PODIUM_SOURCE (copy)->generator =
        podium_component_copy (podium_experiment_get_generator (part));
  return copy;
}

PodiumExperiment *
podium_experiment_copy (PodiumExperiment *self)
{
  PodiumExperiment *copy = podium_component_copy (self);

  copy_list (self->sets, copy->sets);
  copy_list (self->solvers, copy->solvers);
  copy_list (self->analyses, copy->analyses);
  return copy;
}

char *
podium_experiment_describe_part (gpointer part)
{
  GListStore *children = podium_experiment_get_children (part);
  g_autofree char *label = g_shell_quote (podium_component_get_label (part));
  g_autofree char *key = podium_component_dup_key (part);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s %s", label, key);
  for (int i = 0; children != NULL && i < podium_list_count (children); i++)
    {
      g_autofree char *child = podium_experiment_describe_part (podium_list_peek (children, i));

      g_string_append_printf (text, " (%s)", child);
    }
  return g_string_free (text, FALSE);
}
