#include "solvers/routing/hgs/podium-swap-star.h"

#define N_OPENINGS 3

/* One side of the move: a customer leaves a route, and another enters after a place. */
typedef struct
{
  const PodiumVisit *leaving;
  int place;
  int cost;
} Replacement;

static inline int
get_detour (const PodiumRouteModel *model, int from, int customer, int to)
{
  return podium_distance (model, from, customer) + podium_distance (model, customer, to);
}

static void
find_openings (const PodiumDraft *draft, int customer, int index, PodiumOpenings *openings)
{
  const PodiumDraftRoute *route = &draft->routes[index];

  *openings = (PodiumOpenings){ { G_MAXINT, G_MAXINT, G_MAXINT } };
  for (int place = 0; place <= route->size; place++)
    {
      int cost = get_detour (draft->model, route->nodes[place], customer, route->nodes[place + 1])
                 - (int) (route->heads[place + 1].distance - route->heads[place].distance);
      int i = N_OPENINGS - 1;

      if (cost >= openings->costs[i])
        continue;
      for (; i > 0 && openings->costs[i - 1] > cost; i--)
        {
          openings->costs[i] = openings->costs[i - 1];
          openings->places[i] = openings->places[i - 1];
        }
      openings->costs[i] = cost;
      openings->places[i] = place;
    }
}

static inline int
get_removal_cost (const PodiumRouteModel *model, const PodiumVisit *visit)
{
  return podium_distance (model, visit->previous, visit->next) - visit->edge_in - visit->edge_out;
}

static inline Replacement
find_replacement (const PodiumDraft *draft,
                  const PodiumVisit *leaving,
                  int entering,
                  PodiumOpenings *all)
{
  PodiumOpenings *openings = &all[entering];
  int in_its_place = get_detour (draft->model, leaving->previous, entering, leaving->next)
                     - leaving->edge_in - leaving->edge_out;
  int removal = get_removal_cost (draft->model, leaving);

  if (openings->places[0] == PODIUM_NONE)
    find_openings (draft, entering, leaving->route, openings);
  for (int i = 0; i < N_OPENINGS && openings->costs[i] < in_its_place - removal; i++)
    if (openings->places[i] != leaving->place && openings->places[i] != leaving->place - 1)
      return (Replacement){ leaving, openings->places[i], removal + openings->costs[i] };
  return (Replacement){ leaving, leaving->place, in_its_place };
}

static PodiumRewrite
describe (const PodiumDraft *draft, Replacement replacement, const PodiumVisit *entering)
{
  int route = replacement.leaving->route, gap = replacement.leaving->place,
      place = replacement.place;
  PodiumPiece customer = { entering->route, entering->place, entering->place };

  if (place < gap)
    return (PodiumRewrite){ route,
                            4,
                            { podium_piece_head (route, place),
                              customer,
                              { route, place + 1, gap - 1 },
                              podium_piece_tail (draft, route, gap + 1) } };
  return (PodiumRewrite){ route,
                          4,
                          { podium_piece_head (route, gap - 1),
                            { route, gap + 1, place },
                            customer,
                            podium_piece_tail (draft, route, place + 1) } };
}

static void
forget_openings (const PodiumDraftRoute *route, PodiumOpenings *openings)
{
  for (int i = 1; i <= route->size; i++)
    openings[route->nodes[i]].places[0] = PODIUM_NONE;
}

gboolean
podium_swap_star (PodiumDraft *draft, int route_a, int route_b, PodiumOpenings *openings)
{
  const PodiumRouteModel *model = draft->model;
  const PodiumDraftRoute *a = &draft->routes[route_a], *b = &draft->routes[route_b];
  double best_cost = podium_draft_get_load_penalty (draft, a->load)
                     + podium_draft_get_load_penalty (draft, b->load);
  Replacement best_a = { NULL }, best_b = { NULL };

  forget_openings (a, openings);
  forget_openings (b, openings);
  for (int i = 1; i <= a->size; i++)
    for (int j = 1; j <= b->size; j++)
      {
        const PodiumVisit *u = &draft->visits[a->nodes[i]], *v = &draft->visits[b->nodes[j]];
        gint64 shift = model->sites[v->node].demand - model->sites[u->node].demand;
        double cost = podium_draft_get_load_penalty (draft, a->load + shift)
                      + podium_draft_get_load_penalty (draft, b->load - shift);
        Replacement in_a, in_b;

        if (cost + get_removal_cost (model, u) + get_removal_cost (model, v) >= best_cost)
          continue;
        in_a = find_replacement (draft, u, v->node, openings);
        in_b = find_replacement (draft, v, u->node, openings);
        cost += in_a.cost + in_b.cost;
        if (cost < best_cost)
          {
            best_cost = cost;
            best_a = in_a;
            best_b = in_b;
          }
      }
  return best_a.leaving != NULL
         && podium_draft_try (draft,
                              (PodiumRewrite[]){ describe (draft, best_a, best_b.leaving),
                                                 describe (draft, best_b, best_a.leaving) },
                              2);
}
