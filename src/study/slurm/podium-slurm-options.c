#include "study/slurm/podium-slurm.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (PodiumSlurmOptions, podium_slurm_options, PODIUM_TYPE_COMPONENT)

static const PodiumChoice stop_choices[] = {
  { "cancel", N_ ("Cancel the jobs") },
  { "leave", N_ ("Leave them running") },
  { NULL },
};

#define ADD(field, parameter)                                                                      \
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumSlurmOptions, field),        \
                                        parameter)

static void
podium_slurm_options_class_init (PodiumSlurmOptionsClass *klass)
{
  podium_component_class_describe (klass, "slurm", N_ ("Slurm"), N_ ("Runs a study on a cluster"));
  ADD (partition, g_param_spec_string ("partition", N_ ("Partition"),
                                       N_ ("Empty for the cluster’s default"), "", 0));
  ADD (time,
       g_param_spec_string ("time", N_ ("Time for a task"),
                            N_ ("Such as 2:00:00; empty for the partition’s default"), "", 0));
  ADD (options,
       podium_parameter_new_list ("options", N_ ("Further options"),
                                  N_ ("For sbatch, such as --account=lab --mem=2G"), NULL, ""));
  ADD (runs_per_task,
       g_param_spec_int ("runs-per-task", N_ ("Runs in a task"),
                         N_ ("0 spreads them over tasks of a few minutes"), 0, G_MAXINT, 0, 0));
  ADD (program,
       podium_parameter_new_list ("program", N_ ("Program on the nodes"),
                                  N_ ("How they start podium-cli; empty for this copy"), NULL, ""));
  ADD (wait, g_param_spec_boolean ("wait", N_ ("Wait"), N_ ("Follows the jobs until they are done"),
                                   TRUE, 0));
  ADD (on_stop,
       podium_parameter_new_choice ("on-stop", N_ ("When stopped"),
                                    N_ ("What Ctrl+C does to the jobs"), stop_choices, "cancel"));
}

static void
podium_slurm_options_init (PodiumSlurmOptions *self)
{
}
