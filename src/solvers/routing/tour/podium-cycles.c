#include "solvers/routing/tour/podium-cycles.h"

/* Index 0 stands for tour a, and 1 for tour b. */
typedef struct
{
  PodiumLinks unused[2];
  int left_at[2]; /* where the path leaves the node by an edge of that tour, or PODIUM_NONE */
} Junction;

struct _PodiumCycles
{
  int n_nodes;
  PodiumRandom *random;
  Junction *junctions;
  int *starts; /* nodes that may have unused edges */
  int n_starts;
  int *path;
  int n_steps;
};

PodiumCycles *
podium_cycles_new (int n_nodes, PodiumRandom *random)
{
  PodiumCycles *self = g_new0 (PodiumCycles, 1);

  self->n_nodes = n_nodes;
  self->random = random;
  self->junctions = g_new (Junction, n_nodes);
  self->starts = g_new (int, n_nodes);
  self->path = g_new (int, 2 * n_nodes + 2);
  return self;
}

void
podium_cycles_free (PodiumCycles *self)
{
  g_free (self->junctions);
  g_free (self->starts);
  g_free (self->path);
  g_free (self);
}

static inline PodiumLinks
subtract_links (PodiumLinks links, PodiumLinks others)
{
  int first = podium_links_contain (others, links.to[0]) ? PODIUM_NONE : links.to[0];
  int second = podium_links_contain (others, links.to[1]) ? PODIUM_NONE : links.to[1];

  return (PodiumLinks){ { MAX (first, second), MIN (first, second) } };
}

void
podium_cycles_begin (PodiumCycles *self, const PodiumLinks *a, const PodiumLinks *b)
{
  int *starts = self->starts;
  int n_starts = 0;

  for (int node = 0, n_nodes = self->n_nodes; node < n_nodes; node++)
    {
      starts[n_starts] = node;
      n_starts += !(podium_links_contain (b[node], a[node].to[0])
                    & podium_links_contain (b[node], a[node].to[1]));
    }
  for (int i = 0; i < n_starts; i++)
    {
      int node = starts[i];

      self->junctions[node] =
          (Junction){ { subtract_links (a[node], b[node]), subtract_links (b[node], a[node]) },
                      { PODIUM_NONE, PODIUM_NONE } };
    }
  self->n_starts = n_starts;
  self->n_steps = 0;
}

static gboolean
choose_start (PodiumCycles *self)
{
  while (self->n_starts > 0)
    {
      int i = podium_random_below (self->random, self->n_starts);

      self->path[0] = self->starts[i];
      if (self->junctions[self->path[0]].unused[0].to[0] != PODIUM_NONE)
        return TRUE;
      self->starts[i] = self->starts[--self->n_starts];
    }
  return FALSE;
}

static inline void
use_link (PodiumLinks *links, int node)
{
  *links = (PodiumLinks){ { podium_links_get_other (*links, node), PODIUM_NONE } };
}

int
podium_cycles_next (PodiumCycles *self, const int **nodes)
{
  int *path = self->path;
  int step = self->n_steps, first;

  if (step == 0 && !choose_start (self))
    return 0;
  while ((first = self->junctions[path[step]].left_at[step % 2]) == PODIUM_NONE)
    {
      Junction *here = &self->junctions[path[step]];
      PodiumLinks *unused = &here->unused[step % 2];
      int next = unused->to[podium_random_next (self->random) & !podium_links_is_end (*unused)];

      here->left_at[step % 2] = step;
      use_link (unused, next);
      use_link (&self->junctions[next].unused[step % 2], path[step]);
      path[++step] = next;
    }
  for (int i = first; i < step; i++)
    self->junctions[path[i]].left_at[i % 2] = PODIUM_NONE;
  path[step + 1] = path[first + 1];
  *nodes = path + first + first % 2;
  self->n_steps = first;
  return step - first;
}
