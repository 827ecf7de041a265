#include "app/ops/podium-ops.h"
#include "app/podium-form.h"
#include "app/podium-job.h"
#include "app/podium-widgets.h"
#include "solvers/external/podium-consent.h"
#include "solvers/external/podium-process.h"

#include <glib/gi18n.h>

#define MAX_TRIAL_SECONDS 2.0

typedef struct
{
  PodiumSolver *solver;
  PodiumStudy *study;
  PodiumEntry *entry;
  PodiumOutcome *outcome;
} Trial;

G_DECLARE_FINAL_TYPE (PodiumExternalEditor, podium_external_editor, PODIUM, EXTERNAL_EDITOR, GtkBox)

struct _PodiumExternalEditor
{
  GtkBox parent_instance;
  PodiumSolver *solver;
  PodiumStudy *study;
  PodiumPlan *plan;
  PodiumJob *job;
  gboolean is_typed; /* it had no command, so any command is the user's own */
  PodiumForm *form;
  AdwActionRow *verdict;
  GtkWidget *button;
  GtkWidget *output;
};

G_DEFINE_FINAL_TYPE (PodiumExternalEditor, podium_external_editor, GTK_TYPE_BOX)

static void
free_trial (gpointer data)
{
  Trial *trial = data;

  g_object_unref (trial->solver);
  g_object_unref (trial->study);
  g_clear_object (&trial->entry);
  g_clear_pointer (&trial->outcome, podium_outcome_free);
  g_free (trial);
}

static gboolean
run_trial (gpointer data, PodiumWork *work, GError **error)
{
  Trial *trial = data;
  g_autoptr (PodiumInstance) instance = NULL;
  PodiumRequest request = { 0 };
  double seconds;

  if (!podium_solver_validate (trial->solver, error))
    return FALSE;
  if (trial->entry == NULL)
    return podium_fail (error, PODIUM_ERROR_INVALID,
                        _ ("The program is there, but the study has no instance of its problems to "
                           "try it on"));
  instance = podium_study_load_instance (trial->study, trial->entry, error);
  if (instance == NULL)
    return FALSE;
  g_object_get (trial->solver, "seconds", &seconds, NULL);
  request.budget =
      podium_budget_start (MIN (seconds, MAX_TRIAL_SECONDS), 0, podium_work_get_cancellable (work));
  trial->outcome = podium_solver_run (trial->solver, instance, &request);
  return TRUE;
}

static void
show_verdict (PodiumExternalEditor *self,
              const char *title,
              const char *subtitle,
              const char *output)
{
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->verdict), title);
  adw_action_row_set_subtitle (self->verdict, subtitle);
  gtk_label_set_text (GTK_LABEL (self->output), output != NULL ? output : "");
  gtk_widget_set_visible (self->output, output != NULL);
  gtk_button_set_label (GTK_BUTTON (self->button), self->job != NULL ? _ ("Stop") : _ ("Try"));
}

static void
show_outcome (gpointer owner, gpointer data, const GError *error)
{
  Trial *trial = data;
  PodiumOutcome *outcome = trial->outcome;
  g_autofree char *title = NULL;
  g_autofree char *subtitle = NULL;

  if (error != NULL)
    {
      show_verdict (owner, _ ("Nothing was run"), "", error->message);
      return;
    }
  if (outcome->status != PODIUM_STATUS_OK)
    title = g_strdup (podium_status_get_title (outcome->status));
  else if (outcome->solution != NULL)
    title = g_strdup_printf (_ ("A feasible solution of cost %.10g"), outcome->cost);
  else
    title = g_strdup_printf (_ ("The number %.10g, unchecked"), outcome->cost);
  subtitle = g_strdup_printf (_ ("On %s, in %.2f s of processor time"), trial->entry->name,
                              outcome->cpu_seconds);
  show_verdict (owner, title, subtitle, outcome->message);
}

static PodiumEntry *
dup_smallest_entry (PodiumExternalEditor *self)
{
  GListModel *entries = self->plan != NULL ? podium_plan_get_entries (self->plan) : NULL;
  PodiumEntry *smallest = NULL;

  for (guint i = 0; entries != NULL && i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (PodiumEntry) entry = g_list_model_get_item (entries, i);

      if (podium_solver_supports (self->solver, entry->problem)
          && (smallest == NULL || entry->size < smallest->size))
        g_set_object (&smallest, entry);
    }
  return smallest;
}

static void
start_trial (gpointer widget)
{
  PodiumExternalEditor *self = widget;
  Trial *trial = g_new (Trial, 1);

  *trial = (Trial){ podium_component_copy (self->solver), g_object_ref (self->study),
                    dup_smallest_entry (self) };
  podium_job_replace (&self->job,
                      podium_job_start (self, run_trial, trial, free_trial, show_outcome));
  show_verdict (self, _ ("Running…"), "", NULL);
}

static void
try_or_stop (PodiumExternalEditor *self)
{
  g_autoptr (GListStore) solvers = g_list_store_new (PODIUM_TYPE_SOLVER);

  g_list_store_append (solvers, self->solver);
  if (self->job != NULL)
    podium_job_stop (self->job);
  else
    {
      if (self->is_typed)
        podium_consent_give (self->solver, NULL);
      podium_confirm_solvers (self, G_LIST_MODEL (solvers), start_trial);
    }
}

static void
show_rows_of_answer (PodiumExternalEditor *self)
{
  g_autofree char *answer = NULL;

  g_object_get (self->solver, "answer", &answer, NULL);
  gtk_widget_set_visible (GTK_WIDGET (podium_form_get_row (self->form, "output")),
                          g_str_equal (answer, "file"));
  gtk_widget_set_visible (GTK_WIDGET (podium_form_get_row (self->form, "label")),
                          g_str_equal (answer, "number"));
}

static void
store_command (PodiumExternalEditor *self, GtkEditable *entry)
{
  gboolean is_valid =
      podium_component_set (self->solver, "command", gtk_editable_get_text (entry), NULL);

  gtk_widget_set_sensitive (self->button, is_valid);
  g_object_set (entry, "secondary-icon-name", is_valid ? NULL : "dialog-warning-symbolic",
                "secondary-icon-tooltip-text", is_valid ? NULL : _ ("A quote is not closed"), NULL);
}

/* A command needs more room than a row of the form has. */
static GtkWidget *
create_command_group (PodiumExternalEditor *self)
{
  GParamSpec *parameter =
      g_object_class_find_property (G_OBJECT_GET_CLASS (self->solver), "command");
  g_autofree char *text = podium_component_dup_text (self->solver, parameter);
  GtkWidget *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", podium_parameter_get_title (parameter),
                    "description", podium_parameter_get_summary (parameter), NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, NULL);

  self->is_typed = *text == '\0';
  gtk_widget_add_css_class (entry, "monospace");
  podium_set_accessible_name (entry, podium_parameter_get_title (parameter));
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (store_command), self);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), entry);
  return group;
}

static void
podium_external_editor_finalize (GObject *object)
{
  PodiumExternalEditor *self = PODIUM_EXTERNAL_EDITOR (object);

  g_object_unref (self->solver);
  g_object_unref (self->study);
  g_clear_object (&self->plan);
  G_OBJECT_CLASS (podium_external_editor_parent_class)->finalize (object);
}

static void
podium_external_editor_class_init (PodiumExternalEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_external_editor_finalize;
}

static void
podium_external_editor_init (PodiumExternalEditor *self)
{
  GtkWidget *group = adw_preferences_group_new ();
  g_autoptr (GError) error = NULL;

  self->verdict = podium_row_new ("", NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  self->output = podium_paragraph_new ("", "monospace");
  g_object_set (self->output, "selectable", TRUE, "margin-top", 12, NULL);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (try_or_stop), self);
  adw_action_row_add_suffix (self->verdict, self->button);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (self->verdict));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), self->output);
  gtk_box_append (GTK_BOX (self), group);
  show_verdict (self, _ ("Trial run"), _ ("Runs it briefly on the study’s smallest instance"),
                podium_process_check_permission (&error) ? NULL : error->message);
}

GtkWidget *
podium_external_editor_new (PodiumSolver *solver, PodiumStudy *study, PodiumPlan *plan)
{
  PodiumExternalEditor *self = g_object_new (podium_external_editor_get_type (), "orientation",
                                             GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);

  self->solver = g_object_ref (solver);
  self->study = g_object_ref (study);
  g_set_object (&self->plan, plan);
  self->form = podium_form_new (solver);
  gtk_widget_set_visible (GTK_WIDGET (podium_form_get_row (self->form, "command")), FALSE);
  gtk_box_prepend (GTK_BOX (self), create_command_group (self));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->form));
  g_signal_connect_object (solver, "notify::answer", G_CALLBACK (show_rows_of_answer), self,
                           G_CONNECT_SWAPPED);
  show_rows_of_answer (self);
  return GTK_WIDGET (self);
}
