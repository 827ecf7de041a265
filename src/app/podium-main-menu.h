#pragma once

#include <adwaita.h>

/* The button at the end of every header bar. */
#define PODIUM_TYPE_MAIN_MENU (podium_main_menu_get_type ())
G_DECLARE_FINAL_TYPE (PodiumMainMenu, podium_main_menu, PODIUM, MAIN_MENU, AdwBin)
