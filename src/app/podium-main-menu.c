#include "app/podium-main-menu.h"

struct _PodiumMainMenu
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumMainMenu, podium_main_menu, ADW_TYPE_BIN)

static void
podium_main_menu_class_init (PodiumMainMenuClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/org/podium/Podium/podium-main-menu.ui");
}

static void
podium_main_menu_init (PodiumMainMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
