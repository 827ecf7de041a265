#pragma once

#include <adwaita.h>

#define PODIUM_TYPE_APPLICATION (podium_application_get_type ())
G_DECLARE_FINAL_TYPE (PodiumApplication, podium_application, PODIUM, APPLICATION, AdwApplication)

PodiumApplication *podium_application_new (void);
