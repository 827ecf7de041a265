#pragma once

#include "exchange/podium-exchange.h"

/* What Podium needs of an ASlib description.txt. */
typedef struct
{
  char *name;    /* NULL when it has none */
  char *measure; /* the primary one */
  PodiumDirection direction;
  gboolean is_runtime;
  double cutoff;     /* 0 when it has none */
  GHashTable *steps; /* from a feature's name to its step's */
} PodiumAslibDescription;

/* Reads the YAML form and the older one of "key: a, b, c" lines. */
PodiumAslibDescription *
podium_aslib_description_parse (GBytes *bytes, const char *file_name, GError **error);
void podium_aslib_description_free (PodiumAslibDescription *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumAslibDescription, podium_aslib_description_free)
