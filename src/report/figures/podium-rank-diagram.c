#include "report/figures/podium-rank-diagram.h"

#include "report/podium-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define GAP 3.0
#define ARM 20.0 /* beyond the axis, where the rank is written */
#define BAR_PITCH 4.5
#define NAME_PITCH 12.5
#define MAX_TWO_SIDED_SHARE 0.25 /* of the width, for a name */
#define MAX_NAME_SHARE 0.6
#define MIN_TICK_SPACING 14.0

typedef struct
{
  char *name;
  double rank;
  int reach;
} Competitor;

typedef struct
{
  double x;
  double y;
  double width;
  int first; /* the ranks at its ends */
  int last;
  int n_left; /* the best competitors, whose names stand on its left */
} Axis;

struct _PodiumRankDiagram
{
  PodiumFigure parent_instance;
  GArray *competitors;
};

G_DEFINE_FINAL_TYPE (PodiumRankDiagram, podium_rank_diagram, PODIUM_TYPE_FIGURE)

static const Competitor *
get_competitor (PodiumRankDiagram *self, int position)
{
  return &g_array_index (self->competitors, Competitor, position);
}

static double
get_x (Axis axis, double rank)
{
  return axis.x + (rank - axis.first) / (axis.last - axis.first) * axis.width;
}

static void
draw_axis (PodiumCanvas *canvas, Axis axis)
{
  int stride = (int) ceil (MIN_TICK_SPACING * (axis.last - axis.first) / MAX (axis.width, 1));

  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  podium_canvas_text (canvas, _ ("Mean rank"), axis.x + axis.width / 2, PODIUM_LINE_HEIGHT / 2, 0,
                      PODIUM_TEXT_CENTRE);
  podium_canvas_line (canvas, axis.x, axis.y, axis.x + axis.width, axis.y, 0.7);
  for (int rank = axis.first; rank <= axis.last; rank++)
    {
      double x = get_x (axis, rank);
      gboolean named = (rank - axis.first) % stride == 0;

      podium_canvas_line (canvas, x, axis.y, x, axis.y - (named ? GAP : GAP / 2), PODIUM_HAIRLINE);
      if (named)
        podium_canvas_text (canvas, podium_number_fixed (rank, 0).text, x,
                            axis.y - GAP - PODIUM_LINE_HEIGHT / 2, 0, PODIUM_TEXT_CENTRE);
    }
}

/* Whether its run is more than a part of the one before. */
static gboolean
starts_bar (PodiumRankDiagram *self, int position)
{
  int reach = get_competitor (self, position)->reach;

  return reach > position && (position == 0 || reach > get_competitor (self, position - 1)->reach);
}

static void
draw_competitor (PodiumRankDiagram *self, PodiumCanvas *canvas, Axis axis, int position, double top)
{
  const Competitor *competitor = get_competitor (self, position);
  int count = (int) self->competitors->len;
  gboolean left = position < axis.n_left;
  double y = top + (left ? position : count - 1 - position) * NAME_PITCH;
  double x = get_x (axis, competitor->rank);
  double end = left ? axis.x - ARM : axis.x + axis.width + ARM;
  double room = axis.x - ARM - GAP;

  podium_canvas_set_ink (canvas, PODIUM_INK_MUTED, 1);
  podium_canvas_line (canvas, x, axis.y, x, y, PODIUM_HAIRLINE);
  podium_canvas_line (canvas, x, y, end, y, PODIUM_HAIRLINE);
  podium_canvas_text (canvas, podium_number_fixed (competitor->rank, count < 10 ? 2 : 1).text, end,
                      y - PODIUM_FONT_SIZE / 2 - 0.5, 0, left ? 0 : PODIUM_TEXT_END);
  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  podium_canvas_text (canvas, competitor->name, left ? end - GAP : end + GAP, y, room,
                      left ? PODIUM_TEXT_END : 0);
  podium_canvas_add_hit (
      canvas, (PodiumRect){ left ? 0 : end - ARM, y - NAME_PITCH / 2, axis.x, NAME_PITCH },
      position, 0, -1);
}

/* Short names stand on both sides, as is usual; long ones would leave no room for the axis. */
static Axis
fit_axis (PodiumRankDiagram *self, PodiumCanvas *canvas)
{
  int count = (int) self->competitors->len;
  Axis axis = { .y = 2 * PODIUM_LINE_HEIGHT + GAP, .first = count };
  double widest = 0;
  gboolean two_sided;

  for (int i = 0; i < count; i++)
    {
      const Competitor *competitor = get_competitor (self, i);

      widest = fmax (widest, podium_canvas_measure (canvas, competitor->name, 0));
      axis.first = MIN (axis.first, (int) floor (competitor->rank));
      axis.last = MAX (axis.last, (int) ceil (competitor->rank));
    }
  two_sided = widest <= MAX_TWO_SIDED_SHARE * canvas->width;
  axis.last = MAX (axis.last, axis.first + 1);
  axis.n_left = two_sided ? (count + 1) / 2 : count;
  axis.x = MIN (widest, MAX_NAME_SHARE * canvas->width) + GAP + ARM;
  axis.width = canvas->width - axis.x - (two_sided ? axis.x : MIN_TICK_SPACING / 2);
  return axis;
}

static double
podium_rank_diagram_draw (PodiumFigure *figure, PodiumCanvas *canvas)
{
  PodiumRankDiagram *self = PODIUM_RANK_DIAGRAM (figure);
  int count = (int) self->competitors->len;
  Axis axis = fit_axis (self, canvas);
  double top = axis.y + NAME_PITCH;
  double y = axis.y + 1;

  for (int i = 0; i < count; i++)
    top += starts_bar (self, i) ? BAR_PITCH : 0;
  draw_axis (canvas, axis);
  for (int i = 0; i < count; i++)
    draw_competitor (self, canvas, axis, i, top);

  podium_canvas_set_ink (canvas, 0, 1);
  for (int i = 0; i < count; i++)
    if (starts_bar (self, i))
      {
        const Competitor *first = get_competitor (self, i);

        y += BAR_PITCH;
        podium_canvas_line (canvas, get_x (axis, first->rank) - 2, y,
                            get_x (axis, get_competitor (self, first->reach)->rank) + 2, y, 2.4);
      }
  return top + (axis.n_left - 0.5) * NAME_PITCH;
}

static char *
podium_rank_diagram_describe (PodiumFigure *figure, const PodiumHit *hit)
{
  const Competitor *competitor = get_competitor (PODIUM_RANK_DIAGRAM (figure), hit->item);

  return g_strdup_printf ("%s\n%s: %s", competitor->name, _ ("Mean rank"),
                          podium_number_fixed (competitor->rank, 3).text);
}

static void
clear_competitor (gpointer competitor)
{
  g_free (((Competitor *) competitor)->name);
}

static void
podium_rank_diagram_finalize (GObject *object)
{
  g_array_unref (PODIUM_RANK_DIAGRAM (object)->competitors);
  G_OBJECT_CLASS (podium_rank_diagram_parent_class)->finalize (object);
}

static void
podium_rank_diagram_class_init (PodiumRankDiagramClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_rank_diagram_finalize;
  PODIUM_FIGURE_CLASS (klass)->draw = podium_rank_diagram_draw;
  PODIUM_FIGURE_CLASS (klass)->describe = podium_rank_diagram_describe;
}

static void
podium_rank_diagram_init (PodiumRankDiagram *self)
{
  self->competitors = g_array_new (FALSE, FALSE, sizeof (Competitor));
  g_array_set_clear_func (self->competitors, clear_competitor);
}

PodiumRankDiagram *
podium_rank_diagram_new (void)
{
  return g_object_new (PODIUM_TYPE_RANK_DIAGRAM, NULL);
}

void
podium_rank_diagram_add (PodiumRankDiagram *self, const char *name, double rank, int reach)
{
  Competitor competitor = { g_strdup (name), rank, reach };

  g_array_append_val (self->competitors, competitor);
}
