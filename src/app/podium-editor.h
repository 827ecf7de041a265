#pragma once

#include "app/podium-form.h"

#include <adwaita.h>

/* A dialog that edits a draft of a named component. Cancel drops the draft. Accepting, which needs
 * a name that no other item of the store has, puts it in the place of the original or at the end,
 * and first emits "accepted" with the draft and the original. */
#define PODIUM_TYPE_EDITOR (podium_editor_get_type ())
G_DECLARE_FINAL_TYPE (PodiumEditor, podium_editor, PODIUM, EDITOR, AdwWindow)

/* @original is NULL to add the draft. Present the dialog yourself. */
PodiumEditor *podium_editor_new (
    gpointer widget, const char *title, GListStore *store, gpointer draft, gpointer original);
/* The first group, which starts with a row for the name. */
PodiumForm *podium_editor_get_form (PodiumEditor *self);
/* @group is an AdwPreferencesGroup. */
void podium_editor_add (PodiumEditor *self, gpointer group);

/* Numbers the name of @component if an item of @store has it already. */
void podium_make_name_unique (gpointer component, GListStore *store);
