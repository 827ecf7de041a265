#pragma once

#include "app/podium-form-row.h"

/* A group with a row for each parameter of a component. Its title and description are markup. */
#define PODIUM_TYPE_FORM (podium_form_get_type ())
G_DECLARE_FINAL_TYPE (PodiumForm, podium_form, PODIUM, FORM, AdwPreferencesGroup)

/* @component may be NULL. */
PodiumForm *podium_form_new (gpointer component);
/* Replaces all rows. */
void podium_form_set_component (PodiumForm *self, gpointer component);
/* Adds one row, for a form of chosen parameters or of several components. */
PodiumFormRow *podium_form_add (PodiumForm *self, gpointer component, const char *name);
/* Adds a row for each parameter that has none yet. */
void podium_form_add_rest (PodiumForm *self, gpointer component);

/* The row of a parameter, to hide it or give it choices; NULL if there is none. */
PodiumFormRow *podium_form_get_row (PodiumForm *self, const char *name);
/* Makes the rows added from now on compact. */
void podium_form_set_compact (PodiumForm *self);

/* Whether every row below @widget holds valid input. If not, the first that does not gets the
 * focus. */
gboolean podium_form_check (GtkWidget *widget);
