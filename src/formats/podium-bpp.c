#include "formats/podium-limits.h"
#include "formats/podium-readers.h"

#include <glib/gi18n.h>
#include <math.h>

/* All weights together must fit 64 bits with room to spare. */
#define MAX_TOTAL_WEIGHT 2e18

/* An instance as it is read. Its scale grows with the decimals seen so far. */
typedef struct
{
  PodiumPacking packing;
  int allocated;
} Items;

static void
items_clear (Items *items)
{
  g_free (items->packing.weights);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Items, items_clear)

gboolean
podium_bpp_detect (PodiumScanner line)
{
  gint64 count;

  return podium_scanner_at_number (&line) && podium_scanner_take_whole (&line, &count, NULL)
         && (podium_scanner_at_line_end (&line) || *line.at == '#'
             || (podium_scanner_at_number (&line) && podium_scanner_count_words (&line) == 1));
}

/* Line breaks between numbers mean nothing, and a line may end with a remark. */
static gboolean
find_number (PodiumScanner *scanner)
{
  return *scanner->at == '#' ? podium_scanner_next_line (scanner)
                             : podium_scanner_find_word (scanner);
}

static gboolean
take_count (PodiumScanner *scanner, gint64 minimum, gint64 *count, GError **error)
{
  if (!podium_scanner_take_whole (scanner, count, error))
    return FALSE;
  if (*count < minimum)
    return podium_scanner_fail (scanner, error, INVALID, _ ("A count must be at least %d"),
                                (int) minimum);
  return *count <= PODIUM_MAX_ITEMS
         || podium_scanner_fail (scanner, error, LIMIT,
                                 _ ("There are more items than the limit of %d"), PODIUM_MAX_ITEMS);
}

static gboolean
refuse_digits (const PodiumScanner *scanner, GError **error)
{
  return podium_scanner_fail (scanner, error, LIMIT,
                              _ ("The weights and the capacity have too many digits to be added "
                                 "exactly. Round them to fewer"));
}

/* Reads a positive number as a multiple of 1 / scale, and makes the scale finer if it must. */
static gboolean
take_scaled (PodiumScanner *scanner, PodiumPacking *packing, gint64 *scaled, GError **error)
{
  double value;

  if (!podium_scanner_take_number (scanner, &value, error))
    return FALSE;
  if (value <= 0)
    return podium_scanner_fail (scanner, error, INVALID,
                                _ ("Weights and capacities must be above zero"));
  for (;;)
    {
      double scale = (double) packing->scale;

      if (value * scale > PODIUM_MAX_MAGNITUDE)
        return refuse_digits (scanner, error);
      *scaled = llrint (value * scale);
      if ((double) *scaled / scale == value)
        return TRUE;
      if ((double) MAX (packing->capacity, packing->scale) * 10 > PODIUM_MAX_MAGNITUDE)
        return refuse_digits (scanner, error);
      packing->scale *= 10;
      packing->capacity *= 10;
      for (int i = 0; i < packing->n_items; i++)
        packing->weights[i] *= 10;
    }
}

static gboolean
take_capacity (PodiumScanner *scanner, Items *items, GError **error)
{
  gint64 capacity = 0;

  items->packing.scale = 1;
  if (!take_scaled (scanner, &items->packing, &capacity, error))
    return FALSE;
  items->packing.capacity = capacity;
  return TRUE;
}

static gboolean
take_item (PodiumScanner *scanner, Items *items, gboolean with_copies, GError **error)
{
  PodiumPacking *packing = &items->packing;
  gint64 weight = 0;
  gint64 copies = 1;
  PodiumScanner start = *scanner;
  double unused;

  if (with_copies
      && (!podium_scanner_take_number (scanner, &unused, error)
          || !take_count (scanner, 0, &copies, error)
          || !podium_scanner_expect_line_end (scanner, error)))
    return FALSE;
  /* A weight without copies must not refine the scale, which is part of the fingerprint. */
  if (copies == 0)
    return TRUE;
  if (!take_scaled (with_copies ? &start : scanner, packing, &weight, error))
    return FALSE;
  if (weight > packing->capacity)
    return podium_scanner_fail (scanner, error, INVALID,
                                _ ("The weight %.15g exceeds the capacity of %.15g"),
                                (double) weight / (double) packing->scale,
                                (double) packing->capacity / (double) packing->scale);
  if (packing->n_items + copies > PODIUM_MAX_ITEMS)
    return podium_scanner_fail (scanner, error, LIMIT,
                                _ ("There are more items than the limit of %d"), PODIUM_MAX_ITEMS);
  if (packing->n_items + copies > items->allocated)
    {
      items->allocated = MAX (2 * items->allocated, packing->n_items + (int) copies + 31);
      packing->weights = g_renew (gint64, packing->weights, items->allocated);
    }
  while (copies-- > 0)
    packing->weights[packing->n_items++] = weight;
  return TRUE;
}

static gboolean
take_items (
    PodiumScanner *scanner, Items *items, gint64 count, gboolean with_copies, GError **error)
{
  for (int i = 0; i < count; i++)
    {
      if (!(with_copies && i > 0 ? podium_scanner_next_line (scanner) : find_number (scanner)))
        return podium_scanner_fail (scanner, error, INVALID,
                                    ngettext ("The file ends after %d weight, but it announces %d",
                                              "The file ends after %d weights, but it announces %d",
                                              i),
                                    i, (int) count);
      if (!take_item (scanner, items, with_copies, error))
        return FALSE;
    }
  if (items->packing.n_items == 0)
    return podium_scanner_fail (scanner, error, INVALID, _ ("There are no items"));
  return (double) items->packing.capacity * items->packing.n_items <= MAX_TOTAL_WEIGHT
         || refuse_digits (scanner, error);
}

/* Cutting stock has two numbers a line: a weight and its copies. */
static gboolean
has_copies (PodiumScanner line)
{
  podium_scanner_take_word (&line);
  if (!podium_scanner_at_number (&line))
    return FALSE;
  podium_scanner_take_word (&line);
  return !podium_scanner_at_number (&line);
}

static gboolean
read_bpplib (
    PodiumScanner *scanner, gint64 count, const char *name, GPtrArray *instances, GError **error)
{
  g_auto (Items) items = { 0 };

  if (!take_capacity (scanner, &items, error))
    return FALSE;
  find_number (scanner);
  if (!take_items (scanner, &items, count, has_copies (*scanner), error))
    return FALSE;
  g_ptr_array_add (instances, podium_packing_instance_new_take (name, &items.packing));
  return TRUE;
}

/* A name line; the capacity, the item count and the best known cost; the weights. */
static gboolean
read_or_library (PodiumScanner *scanner,
                 const char *lone_name,
                 GPtrArray *instances,
                 GError **error)
{
  g_autofree char *name = g_strchomp (g_strndup (scanner->at, strcspn (scanner->at, "\r\n;,")));
  g_auto (Items) items = { 0 };
  gint64 count;

  podium_scanner_next_line (scanner);
  if (!take_capacity (scanner, &items, error) || !take_count (scanner, 1, &count, error))
    return FALSE;
  podium_scanner_next_line (scanner);
  if (!take_items (scanner, &items, count, FALSE, error))
    return FALSE;
  g_ptr_array_add (instances, podium_packing_instance_new_take (
                                  lone_name != NULL ? lone_name : name, &items.packing));
  return TRUE;
}

/* Where BPPLIB has its capacity, OR-Library has a name above a line of numbers. */
static gboolean
is_or_library (PodiumScanner scanner)
{
  double number;

  return !podium_word_to_number (podium_scanner_take_word (&scanner), &number)
         && podium_scanner_next_line (&scanner) && podium_scanner_count_words (&scanner) >= 2;
}

gboolean
podium_bpp_read (PodiumScanner scanner, const char *name, GPtrArray *instances, GError **error)
{
  gint64 count;

  while (podium_scanner_next_line (&scanner) && !podium_bpp_detect (scanner))
    continue;
  if (!take_count (&scanner, 1, &count, error))
    return FALSE;
  find_number (&scanner);

  if (!is_or_library (scanner))
    {
      if (!read_bpplib (&scanner, count, name, instances, error))
        return FALSE;
    }
  else
    for (int i = 0; i < count; i++)
      {
        if (!find_number (&scanner))
          return podium_scanner_fail (
              &scanner, error, INVALID,
              ngettext ("The file ends after %d instance, but it announces %d",
                        "The file ends after %d instances, but it announces %d", i),
              i, (int) count);
        if (!read_or_library (&scanner, count == 1 ? name : NULL, instances, error))
          return FALSE;
      }
  return !find_number (&scanner)
         || podium_scanner_fail (&scanner, error, INVALID,
                                 _ ("The file goes on past its announced count of %d"),
                                 (int) count);
}

void
podium_bpp_write (GString *text, const PodiumPacking *packing)
{
  double scale = (double) packing->scale;

  podium_append_number (text, "", packing->n_items);
  podium_append_number (text, "\n", (double) packing->capacity / scale);
  for (int i = 0; i < packing->n_items; i++)
    podium_append_number (text, "\n", (double) packing->weights[i] / scale);
  g_string_append_c (text, '\n');
}
