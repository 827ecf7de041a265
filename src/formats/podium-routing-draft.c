#include "formats/podium-routing-draft.h"

#include "base/podium-error.h"
#include "formats/podium-limits.h"

#include <glib/gi18n.h>
#include <math.h>

#define draft_fail(draft, error, code, ...)                                                        \
  podium_fail_at (error, PODIUM_ERROR_##code, (draft)->file, 0, __VA_ARGS__)

/* After the first, in the order of PodiumRounding. */
const PodiumChoice podium_rounding_choices[] = {
  { "file", N_ ("As the file declares") },
  { "nint", N_ ("Nearest whole number") },
  { "exact", N_ ("Not rounded") },
  { "trunc1", N_ ("Cut to one decimal") },
  { "ceil", N_ ("Rounded up") },
  { "floor", N_ ("Rounded down") },
  { NULL },
};

gboolean
podium_rounding_from_id (const char *id, PodiumRounding *rounding)
{
  int position = podium_choice_find (podium_rounding_choices, id);

  if (position > 0)
    *rounding = position - 1;
  return position > 0;
}

PodiumRounding
podium_routing_get_usual_rounding (const PodiumRouting *routing)
{
  return routing->due != NULL ? PODIUM_ROUNDING_TRUNC1 : PODIUM_ROUNDING_NINT;
}

gboolean
podium_routing_is_too_small_to_round (const PodiumRouting *routing)
{
  const double *axes[] = { routing->x, routing->y, routing->z };
  gboolean fractional = FALSE;
  double extent = 0;

  for (guint axis = 0; axis < G_N_ELEMENTS (axes) && axes[axis] != NULL; axis++)
    {
      double low = INFINITY;
      double high = -INFINITY;

      for (int i = 0; i < routing->n_nodes; i++)
        {
          low = MIN (low, axes[axis][i]);
          high = MAX (high, axes[axis][i]);
          fractional = fractional || axes[axis][i] != floor (axes[axis][i]);
        }
      extent = MAX (extent, high - low);
    }
  /* Nodes spread over a square lie about extent / sqrt(n) apart. */
  return fractional && extent < sqrt (routing->n_nodes);
}

PodiumRoutingDraft
podium_routing_draft_start (const char *file)
{
  return (PodiumRoutingDraft){ .routing.max_route_length = INFINITY, .file = file };
}

void
podium_routing_draft_clear (PodiumRoutingDraft *draft)
{
  podium_routing_clear (&draft->routing);
}

gboolean
podium_routing_draft_set_size (
    PodiumRoutingDraft *draft, gint64 n_nodes, int first_id, guint line, GError **error)
{
  PodiumRouting *routing = &draft->routing;

  if (n_nodes < 2)
    return podium_fail_at (error, PODIUM_ERROR_INVALID, draft->file, line,
                           _ ("An instance needs at least two nodes"));
  if (n_nodes > PODIUM_MAX_NODES)
    return podium_fail_at (error, PODIUM_ERROR_LIMIT, draft->file, line,
                           _ ("The number of nodes, %.0f, is past the limit of %d"),
                           (double) n_nodes, PODIUM_MAX_NODES);
  if (routing->metric == PODIUM_METRIC_EXPLICIT && n_nodes > PODIUM_MAX_MATRIX_NODES)
    return podium_fail_at (error, PODIUM_ERROR_LIMIT, draft->file, line,
                           _ ("The number of nodes, %.0f, is past the limit of %d for a matrix"),
                           (double) n_nodes, PODIUM_MAX_MATRIX_NODES);
  routing->n_nodes = (int) n_nodes;
  routing->file_ids = g_new (int, n_nodes);
  for (int i = 0; i < n_nodes; i++)
    routing->file_ids[i] = first_id + i;
  return TRUE;
}

static void
move_to_front (gpointer array, gsize element_size, int position)
{
  g_autofree char *moved = NULL;

  if (array == NULL || position == 0)
    return;
  moved = g_memdup2 ((char *) array + position * element_size, element_size);
  memmove ((char *) array + element_size, array, position * element_size);
  memcpy (array, moved, element_size);
}

static void
move_depot_to_front (PodiumRouting *routing, int depot)
{
  double *columns[] = { routing->x,       routing->y,     routing->z,
                        routing->service, routing->ready, routing->due };
  gsize n = routing->n_nodes;

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    move_to_front (columns[i], sizeof (double), depot);
  move_to_front (routing->demand, sizeof (gint64), depot);
  move_to_front (routing->file_ids, sizeof (int), depot);
  move_to_front (routing->matrix, n * sizeof (double), depot);
  for (gsize row = 0; row < n && routing->matrix != NULL; row++)
    move_to_front (routing->matrix + row * n, sizeof (double), depot);
}

static gboolean
finish_matrix (PodiumRoutingDraft *draft, GError **error)
{
  PodiumRouting *routing = &draft->routing;
  gsize n = routing->n_nodes;

  routing->symmetric = TRUE;
  for (gsize from = 0; from < n && routing->matrix != NULL; from++)
    {
      routing->matrix[from * n + from] = 0;
      for (gsize to = 0; to < n; to++)
        {
          double distance = routing->matrix[from * n + to];

          if (distance < 0 || distance > PODIUM_MAX_MAGNITUDE)
            return draft_fail (draft, error, INVALID,
                               _ ("The distance from node %d to node %d is not between 0 and %g"),
                               routing->file_ids[from], routing->file_ids[to],
                               PODIUM_MAX_MAGNITUDE);
          if (routing->symmetric && to < from && distance != routing->matrix[to * n + from])
            routing->symmetric = FALSE;
        }
    }
  return TRUE;
}

static gboolean
check_node (const PodiumRoutingDraft *draft, int node, GError **error)
{
  const PodiumRouting *routing = &draft->routing;
  const double *columns[] = { routing->x,       routing->y,     routing->z,
                              routing->service, routing->ready, routing->due };
  int id = routing->file_ids[node];

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    if (columns[i] != NULL && fabs (columns[i][node]) > PODIUM_MAX_MAGNITUDE)
      return draft_fail (draft, error, LIMIT, _ ("Node %d has a number past the limit of %g"), id,
                         PODIUM_MAX_MAGNITUDE);
  if (routing->demand != NULL && routing->demand[node] < 0)
    return draft_fail (draft, error, UNSUPPORTED,
                       _ ("Node %d has a negative demand, and Podium does not model pickups"), id);
  if (routing->demand != NULL && routing->demand[node] > routing->capacity)
    return draft_fail (draft, error, INVALID,
                       _ ("The demand of node %d, %.0f, exceeds the capacity of %.0f"), id,
                       (double) routing->demand[node], (double) routing->capacity);
  if (routing->service != NULL && routing->service[node] < 0)
    return draft_fail (draft, error, INVALID, _ ("Node %d has a negative service time"), id);
  if (routing->due != NULL && routing->due[node] < routing->ready[node])
    return draft_fail (draft, error, INVALID,
                       _ ("The time window of node %d closes before it opens"), id);
  return TRUE;
}

static gboolean
check_fleet (const PodiumRoutingDraft *draft, GError **error)
{
  const PodiumRouting *routing = &draft->routing;
  double total = 0;

  if (routing->capacity <= 0)
    return draft_fail (draft, error, INVALID, _ ("The capacity must be above zero"));
  if (routing->max_route_length <= 0)
    return draft_fail (draft, error, INVALID, _ ("The limit on route length must be above zero"));
  if (routing->demand[0] != 0)
    return draft_fail (draft, error, UNSUPPORTED,
                       _ ("The depot, node %d, has a demand, which Podium does not model"),
                       routing->file_ids[0]);
  if (routing->service != NULL && routing->service[0] != 0)
    return draft_fail (draft, error, UNSUPPORTED,
                       _ ("The depot, node %d, has a service time, which Podium does not model"),
                       routing->file_ids[0]);
  for (int i = 0; i < routing->n_nodes; i++)
    total += (double) routing->demand[i];
  return total <= PODIUM_MAX_MAGNITUDE
         || draft_fail (draft, error, LIMIT, _ ("The total demand is past the limit of %g"),
                        PODIUM_MAX_MAGNITUDE);
}

static gboolean
choose_rounding (PodiumRoutingDraft *draft, const char *requested, GError **error)
{
  PodiumRouting *routing = &draft->routing;

  if (routing->metric > PODIUM_METRIC_MAXIMUM)
    {
      routing->rounding = PODIUM_ROUNDING_NINT;
      return TRUE;
    }
  if (requested != NULL && podium_rounding_from_id (requested, &routing->rounding))
    return TRUE;
  if (draft->rounding_unknown)
    return draft_fail (draft, error, AMBIGUOUS,
                       _ ("The file rounds distances to a number of decimals that Podium does not "
                          "offer. Choose a rounding, such as “exact”"));
  if (draft->rounding_declared)
    return TRUE;
  routing->rounding = podium_routing_get_usual_rounding (routing);
  return !podium_routing_is_too_small_to_round (routing)
         || draft_fail (draft, error, AMBIGUOUS,
                        _ ("The nodes lie so close together that the usual rounding would turn "
                           "most distances into 0 or 1. Choose a rounding: “exact” keeps them, and "
                           "“nint” follows TSPLIB"));
}

static void
drop_empty_service (PodiumRouting *routing)
{
  for (int i = 0; i < routing->n_nodes && routing->service != NULL; i++)
    if (routing->service[i] != 0)
      return;
  g_clear_pointer (&routing->service, g_free);
}

PodiumInstance *
podium_routing_draft_finish (PodiumRoutingDraft *draft,
                             const char *name,
                             const PodiumReadOptions *options,
                             GError **error)
{
  PodiumRouting *routing = &draft->routing;

  move_depot_to_front (routing, draft->depot);
  if (!finish_matrix (draft, error) || (routing->demand != NULL && !check_fleet (draft, error)))
    return NULL;
  for (int node = 0; node < routing->n_nodes; node++)
    if (!check_node (draft, node, error))
      return NULL;
  if (!choose_rounding (draft, options->rounding, error))
    return NULL;

  drop_empty_service (routing);
  if (routing->demand == NULL)
    routing->max_vehicles = 1;
  else if (options->free_fleet)
    routing->max_vehicles = 0;
  return podium_routing_instance_new_take (name, routing);
}
