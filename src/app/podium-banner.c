#include "app/podium-banner.h"

#include "app/podium-dialogs.h"

#include <glib/gi18n.h>

struct _PodiumBanner
{
  AdwBin parent_instance;
  GtkLabel *label;
  GtkWidget *details;
  char *details_text;
};

G_DEFINE_FINAL_TYPE (PodiumBanner, podium_banner, ADW_TYPE_BIN)

static void
show_details (PodiumBanner *self)
{
  podium_show_text (self, _ ("Details"), self->details_text);
}

static void
podium_banner_finalize (GObject *object)
{
  g_free (PODIUM_BANNER (object)->details_text);
  G_OBJECT_CLASS (podium_banner_parent_class)->finalize (object);
}

static void
podium_banner_class_init (PodiumBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = podium_banner_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/podium/Podium/podium-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumBanner, label);
  gtk_widget_class_bind_template_child (widget_class, PodiumBanner, details);
  gtk_widget_class_bind_template_callback (widget_class, show_details);
}

static void
podium_banner_init (PodiumBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
podium_banner_show (PodiumBanner *self, const char *text, const char *details)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);

  g_free (self->details_text);
  self->details_text = g_strdup (details);
  gtk_label_set_text (self->label, valid);
  gtk_widget_set_visible (self->details, details != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}
