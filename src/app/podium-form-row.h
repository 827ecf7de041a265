#pragma once

#include "report/podium-view.h"

#include <adwaita.h>

/* A row that edits one parameter of a component, and follows changes made elsewhere. Valid input
 * is set at once; for anything else the row says what is wrong, and the earlier value stays. */
#define PODIUM_TYPE_FORM_ROW (podium_form_row_get_type ())
G_DECLARE_FINAL_TYPE (PodiumFormRow, podium_form_row, PODIUM, FORM_ROW, AdwActionRow)

/* @name is a parameter of @component, or "name". */
PodiumFormRow *podium_form_row_new (gpointer component, const char *name);
const char *podium_form_row_get_name (PodiumFormRow *self);

/* Makes a text or a list of words a choice among these. */
void podium_form_row_set_choices (PodiumFormRow *self, const PodiumChoices *choices);
/* What an empty text or list stands for, such as "All sets". */
void podium_form_row_set_placeholder (PodiumFormRow *self, const char *text);
/* For narrow panes: the explanation becomes a tooltip, and the control is shorter. */
void podium_form_row_set_compact (PodiumFormRow *self);
/* Replaces the parameter's own texts. @summary must outlive the row, as a translated literal does.
 */
void podium_form_row_set_texts (PodiumFormRow *self, const char *title, const char *summary);
