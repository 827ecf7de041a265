#pragma once

#include "exchange/podium-exchange.h"
#include "exchange/podium-sheet.h"

/* Sheets whose columns have roles, and how to judge the results in them. */
typedef struct
{
  const char *name;
  PodiumDirection direction;
  double cutoff;   /* above 0 for run times */
  gboolean sorted; /* instances and solvers by name, and not as they come */
  PodiumSheet *runs;
  PodiumSheet *roster;   /* lists the instances; NULL to take those of the runs */
  PodiumSheet **details; /* more about the instances, such as features */
  int n_details;
} PodiumAssembly;

/* Joins the sheets by instance name and averages repeated runs. */
PodiumScenario *podium_assemble (const PodiumAssembly *assembly, GError **error);
