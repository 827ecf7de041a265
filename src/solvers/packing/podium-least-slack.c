#include "solvers/packing/podium-least-slack.h"

#define MAX_COMPANIONS 6
/* Steps of the search for each bin: fewer for large instances, so that the total stays the same. */
#define TOTAL_STEPS 5000000
#define MIN_STEPS 10
#define MAX_STEPS 2000

typedef struct
{
  int types[MAX_COMPANIONS];
  int count;
  gint64 room;
} Filling;

typedef struct
{
  const PodiumItemTypes *types;
  int *left;     /* how many items of each type */
  int *shortcut; /* from a type that is used up to a shorter one */
  int *items;    /* grouped by type */
  int *starts;
  int steps_left;
  Filling current;
  Filling best;
} Packer;

/* The longest type up to @type that is not used up for good, or -1. */
static int
find_available (Packer *packer, int type)
{
  int *shortcut = packer->shortcut;

  while (type >= 0 && shortcut[type] != type)
    {
      if (shortcut[type] >= 0)
        shortcut[type] = shortcut[shortcut[type]];
      type = shortcut[type];
    }
  return type;
}

static int
find_fitting (Packer *packer, int n_types, gint64 room)
{
  return find_available (packer, podium_count_fitting (packer->types->weights, n_types, room) - 1);
}

static void
search (Packer *packer, int n_types)
{
  Filling *current = &packer->current;

  if (current->room < packer->best.room)
    packer->best = *current;
  if (current->count == MAX_COMPANIONS)
    return;
  for (int type = find_fitting (packer, n_types, current->room);
       type >= 0 && packer->best.room > 0 && packer->steps_left-- > 0;
       type = find_available (packer, type - 1))
    if (packer->left[type] > 0)
      {
        gint64 weight = packer->types->weights[type];
        gboolean is_last = current->room < 2 * packer->types->weights[0];

        packer->left[type]--;
        current->types[current->count++] = type;
        current->room -= weight;
        search (packer, type + 1);
        current->room += weight;
        current->count--;
        packer->left[type]++;
        /* Where only one item fits, none beats the longest. */
        if (is_last)
          return;
      }
}

static gint64
take_item (Packer *packer, int type, int bin, int *bin_of_item)
{
  bin_of_item[packer->items[packer->starts[type] + --packer->left[type]]] = bin;
  if (packer->left[type] == 0)
    packer->shortcut[type] = type - 1;
  return packer->types->weights[type];
}

/* FALSE when no item is left. */
static gboolean
fill_bin (Packer *packer, gint64 capacity, int n_steps, int bin, int *bin_of_item)
{
  int n_types = packer->types->n_types;
  gint64 room = capacity;
  int type;

  /* The search is for the last few places. */
  while ((type = find_fitting (packer, n_types, room)) >= 0
         && (room == capacity || room > (MAX_COMPANIONS - 2) * packer->types->weights[type]))
    room -= take_item (packer, type, bin, bin_of_item);

  packer->current = packer->best = (Filling){ .room = room };
  packer->steps_left = n_steps;
  search (packer, n_types);
  for (int i = 0; i < packer->best.count; i++)
    room -= take_item (packer, packer->best.types[i], bin, bin_of_item);
  while ((type = find_fitting (packer, n_types, room)) >= 0)
    room -= take_item (packer, type, bin, bin_of_item);
  return room < capacity;
}

int
podium_least_slack_pack (const PodiumPacking *packing,
                         const PodiumItemTypes *types,
                         int *bin_of_item)
{
  g_autofree int *left = g_new0 (int, types->n_types);
  g_autofree int *shortcut = g_new (int, types->n_types);
  g_autofree int *starts = g_new (int, types->n_types);
  g_autofree int *items = g_new (int, packing->n_items);
  Packer packer = { types, left, shortcut, items, starts };
  int n_steps = CLAMP (TOTAL_STEPS / packing->n_items, MIN_STEPS, MAX_STEPS);
  int n_bins = 0;

  for (int type = 0; type < types->n_types; type++)
    {
      shortcut[type] = type;
      starts[type] = type > 0 ? starts[type - 1] + types->counts[type - 1] : 0;
    }
  for (int item = 0; item < packing->n_items; item++)
    items[starts[types->type_of_item[item]] + left[types->type_of_item[item]]++] = item;
  while (fill_bin (&packer, packing->capacity, n_steps, n_bins, bin_of_item))
    n_bins++;
  return n_bins;
}
