#include "formats/podium-readers.h"
#include "formats/podium-tsplib.h"

#include <math.h>

static void
append_setting (GString *text, const char *key, double value)
{
  g_string_append (text, key);
  podium_append_number (text, " : ", value);
  g_string_append_c (text, '\n');
}

/* @columns ends with NULL. */
static void
append_section (GString *text, const char *key, int n_nodes, const double *const *columns)
{
  g_string_append (text, key);
  for (int node = 0; node < n_nodes; node++)
    {
      podium_append_number (text, "\n", node + 1);
      for (int i = 0; columns[i] != NULL; i++)
        podium_append_number (text, " ", columns[i][node]);
    }
  g_string_append_c (text, '\n');
}

/* Standard names come first, so that other programs read the file. ROUNDING is Podium's own key
 * for what they cannot say. */
static void
append_metric (GString *text, PodiumInstance *instance, const PodiumRouting *routing)
{
  const PodiumTsplibWeightType *best = podium_tsplib_weight_types;
  int n_axes = routing->z != NULL && routing->matrix == NULL ? 3 : 2;

  for (const PodiumTsplibWeightType *type = best; type->name != NULL; type++)
    if (type->metric == routing->metric && type->n_axes == n_axes
        && (!type->declares_rounding || type->rounding == routing->rounding))
      best = type;
  g_string_append_printf (text, "EDGE_WEIGHT_TYPE : %s\n", best->name);

  if (routing->metric == PODIUM_METRIC_EXPLICIT)
    g_string_append (text, "EDGE_WEIGHT_FORMAT : FULL_MATRIX\n");
  else if (routing->metric <= PODIUM_METRIC_MAXIMUM && !best->declares_rounding
           && (routing->rounding != podium_routing_get_usual_rounding (routing)
               || podium_routing_is_too_small_to_round (routing)))
    g_string_append_printf (text, "ROUNDING : %s\n", podium_instance_get_convention (instance));
}

static gboolean
has_one_service_time (const PodiumRouting *routing)
{
  for (int i = 2; i < routing->n_nodes; i++)
    if (routing->service[i] != routing->service[1])
      return FALSE;
  return TRUE;
}

static void
append_fleet (GString *text, const PodiumRouting *routing)
{
  append_setting (text, "CAPACITY", (double) routing->capacity);
  if (routing->max_vehicles > 0)
    append_setting (text, "VEHICLES", routing->max_vehicles);
  if (isfinite (routing->max_route_length))
    append_setting (text, "DISTANCE", routing->max_route_length);
  if (routing->service != NULL && has_one_service_time (routing))
    append_setting (text, "SERVICE_TIME", routing->service[1]);
}

static void
append_matrix (GString *text, const PodiumRouting *routing)
{
  gsize n = routing->n_nodes;

  g_string_append (text, "EDGE_WEIGHT_SECTION");
  for (gsize i = 0; i < n * n; i++)
    podium_append_number (text, i % n == 0 ? "\n" : " ", routing->matrix[i]);
  g_string_append_c (text, '\n');
}

static void
append_customers (GString *text, const PodiumRouting *routing)
{
  int n = routing->n_nodes;
  g_autofree double *demand = g_new (double, n);

  for (int i = 0; i < n; i++)
    demand[i] = (double) routing->demand[i];
  append_section (text, "DEMAND_SECTION", n, (const double *[]){ demand, NULL });
  if (routing->due != NULL)
    append_section (text, "TIME_WINDOW_SECTION", n,
                    (const double *[]){ routing->ready, routing->due, NULL });
  if (routing->service != NULL && !has_one_service_time (routing))
    append_section (text, "SERVICE_TIME_SECTION", n, (const double *[]){ routing->service, NULL });
  g_string_append (text, "DEPOT_SECTION\n1\n-1\n");
}

static const char *
get_type_name (const PodiumRouting *routing)
{
  if (routing->demand == NULL)
    return routing->matrix == NULL || routing->symmetric ? "TSP" : "ATSP";
  return routing->due != NULL ? "VRPTW" : "CVRP";
}

void
podium_tsplib_write (GString *text, PodiumInstance *instance)
{
  const PodiumRouting *routing =
      podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance));
  gboolean has_matrix = routing->matrix != NULL;

  /* Some readers take the first three lines for NAME, COMMENT and TYPE without looking. */
  podium_append_name (text, instance);
  g_string_append_printf (text, "COMMENT : Written by Podium\nTYPE : %s\nDIMENSION : %d\n",
                          get_type_name (routing), routing->n_nodes);
  append_metric (text, instance, routing);
  if (has_matrix && routing->x != NULL)
    g_string_append (text, "DISPLAY_DATA_TYPE : TWOD_DISPLAY\n");
  if (routing->demand != NULL)
    append_fleet (text, routing);

  if (has_matrix)
    append_matrix (text, routing);
  if (routing->x != NULL)
    append_section (
        text, has_matrix ? "DISPLAY_DATA_SECTION" : "NODE_COORD_SECTION", routing->n_nodes,
        (const double *[]){ routing->x, routing->y, has_matrix ? NULL : routing->z, NULL });
  if (routing->demand != NULL)
    append_customers (text, routing);
  g_string_append (text, "EOF\n");
}
