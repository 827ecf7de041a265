#pragma once

#include "formats/podium-formats.h"
#include "problems/routing/podium-routing-instance.h"

/* A routing instance as a reader finds it, with its nodes in file order. What all formats share
 * happens when it is finished: conventions, sanity checks, and moving the depot to the front. */
typedef struct
{
  PodiumRouting routing;
  const char *file;
  int depot;
  int n_matrix_rows;          /* for a reader that gets them one by one */
  gboolean rounding_declared; /* otherwise the family's usual rounding applies */
  gboolean rounding_unknown;  /* the file declares one that Podium does not have */
} PodiumRoutingDraft;

PodiumRoutingDraft podium_routing_draft_start (const char *file);
void podium_routing_draft_clear (PodiumRoutingDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PodiumRoutingDraft, podium_routing_draft_clear)

/* Sets the number of nodes, and numbers them from @first_id. Errors point at @line. */
gboolean podium_routing_draft_set_size (
    PodiumRoutingDraft *draft, gint64 n_nodes, int first_id, guint line, GError **error);

PodiumInstance *podium_routing_draft_finish (PodiumRoutingDraft *draft,
                                             const char *name,
                                             const PodiumReadOptions *options,
                                             GError **error);

/* Between ids of podium_rounding_choices and roundings. FALSE for "file" and for unknown ids. */
gboolean podium_rounding_from_id (const char *id, PodiumRounding *rounding);

/* What a file that says only EUC_2D means. */
PodiumRounding podium_routing_get_usual_rounding (const PodiumRouting *routing);
/* Whether the nodes lie so close that rounding would make most short edges 0 or 1. */
gboolean podium_routing_is_too_small_to_round (const PodiumRouting *routing);
