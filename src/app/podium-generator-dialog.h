#pragma once

#include "study/podium-experiment.h"

#include <adwaita.h>

/* Sets up a series of generated instances, with a preview. It emits "accepted" with a new
 * PodiumSource. */
#define PODIUM_TYPE_GENERATOR_DIALOG (podium_generator_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    PodiumGeneratorDialog, podium_generator_dialog, PODIUM, GENERATOR_DIALOG, AdwWindow)

/* Starts from a copy of @source. @is_new picks between Add and Save. */
PodiumGeneratorDialog *
podium_generator_dialog_new (gpointer widget, PodiumSource *source, gboolean is_new);
