#pragma once

#include "study/podium-experiment.h"

/* The settings of a component that differ from the defaults, in words; maybe "". */
char *podium_describe_settings (gpointer component);
gboolean podium_has_own_name (gpointer component);
/* The kind of a named component, or an analysis's selectors, and then those settings. */
char *podium_describe_component (gpointer component);
/* The name of its file or folder, or how many instances it generates. */
char *podium_describe_source (PodiumSource *source);
/* Such as “12 instances”. */
char *podium_describe_instance_count (guint count);

/* Adds @part to @text, after @separator unless either is empty. */
void podium_append_part (GString *text, const char *separator, const char *part);
