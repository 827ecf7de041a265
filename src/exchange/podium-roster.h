#pragma once

#include "exchange/podium-sheet.h"

/* The distinct instances or solvers that a sheet names. It borrows the sheet's strings. */
typedef struct
{
  const char *name;
  const char *set;    /* NULL when the sheet has no such column */
  const char *budget; /* likewise */
} PodiumRosterKey;

typedef struct
{
  GPtrArray *keys;       /* PodiumRosterKey, in order */
  GHashTable *positions; /* from a key to its position */
} PodiumRoster;

PodiumRoster *podium_roster_new (void);
void podium_roster_free (PodiumRoster *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumRoster, podium_roster_free)

/* The position of @key, which is added if it is new. */
int podium_roster_add (PodiumRoster *self, const PodiumRosterKey *key);
/* The position of @key, or -1. */
int podium_roster_find (const PodiumRoster *self, const PodiumRosterKey *key);
const PodiumRosterKey *podium_roster_get (const PodiumRoster *self, int position);
/* Orders by the bytes of the names. */
void podium_roster_sort (PodiumRoster *self);

/* The columns that tell the instances of a sheet apart; -1 for those that it lacks. */
typedef struct
{
  int name;
  int set;
  int budget;
} PodiumKeyColumns;

PodiumKeyColumns podium_key_columns_find (const PodiumSheet *sheet);
PodiumRosterKey
podium_key_columns_read (PodiumKeyColumns columns, const PodiumSheet *sheet, int row);
