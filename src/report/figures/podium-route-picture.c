#include "report/figures/podium-route-picture.h"

#include "report/podium-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define PADDING 6.0
/* cairo's time grows faster than the length of a path, so long ones are drawn in pieces. */
#define PIECE 128
/* Above this many visible nodes, dots are squares, which are much quicker to fill. */
#define MAX_ROUND_DOTS 5000
/* Above this many routes, the trips to and from the depot would hide everything else. */
#define MAX_PLAIN_ROUTES 12

struct _PodiumRoutePicture
{
  PodiumFigure parent_instance;
  PodiumRoutingInstance *instance;
  const PodiumRouting *routing;
  PodiumSolution *solution;
  PodiumViewport viewport;
  double *x; /* from the top left corner */
  double *y;
  double width;
  double height;
};

G_DEFINE_FINAL_TYPE (PodiumRoutePicture, podium_route_picture, PODIUM_TYPE_FIGURE)

/* Where the nodes lie on one canvas. */
typedef struct
{
  PodiumCanvas *canvas;
  double height;
  double *x;
  double *y;
  int n_visible;
  double radius;
  int n_pending; /* parts of the current path */
} Map;

static double
get_residual (PodiumRoutePicture *self, int a, int b)
{
  double distance = (podium_routing_get_distance (self->routing, a, b)
                     + podium_routing_get_distance (self->routing, b, a))
                    / 2;
  double along = self->x[a] - self->x[b];

  return a == b ? 0 : MAX (distance * distance - along * along, 0);
}

static int
find_farthest (PodiumRoutePicture *self, int from)
{
  int farthest = from;
  double longest = 0;

  for (int node = 0; node < self->routing->n_nodes; node++)
    {
      double residual = get_residual (self, from, node);

      if (residual > longest)
        {
          longest = residual;
          farthest = node;
        }
    }
  return farthest;
}

/* One step of FastMap (Faloutsos and Lin, 1995): projects every node on the line between two
 * distant ones, using what the x axis has not explained yet. */
static double *
project (PodiumRoutePicture *self)
{
  double *positions = g_new0 (double, self->routing->n_nodes);
  int a = find_farthest (self, find_farthest (self, 0));
  int b = find_farthest (self, a);
  double span = get_residual (self, a, b);

  for (int node = 0; node < self->routing->n_nodes && span > 0; node++)
    positions[node] =
        (get_residual (self, a, node) + span - get_residual (self, b, node)) / (2 * sqrt (span));
  return positions;
}

static double
move_to_origin (double *positions, int count)
{
  double low = INFINITY;
  double high = -INFINITY;

  for (int i = 0; i < count; i++)
    {
      low = MIN (low, positions[i]);
      high = MAX (high, positions[i]);
    }
  for (int i = 0; i < count; i++)
    positions[i] -= low;
  return high - low;
}

static void
place_nodes (PodiumRoutePicture *self)
{
  const PodiumRouting *routing = self->routing;
  /* Geographic coordinates give the latitude first. */
  gboolean swap = routing->metric == PODIUM_METRIC_GEO;

  self->x = g_new0 (double, routing->n_nodes);
  if (routing->x == NULL)
    {
      double *first = project (self);

      g_free (self->x);
      self->x = first;
      self->y = project (self);
    }
  else
    {
      self->y = g_new (double, routing->n_nodes);
      for (int node = 0; node < routing->n_nodes; node++)
        {
          self->x[node] = swap ? routing->y[node] : routing->x[node];
          self->y[node] = -(swap ? routing->x[node] : routing->y[node]);
        }
    }
  self->width = move_to_origin (self->x, routing->n_nodes);
  self->height = move_to_origin (self->y, routing->n_nodes);
}

static gboolean
is_visible (const Map *map, int a, int b)
{
  return MAX (map->x[a], map->x[b]) > -PADDING && MAX (map->y[a], map->y[b]) > -PADDING
         && MIN (map->x[a], map->x[b]) < map->canvas->width + PADDING
         && MIN (map->y[a], map->y[b]) < map->height + PADDING;
}

static void
fit_map (PodiumRoutePicture *self, Map *map)
{
  const PodiumViewport *view = &self->viewport;
  double width = map->canvas->width;
  double tiny = MAX (MAX (self->width, self->height) * 1e-9, G_MINFLOAT);
  double scale = MIN ((width - 2 * PADDING) / MAX (self->width, tiny),
                      (map->height - 2 * PADDING) / MAX (self->height, tiny));

  for (int node = 0; node < self->routing->n_nodes; node++)
    {
      double x = width / 2 + (self->x[node] - self->width / 2) * scale;
      double y = map->height / 2 + (self->y[node] - self->height / 2) * scale;

      map->x[node] = podium_viewport_place (view->zoom, view->x, x, width);
      map->y[node] = podium_viewport_place (view->zoom, view->y, y, map->height);
      map->n_visible += is_visible (map, node, node);
    }
  map->radius = CLAMP (0.11 * sqrt (width * map->height / MAX (map->n_visible, 1)), 0.3, 2.2);
}

static void
flush (Map *map, void (*paint) (cairo_t *cr))
{
  paint (map->canvas->cr);
  map->n_pending = 0;
}

static void
add_edge (Map *map, int from, int to)
{
  if (!is_visible (map, from, to))
    return;
  cairo_move_to (map->canvas->cr, map->x[from], map->y[from]);
  cairo_line_to (map->canvas->cr, map->x[to], map->y[to]);
  if (++map->n_pending == PIECE)
    flush (map, cairo_stroke);
}

static void
add_dot (Map *map, int node, int route)
{
  cairo_t *cr = map->canvas->cr;
  double radius = map->radius;

  if (!is_visible (map, node, node))
    return;
  podium_canvas_add_spot (map->canvas, map->x[node], map->y[node], node, route, -1);
  cairo_new_sub_path (cr);
  if (map->n_visible > MAX_ROUND_DOTS)
    cairo_rectangle (cr, map->x[node] - radius, map->y[node] - radius, 2 * radius, 2 * radius);
  else
    cairo_arc (cr, map->x[node], map->y[node], radius, 0, 2 * G_PI);
  if (++map->n_pending == PIECE)
    flush (map, cairo_fill);
}

static void
draw_depot_trips (const PodiumSolution *solution, Map *map)
{
  double opacity =
      solution->n_groups > MAX_PLAIN_ROUTES ? MAX (1.5 / sqrt (solution->n_groups), 0.04) : 1;

  for (int route = 0; route < solution->n_groups; route++)
    if (solution->starts[route] < solution->starts[route + 1])
      {
        podium_canvas_set_ink (map->canvas, route, opacity);
        add_edge (map, 0, solution->members[solution->starts[route]]);
        add_edge (map, solution->members[solution->starts[route + 1] - 1], 0);
        flush (map, cairo_stroke);
      }
}

static void
draw_routes (const PodiumSolution *solution, Map *map)
{
  cairo_set_line_width (map->canvas->cr, CLAMP (0.55 * map->radius, 0.35, 1.1));
  draw_depot_trips (solution, map);
  for (int route = 0; route < solution->n_groups; route++)
    {
      podium_canvas_set_ink (map->canvas, route, 1);
      for (int i = solution->starts[route] + 1; i < solution->starts[route + 1]; i++)
        add_edge (map, solution->members[i - 1], solution->members[i]);
      flush (map, cairo_stroke);
      for (int i = solution->starts[route]; i < solution->starts[route + 1]; i++)
        add_dot (map, solution->members[i], route);
      flush (map, cairo_fill);
    }
}

static void
draw_depot (Map *map)
{
  podium_canvas_set_ink (map->canvas, PODIUM_INK_PAPER, 1);
  podium_canvas_marker (map->canvas, 1, map->x[0], map->y[0], 4.6);
  podium_canvas_set_ink (map->canvas, PODIUM_INK_TEXT, 1);
  podium_canvas_marker (map->canvas, 1, map->x[0], map->y[0], 3.6);
  podium_canvas_add_spot (map->canvas, map->x[0], map->y[0], 0, -1, -1);
}

static double
podium_route_picture_draw (PodiumFigure *figure, PodiumCanvas *canvas)
{
  PodiumRoutePicture *self = PODIUM_ROUTE_PICTURE (figure);
  const PodiumRouting *routing = self->routing;
  g_autofree double *x = g_new (double, routing->n_nodes);
  g_autofree double *y = g_new (double, routing->n_nodes);
  double shape = self->width > 0 ? CLAMP (self->height / self->width, 0.3, 1.3) : 1;
  Map map = { canvas, canvas->height > 0 ? canvas->height : canvas->width * shape, x, y };

  if (podium_canvas_is_blind (canvas))
    return map.height;
  fit_map (self, &map);
  if (self->solution != NULL)
    draw_routes (self->solution, &map);

  podium_canvas_set_ink (canvas, 0, 1);
  for (int node = 1; node < routing->n_nodes && self->solution == NULL; node++)
    add_dot (&map, node, -1);
  if (routing->demand == NULL)
    add_dot (&map, 0, -1);
  flush (&map, cairo_fill);
  if (routing->demand != NULL)
    draw_depot (&map);
  if (routing->x == NULL)
    {
      podium_canvas_set_ink (canvas, PODIUM_INK_MUTED, 1);
      podium_canvas_text (canvas, _ ("Positions estimated from the distances"), PADDING,
                          map.height - PADDING, canvas->width - PADDING, PODIUM_TEXT_START);
    }
  return map.height;
}

static void G_GNUC_PRINTF (2, 3) add_line (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

/* Follows the vehicle from the depot to @node. */
static void
describe_visit (PodiumRoutePicture *self, int node, int route, GString *text)
{
  const PodiumRouting *routing = self->routing;
  const int *stops = self->solution->members + self->solution->starts[route];
  int n_stops = self->solution->starts[route + 1] - self->solution->starts[route];
  double leaving = routing->ready != NULL ? routing->ready[0] : 0;
  double arrival = 0;
  double load = 0;
  int n_done = 0;

  for (int at = 0; at != node; at = stops[n_done++])
    {
      int next = stops[n_done];

      arrival = leaving + podium_routing_get_distance (routing, at, next);
      leaving = MAX (arrival, routing->ready != NULL ? routing->ready[next] : 0)
                + (routing->service != NULL ? routing->service[next] : 0);
      load += routing->demand != NULL ? (double) routing->demand[next] : 0;
    }
  if (routing->demand == NULL)
    {
      add_line (text, _ ("Stop %d of %d, after a distance of %s"), n_done, n_stops,
                podium_number_cost (arrival).text);
      return;
    }
  add_line (text, _ ("Route %d, stop %d of %d"), route + 1, n_done, n_stops);
  add_line (text, _ ("Load so far: %s of %s"), podium_number_cost (load).text,
            podium_number_cost ((double) routing->capacity).text);
  if (routing->ready != NULL)
    add_line (text, _ ("Arrives at %s, leaves at %s"), podium_number_cost (arrival).text,
              podium_number_cost (leaving).text);
}

static char *
podium_route_picture_describe (PodiumFigure *figure, const PodiumHit *hit)
{
  PodiumRoutePicture *self = PODIUM_ROUTE_PICTURE (figure);
  const PodiumRouting *routing = self->routing;
  GString *text = g_string_new (NULL);
  int node = hit->item;
  int id = routing->file_ids != NULL ? routing->file_ids[node] : node + 1;

  if (routing->demand == NULL)
    add_line (text, _ ("City %d"), id);
  else if (node == 0)
    add_line (text, _ ("Depot; each vehicle carries %s"),
              podium_number_cost ((double) routing->capacity).text);
  else
    add_line (text, _ ("Customer %d, demand %s"), id,
              podium_number_cost ((double) routing->demand[node]).text);
  if (routing->ready != NULL)
    add_line (text, _ ("Open from %s to %s"), podium_number_cost (routing->ready[node]).text,
              podium_number_cost (routing->due[node]).text);
  if (hit->part >= 0)
    describe_visit (self, node, hit->part, text);
  return g_string_free (text, FALSE);
}

static void
podium_route_picture_finalize (GObject *object)
{
  PodiumRoutePicture *self = PODIUM_ROUTE_PICTURE (object);

  g_object_unref (self->instance);
  g_clear_pointer (&self->solution, podium_solution_unref);
  g_free (self->x);
  g_free (self->y);
  G_OBJECT_CLASS (podium_route_picture_parent_class)->finalize (object);
}

static void
podium_route_picture_class_init (PodiumRoutePictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_route_picture_finalize;
  PODIUM_FIGURE_CLASS (klass)->draw = podium_route_picture_draw;
  PODIUM_FIGURE_CLASS (klass)->describe = podium_route_picture_describe;
}

static void
podium_route_picture_init (PodiumRoutePicture *self)
{
}

PodiumFigure *
podium_route_picture_new (PodiumRoutingInstance *instance,
                          PodiumSolution *solution,
                          PodiumViewport viewport)
{
  PodiumRoutePicture *self = g_object_new (PODIUM_TYPE_ROUTE_PICTURE, NULL);

  self->instance = g_object_ref (instance);
  self->routing = podium_routing_instance_get_data (instance);
  self->viewport = viewport;
  if (podium_picture_can_show (solution, self->routing->n_nodes))
    self->solution = podium_solution_ref (solution);
  place_nodes (self);
  return PODIUM_FIGURE (self);
}
