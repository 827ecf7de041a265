#pragma once

#include "base/podium-component.h"
#include "base/podium-work.h"
#include "selection/podium-evaluation.h"
#include "selection/podium-lesson.h"

#define PODIUM_DEFAULT_SELECTOR "auto"
#define PODIUM_MAX_SLICES 8

/* Solvers to run one after another, each started afresh. */
typedef struct
{
  int n_slices;
  PodiumSlice slices[PODIUM_MAX_SLICES];
} PodiumSchedule;

/* A line for each of a lesson's queries, in terms of the lesson's solvers. */
typedef struct
{
  PodiumMatrix *scores;      /* lower is better; equal ones go to the better mean training rank */
  PodiumSchedule *schedules; /* NULL unless the selector answered with schedules */
} PodiumAnswers;

#define PODIUM_TYPE_SELECTOR (podium_selector_get_type ())
G_DECLARE_DERIVABLE_TYPE (PodiumSelector, podium_selector, PODIUM, SELECTOR, PodiumComponent)

struct _PodiumSelectorClass
{
  PodiumComponentClass parent_class;
  gboolean uses_probes; /* its features are the probes, whatever the analysis names */

  /* Trains, and fills in answers->scores, which start as zeros. The lesson has at least two rows,
   * two solvers and a feature. It runs on many threads at once, so it does not write to @self. */
  void (*answer) (PodiumSelector *self,
                  const PodiumLesson *lesson,
                  PodiumAnswers *answers,
                  PodiumWork *work);
};

extern const PodiumTypeFunc podium_selector_registry[];

gboolean podium_selector_uses_probes (PodiumSelector *self);
/* The columns that it learns from, when asked to use @groups. */
GArray *podium_selector_list_columns (PodiumSelector *self,
                                      const PodiumPool *pool,
                                      const char *const *groups);
/* With too little to learn from, the answer is the single best solver's. */
PodiumAnswers *
podium_selector_answer (PodiumSelector *self, const PodiumLesson *lesson, PodiumWork *work);

/* The same @scores for every query. */
PodiumAnswers *podium_answers_new_constant (const PodiumLesson *lesson, const double *scores);
void podium_answers_set_constant (PodiumAnswers *self, const double *scores);
/* Sets the scores from @merits, where higher is better, and frees those. */
void podium_answers_take_merits (PodiumAnswers *self, PodiumMatrix *merits);
void podium_answers_free (PodiumAnswers *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumAnswers, podium_answers_free)

/* All solvers of @pool for one query, best first, as the scenario numbers them. Those that the
 * lesson knew nothing of come last. */
void podium_answers_get_ranking (const PodiumAnswers *self,
                                 const PodiumLesson *lesson,
                                 const PodiumPool *pool,
                                 int query,
                                 int *ranking);
