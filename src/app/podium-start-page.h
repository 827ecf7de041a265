#pragma once

#include <adwaita.h>

/* Templates, recent studies and the ways to open files. It acts through the window's actions. */
#define PODIUM_TYPE_START_PAGE (podium_start_page_get_type ())
G_DECLARE_FINAL_TYPE (PodiumStartPage, podium_start_page, PODIUM, START_PAGE, AdwBin)

PodiumStartPage *podium_start_page_new (void);
