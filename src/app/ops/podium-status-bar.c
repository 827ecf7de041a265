#include "app/ops/podium-status-bar.h"

#include "app/podium-widgets.h"

#include <glib/gi18n.h>

struct _PodiumStatusBar
{
  GtkBox parent_instance;
  GtkWidget *label;
  GtkWidget *progress;
};

G_DEFINE_FINAL_TYPE (PodiumStatusBar, podium_status_bar, GTK_TYPE_BOX)

static void
podium_status_bar_class_init (PodiumStatusBarClass *klass)
{
}

static void
podium_status_bar_init (PodiumStatusBar *self)
{
  self->label = podium_paragraph_new ("", NULL);
  self->progress = g_object_new (GTK_TYPE_PROGRESS_BAR, "visible", FALSE, NULL);
  g_object_set (self->label, "selectable", TRUE, "focusable", FALSE, "lines", 8, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  podium_set_accessible_name (self->progress, _ ("Progress"));
  gtk_box_append (GTK_BOX (self), self->label);
  gtk_box_append (GTK_BOX (self), self->progress);
}

PodiumStatusBar *
podium_status_bar_new (void)
{
  return g_object_new (PODIUM_TYPE_STATUS_BAR, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                       6, "margin-top", 12, "margin-bottom", 12, "margin-start", 18, "margin-end",
                       18, NULL);
}

GtkWidget *
podium_status_bar_place_below (PodiumStatusBar *self, GtkWidget *page)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_vexpand (page, TRUE);
  gtk_box_append (GTK_BOX (box), page);
  gtk_box_append (GTK_BOX (box), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self));
  return box;
}

void
podium_status_bar_show_text (PodiumStatusBar *self, const char *text)
{
  gtk_label_set_text (GTK_LABEL (self->label), text);
  gtk_widget_remove_css_class (self->label, "error");
  gtk_widget_set_visible (self->progress, FALSE);
}

void
podium_status_bar_show_error (PodiumStatusBar *self, const GError *error)
{
  g_autoptr (GRegex) options = g_regex_new (" \\(--[^)]*\\)", 0, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (error->message, -1);
  g_autofree char *text = g_regex_replace_literal (options, valid, -1, 0, "", 0, NULL);

  podium_status_bar_show_text (self, text);
  gtk_widget_add_css_class (self->label, "error");
}

static void
show_progress (PodiumStatusBar *self, PodiumJob *job)
{
  g_autofree char *status = podium_job_dup_status (job);

  gtk_label_set_text (GTK_LABEL (self->label), status);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                 MAX (podium_job_get_fraction (job), 0));
}

void
podium_status_bar_follow (PodiumStatusBar *self, PodiumJob *job)
{
  gtk_widget_remove_css_class (self->label, "error");
  gtk_widget_set_visible (self->progress, TRUE);
  show_progress (self, job);
  g_signal_connect_object (job, "progress", G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
}
