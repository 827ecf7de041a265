#pragma once

#include "base/podium-parameter.h"

/* Something that users choose by id and configure through parameters: a solver, a selector, a
 * generator, an analysis, a view of results. A subclass fills in the three texts and binds each
 * parameter to a field of its instance struct; it needs no property code of its own.
 *
 * Every component also has the property "name", empty by default, which tells two of one kind
 * apart. It is not a parameter, since it decides no result. */
#define PODIUM_TYPE_COMPONENT (podium_component_get_type ())
G_DECLARE_DERIVABLE_TYPE (PodiumComponent, podium_component, PODIUM, COMPONENT, GObject)

struct _PodiumComponentClass
{
  GObjectClass parent_class;
  const char *id;
  const char *title;   /* marked with N_() */
  const char *summary; /* one line, marked with N_() */
};

/* A registry is a static array of these that ends with NULL. */
typedef GType (*PodiumTypeFunc) (void);

/* Defines one from a list in the generated src/podium-components.h. */
#define PODIUM_DECLARE_TYPE_FUNC(name) GType podium_##name##_get_type (void);
#define PODIUM_NAME_TYPE_FUNC(name) podium_##name##_get_type,
#define PODIUM_DEFINE_REGISTRY(registry, LIST)                                                     \
  LIST (PODIUM_DECLARE_TYPE_FUNC)                                                                  \
  const PodiumTypeFunc registry[] = { LIST (PODIUM_NAME_TYPE_FUNC) NULL }

void podium_component_class_describe (gpointer klass,
                                      const char *id,
                                      const char *title,
                                      const char *summary);
/* The field at @offset is a gboolean, int, double, char * or GStrv. The last two are never NULL
 * (give strings a default) and are freed with the object. */
void podium_component_class_add_parameter (gpointer klass, glong offset, GParamSpec *parameter);

/* @self is any PodiumComponent. */
const char *podium_component_get_id (gpointer self);
const char *podium_component_get_title (gpointer self);
const char *podium_component_get_summary (gpointer self);
/* The name or else the id: what files and tables call it. */
const char *podium_component_get_label (gpointer self);

/* Borrowed GParamSpecs, in the order they were added, inherited ones first. */
GPtrArray *podium_component_list_parameters (gpointer self);
/* Sets a parameter, or "name", from its written form. */
gboolean podium_component_set (gpointer self, const char *name, const char *text, GError **error);
char *podium_component_dup_text (gpointer self, GParamSpec *parameter);
gboolean podium_component_is_default (gpointer self, GParamSpec *parameter);
/* The id and the parameters that differ from their defaults: what decides its behaviour. */
char *podium_component_dup_key (gpointer self);
/* A new object with the same name and parameters. */
gpointer podium_component_copy (gpointer self);

/* One new component of each type, with its defaults. */
GListModel *podium_registry_list (const PodiumTypeFunc *registry);
/* A new component, or an error that lists the known ids. */
gpointer podium_registry_create (const PodiumTypeFunc *registry, const char *id, GError **error);
