#pragma once

#include "app/instance/podium-solve-settings.h"
#include "problems/podium-instance.h"

#include <adwaita.h>

/* The solvers ranked for an instance, and the reasons. It follows the time and the knowledge in
 * its settings. */
#define PODIUM_TYPE_ADVICE_BOX (podium_advice_box_get_type ())
G_DECLARE_FINAL_TYPE (PodiumAdviceBox, podium_advice_box, PODIUM, ADVICE_BOX, GtkBox)

PodiumAdviceBox *podium_advice_box_new (PodiumSolveSettings *settings);
void podium_advice_box_set_instance (PodiumAdviceBox *self, PodiumInstance *instance);
