#include "app/ops/podium-ops.h"
#include "app/podium-widgets.h"
#include "solvers/external/podium-consent.h"
#include "solvers/external/podium-program.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumConsentPage, podium_consent_page, PODIUM, CONSENT_PAGE, AdwBin)

struct _PodiumConsentPage
{
  AdwBin parent_instance;
  gpointer opener;
  PodiumConfirmFunc confirmed;
  GPtrArray *solvers; /* copies, so that what is allowed is what was shown */
};

G_DEFINE_FINAL_TYPE (PodiumConsentPage, podium_consent_page, ADW_TYPE_BIN)

static void
allow (PodiumConsentPage *self)
{
  PodiumConfirmFunc confirmed = self->confirmed;
  gpointer opener = self->opener;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < self->solvers->len; i++)
    if (!podium_consent_give (self->solvers->pdata[i], &error))
      {
        podium_show_error (self, _ ("Could Not Save Your Answer"), error);
        return;
      }
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  if (opener != NULL)
    confirmed (opener);
}

static void
podium_consent_page_finalize (GObject *object)
{
  PodiumConsentPage *self = PODIUM_CONSENT_PAGE (object);

  g_clear_weak_pointer (&self->opener);
  g_ptr_array_unref (self->solvers);
  G_OBJECT_CLASS (podium_consent_page_parent_class)->finalize (object);
}

static void
podium_consent_page_class_init (PodiumConsentPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_consent_page_finalize;
}

static void
podium_consent_page_init (PodiumConsentPage *self)
{
}

static GtkWidget *
create_list (GPtrArray *solvers)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = g_object_new (
      ADW_TYPE_PREFERENCES_GROUP, "description",
      _ ("These commands have not run here before. They can do all that you can do on this "
         "computer, so allow them only if you trust where they came from."),
      NULL);

  for (guint i = 0; i < solvers->len; i++)
    {
      g_autofree char *command = podium_solver_dup_command (solvers->pdata[i]);
      AdwActionRow *row = podium_row_new (command, podium_component_get_label (solvers->pdata[i]));

      g_object_set (row, "title-selectable", TRUE, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (row), "monospace");
      adw_preferences_group_add (group, GTK_WIDGET (row));
    }
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
  return page;
}

static void
ask (gpointer widget, GPtrArray *solvers, PodiumConfirmFunc confirmed)
{
  PodiumConsentPage *self =
      g_object_new (podium_consent_page_get_type (), "child", create_list (solvers), NULL);
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Allow"));
  GtkWindow *dialog =
      podium_dialog_new (widget, _ ("Run These Commands?"), GTK_WIDGET (self), button);

  g_set_weak_pointer (&self->opener, widget);
  self->confirmed = confirmed;
  self->solvers = g_ptr_array_ref (solvers);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (allow), self);
  /* A stray Enter must not allow anything. */
  gtk_window_set_default_widget (dialog, NULL);
  podium_dialog_present (dialog, 640, 400);
}

void
podium_confirm_solvers (gpointer widget, GListModel *solvers, PodiumConfirmFunc confirmed)
{
  g_autoptr (GPtrArray) unknown = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (solvers); i++)
    {
      g_autoptr (PodiumSolver) solver = g_list_model_get_item (solvers, i);

      if (podium_solver_is_external (solver) && !podium_consent_is_given (solver))
        g_ptr_array_add (unknown, podium_component_copy (solver));
    }
  if (unknown->len == 0)
    confirmed (widget);
  else
    ask (widget, unknown, confirmed);
}
