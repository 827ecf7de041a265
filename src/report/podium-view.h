#pragma once

#include "base/podium-component.h"
#include "base/podium-work.h"
#include "report/podium-exhibit.h"
#include "selection/podium-evaluation.h"

/* One way to look at a scenario and its evaluations. Its parameters are its options: each is one
 * of some choices that depend on the data, and on the options before it. */
#define PODIUM_TYPE_VIEW (podium_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (PodiumView, podium_view, PODIUM, VIEW, PodiumComponent)

typedef struct _PodiumViewKind PodiumViewKind;

struct _PodiumViewClass
{
  PodiumComponentClass parent_class;
  const PodiumViewKind *kind;
};

/* Both end with NULL. */
typedef struct
{
  GPtrArray *ids;
  GPtrArray *titles;
} PodiumChoices;

PodiumChoices *podium_choices_new (void);
/* Passes over an id that it has already. */
void podium_choices_add (PodiumChoices *self, const char *id, const char *title);
void podium_choices_free (PodiumChoices *choices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumChoices, podium_choices_free)

/* The translated heading that it is listed under. */
const char *podium_view_get_section (PodiumView *self);
PodiumChoices *podium_view_list_choices (PodiumView *self, GParamSpec *option);
/* Gives each option whose value is not on offer its first choice. */
void podium_view_settle (PodiumView *self);
/* Takes the values of the options that both have, where they are on offer. */
void podium_view_follow (PodiumView *self, PodiumView *other);
/* For a thread. */
PodiumView *podium_view_copy (PodiumView *self);

/* A file name without an ending, made of its id and the options that tell exports apart. */
char *podium_view_dup_file_name (PodiumView *self);
/* Where an export of everything puts it: under its analysis, or else "overall". */
char *podium_view_dup_folder_name (PodiumView *self);
/* Its title with those options. */
char *podium_view_dup_heading (PodiumView *self);

/* Computes what it shows. A few views train models, which takes a while the first time. */
PodiumExhibit *podium_view_build (PodiumView *self, PodiumWork *work, GError **error);
