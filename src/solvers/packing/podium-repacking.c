#include "solvers/packing/podium-repacking.h"

#include "base/podium-random.h"
#include "solvers/packing/podium-item-types.h"

#include <math.h>

#define NONE (-1)

/* Only so many items of a bin, or of the pool, take part in a trade. */
#define MAX_TRADED 12
#define MAX_OFFERS (MAX_TRADED * (MAX_TRADED + 1) / 2)
#define MAX_SPARE_BINS 2

/* Every so many visits, a waiting item's bonus grows by a factor, from a start so small that it
 * only breaks ties. Trades that lose weight thus come only when there is no other for a while. */
#define VISITS_PER_RAISE 16
#define BONUS_GROWTH 3
#define FIRST_BONUS 3e-5

/* One or two items, or none. */
typedef struct
{
  int items[2];
  gint64 weight;
  double price;
} Lot;

struct _PodiumRepacking
{
  const gint64 *weights;
  const double *values;
  gint64 capacity;
  PodiumRandom random;
  gboolean favours_long;
  double *bonus; /* what an item's price is above its value */

  /* Each bin, and the pool, is a linked list of items. */
  int *next;
  int *first;
  gint64 *room;
  int n_bins; /* without the spare ones, which follow them */
  int n_spare;
  int pool;
  gint64 pool_weight;

  int cursor;
  int visits_since_raise;

  /* What the pool offers, by rising weight and price. */
  Lot offers[MAX_OFFERS];
  gint64 offer_weights[MAX_OFFERS];
  int n_offers;
};

static void
push_item (PodiumRepacking *self, int *list, int item)
{
  self->next[item] = *list;
  *list = item;
}

/* The lot goes to the back, so that in a long list every item gets its turn. */
static void
move_lot (PodiumRepacking *self, const Lot *lot, int *from, int *to)
{
  for (int i = 0; i < 2 && lot->items[i] != NONE; i++)
    {
      int *link = from;

      while (*link != lot->items[i])
        link = &self->next[*link];
      *link = self->next[*link];
      while (*to != NONE)
        to = &self->next[*to];
      push_item (self, to, lot->items[i]);
      self->bonus[lot->items[i]] = 0;
    }
}

/* Lists every lot of one or two items from the front of @list. */
static inline int
list_lots (const PodiumRepacking *self, int list, Lot lots[MAX_OFFERS])
{
  int n_singles = 0;
  int count;

  for (int item = list; item != NONE && n_singles < MAX_TRADED; item = self->next[item])
    lots[n_singles++] =
        (Lot){ { item, NONE }, self->weights[item], self->values[item] + self->bonus[item] };
  count = n_singles;
  for (int a = 0; a < n_singles; a++)
    for (int b = 0; b < a; b++)
      lots[count++] = (Lot){ { lots[a].items[0], lots[b].items[0] },
                             lots[a].weight + lots[b].weight,
                             lots[a].price + lots[b].price };
  return count;
}

/* A lot that is heavier than another and no dearer is never the best one to take. */
static void
update_offers (PodiumRepacking *self)
{
  Lot *offers = self->offers;
  int count = list_lots (self, self->pool, offers);

  for (int i = 1; i < count; i++)
    {
      Lot lot = offers[i];
      int place = i;

      for (; place > 0 && offers[place - 1].weight > lot.weight; place--)
        offers[place] = offers[place - 1];
      offers[place] = lot;
    }
  self->n_offers = 0;
  for (int i = 0; i < count; i++)
    if (self->n_offers == 0 || offers[i].price > offers[self->n_offers - 1].price)
      {
        self->offer_weights[self->n_offers] = offers[i].weight;
        offers[self->n_offers++] = offers[i];
      }
}

static gboolean
trade_with_bin (PodiumRepacking *self, int bin)
{
  Lot lots[MAX_OFFERS + 1];
  int n_lots = list_lots (self, self->first[bin], lots);
  const Lot *given = NULL;
  const Lot *taken = NULL;
  double best_gain = 0;

  lots[n_lots++] = (Lot){ { NONE, NONE } };
  for (int i = 0; i < n_lots; i++)
    {
      int n_fitting = podium_count_fitting (self->offer_weights, self->n_offers,
                                            self->room[bin] + lots[i].weight);

      if (n_fitting > 0 && self->offers[n_fitting - 1].price - lots[i].price > best_gain)
        {
          given = &lots[i];
          taken = &self->offers[n_fitting - 1];
          best_gain = taken->price - given->price;
        }
    }
  if (taken == NULL)
    return FALSE;
  self->room[bin] += given->weight - taken->weight;
  self->pool_weight += given->weight - taken->weight;
  move_lot (self, given, &self->first[bin], &self->pool);
  move_lot (self, taken, &self->pool, &self->first[bin]);
  update_offers (self);
  return TRUE;
}

static void
raise_prices (PodiumRepacking *self)
{
  double capacity = (double) self->capacity;
  int count = 0;

  for (int item = self->pool; item != NONE && count++ < MAX_TRADED; item = self->next[item])
    {
      double share = (double) self->weights[item] / capacity;
      double favour = self->favours_long ? share * share : 0.1;
      double step = FIRST_BONUS * favour * podium_random_unit (&self->random) * capacity;

      self->bonus[item] = fmin (BONUS_GROWTH * self->bonus[item] + step, MAX_TRADED * capacity);
    }
  self->visits_since_raise = 0;
  update_offers (self);
}

/* Puts @item and those after it into the spare bins, which have @rooms. The first @n_tried items
 * try both bins; any further ones must all fit into the emptier. */
static gboolean
fill_spare_bins (
    PodiumRepacking *self, int item, gint64 weight_left, gint64 rooms[MAX_SPARE_BINS], int n_tried)
{
  int rest = item != NONE ? self->next[item] : NONE;
  int emptier = rooms[1] > rooms[0];

  if (weight_left <= rooms[emptier])
    {
      self->first[self->n_bins + emptier] = item;
      self->first[self->n_bins + !emptier] = NONE;
      rooms[emptier] -= weight_left;
      return TRUE;
    }
  for (int side = 0; side < MAX_SPARE_BINS && n_tried > 0; side++)
    if (self->weights[item] <= rooms[side] && (side == 0 || rooms[0] != rooms[1]))
      {
        rooms[side] -= self->weights[item];
        if (fill_spare_bins (self, rest, weight_left - self->weights[item], rooms, n_tried - 1))
          {
            push_item (self, &self->first[self->n_bins + side], item);
            return TRUE;
          }
        rooms[side] += self->weights[item];
      }
  return FALSE;
}

static gboolean
try_to_finish (PodiumRepacking *self)
{
  gint64 *rooms = self->room + self->n_bins;

  rooms[0] = self->capacity;
  rooms[1] = self->n_spare > 1 ? self->capacity : 0;
  if (self->pool_weight > rooms[0] + rooms[1]
      || !fill_spare_bins (self, self->pool, self->pool_weight, rooms, MAX_TRADED))
    return FALSE;
  for (int spare = 0; spare < self->n_spare && self->first[self->n_bins] != NONE; spare++)
    {
      for (int item = self->first[self->n_bins]; item != NONE; item = self->next[item])
        self->bonus[item] = 0;
      self->n_bins++;
    }
  return TRUE;
}

gboolean
podium_repacking_trade (PodiumRepacking *self, int n_visits)
{
  for (; n_visits > 0; n_visits--)
    {
      self->cursor = self->cursor + 1 < self->n_bins ? self->cursor + 1 : 0;
      if (trade_with_bin (self, self->cursor) && try_to_finish (self))
        return TRUE;
      if (++self->visits_since_raise >= VISITS_PER_RAISE)
        raise_prices (self);
    }
  return FALSE;
}

static void
empty_lightest_bin (PodiumRepacking *self)
{
  int lightest = 0;

  for (int bin = 1; bin < self->n_bins; bin++)
    if (self->room[bin] > self->room[lightest])
      lightest = bin;
  for (int item = self->first[lightest], rest; item != NONE; item = rest)
    {
      rest = self->next[item];
      push_item (self, &self->pool, item);
    }
  self->pool_weight += self->capacity - self->room[lightest];
  self->n_bins--;
  self->first[lightest] = self->first[self->n_bins];
  self->room[lightest] = self->room[self->n_bins];
}

void
podium_repacking_remove_bin (PodiumRepacking *self)
{
  self->pool = NONE;
  self->pool_weight = 0;
  self->n_spare = self->n_bins > 2 * MAX_SPARE_BINS ? MAX_SPARE_BINS : 1;
  for (int i = 0; i <= self->n_spare; i++)
    empty_lightest_bin (self);
  update_offers (self);
}

int
podium_repacking_count_bins (const PodiumRepacking *self)
{
  return self->n_bins;
}

void
podium_repacking_export (const PodiumRepacking *self, int *bin_of_item)
{
  for (int bin = 0; bin < self->n_bins; bin++)
    for (int item = self->first[bin]; item != NONE; item = self->next[item])
      bin_of_item[item] = bin;
}

PodiumRepacking *
podium_repacking_new (const PodiumPacking *packing,
                      const int *bin_of_item,
                      int n_bins,
                      const double *values,
                      gboolean favours_long,
                      guint64 seed)
{
  PodiumRepacking *self = g_new0 (PodiumRepacking, 1);
  g_autofree int *places = g_new (int, n_bins);

  self->values = values;
  self->favours_long = favours_long;
  self->weights = packing->weights;
  self->capacity = packing->capacity;
  self->random = podium_random_from_seed (seed);
  self->bonus = g_new0 (double, packing->n_items);
  self->next = g_new (int, packing->n_items);
  self->first = g_new (int, n_bins);
  self->room = g_new (gint64, n_bins);
  self->n_bins = n_bins;
  self->pool = NONE;

  /* Neighbouring bins of a greedy packing are alike; shuffled, any stretch of them is varied. */
  for (int bin = 0; bin < n_bins; bin++)
    {
      places[bin] = bin;
      self->first[bin] = NONE;
      self->room[bin] = packing->capacity;
    }
  podium_random_shuffle (&self->random, places, n_bins);
  for (int item = 0; item < packing->n_items; item++)
    {
      int bin = places[bin_of_item[item]];

      push_item (self, &self->first[bin], item);
      self->room[bin] -= packing->weights[item];
    }
  return self;
}

void
podium_repacking_free (PodiumRepacking *self)
{
  g_free (self->bonus);
  g_free (self->next);
  g_free (self->first);
  g_free (self->room);
  g_free (self);
}
