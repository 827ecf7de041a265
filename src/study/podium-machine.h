#pragma once

#include <glib.h>

/* Where a run was made. */
typedef struct
{
  const char *version; /* of Podium */
  const char *host;
  const char *processor; /* runs under time budgets compare only on one kind */
} PodiumMachine;

const PodiumMachine *podium_machine_get_local (void);
