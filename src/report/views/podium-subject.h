#pragma once

#include "report/podium-view.h"
#include "selection/podium-summarise.h"

/* For those who write views. A view is a PodiumViewKind, listed in podium-views.h. */

/* In the order in which they depend on each other. */
typedef enum
{
  PODIUM_OPTION_ANALYSIS,
  PODIUM_OPTION_TRAINING,
  PODIUM_OPTION_SELECTOR,
  PODIUM_OPTION_MISSING,
  PODIUM_OPTION_RATE,
  PODIUM_OPTION_TREATMENT,
  PODIUM_OPTION_PART,
  PODIUM_OPTION_BOXES,
  PODIUM_OPTION_SEEDS,
  PODIUM_OPTION_QUANTITY,
  PODIUM_OPTION_FORMULA,
  PODIUM_OPTION_SET,
  PODIUM_OPTION_ACROSS,
  PODIUM_OPTION_BUDGET,
  PODIUM_OPTION_COLOURS,
  PODIUM_OPTION_ALPHA,
  PODIUM_N_OPTIONS,
} PodiumOption;

#define PODIUM_WITH(option) (1U << PODIUM_OPTION_##option)
/* The options that pick one condition of training. */
#define PODIUM_WITH_CONDITION (PODIUM_WITH (MISSING) | PODIUM_WITH (RATE) | PODIUM_WITH (TREATMENT))

/* What a view looks at. Everything is borrowed. */
typedef struct
{
  const PodiumViewKind *kind;
  PodiumScenario *scenario;
  GPtrArray *evaluations;
  PodiumEvaluation *evaluation;          /* the chosen analysis, for views that have that option */
  const char *options[PODIUM_N_OPTIONS]; /* NULL for those that the view lacks */
  PodiumWork *work;
} PodiumSubject;

struct _PodiumViewKind
{
  const char *id;
  const char *title; /* these three are marked with N_() */
  const char *summary;
  const char *section;
  guint options;
  guint exported;      /* the options for each of whose choices an export writes files */
  gboolean plain_data; /* its table is for programs only */
  gboolean trains;     /* it is slow and has no options, so its exhibit is kept */

  /* With the analysis option, both are asked about each analysis. Options are not set yet. */
  gboolean (*suits) (const PodiumSubject *subject);
  /* Optional: whether it states the analysis's finding, unless a view before it does. */
  gboolean (*leads) (const PodiumSubject *subject);
  /* If its work is stopped, the exhibit is thrown away. */
  void (*build) (const PodiumSubject *subject, PodiumExhibit *exhibit);
};

/* Ends with NULL. */
extern const PodiumViewKind *const podium_view_kinds[];

/* NULL if the data do not suit @kind. */
PodiumView *
podium_view_new (const PodiumViewKind *kind, PodiumScenario *scenario, GPtrArray *evaluations);
/* Appends a copy for each combination of the exported options. */
void podium_view_list_variations (PodiumView *self, GPtrArray *variations);

PodiumChoices *podium_subject_list_choices (const PodiumSubject *self, PodiumOption option);
double podium_subject_get_number (const PodiumSubject *self, PodiumOption option);
gboolean podium_subject_has (const PodiumSubject *self, PodiumOption option, const char *value);
/* Whether the option is absent, or has this value. */
gboolean podium_subject_allows (const PodiumSubject *self, PodiumOption option, const char *value);

typedef struct
{
  const char *name;
  const char *title; /* these two are marked with N_() */
  const char *summary;
  void (*list) (const PodiumSubject *subject, PodiumChoices *choices);
} PodiumOptionKind;

extern const PodiumOptionKind podium_option_kinds[PODIUM_N_OPTIONS];
