#pragma once

#include <gio/gio.h>

GSettings *podium_get_settings (void);

/* Keep a PodiumComponent's parameters from one use of a dialog to the next. */
void podium_settings_remember (gpointer component);
void podium_settings_recall (gpointer component);
