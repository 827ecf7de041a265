#pragma once

#include "app/podium-undo.h"

#include <adwaita.h>

/* The solvers, selectors or analyses in a store, each with buttons to edit, repeat and remove it.
 * It emits "edit" with a copy to edit and the original, which is NULL when the copy is to be added.
 */
#define PODIUM_TYPE_COMPONENT_LIST (podium_component_list_get_type ())
G_DECLARE_FINAL_TYPE (
    PodiumComponentList, podium_component_list, PODIUM, COMPONENT_LIST, AdwPreferencesGroup)

/* @empty_text says what to do while the store is empty. @undo may be NULL. */
PodiumComponentList *podium_component_list_new (GListStore *store,
                                                PodiumUndo *undo,
                                                const char *title,
                                                const char *empty_text);
