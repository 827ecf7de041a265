#pragma once

#include "report/podium-table.h"

/* What a view shows under one choice of options. Reference counted; nobody changes it once made. */
typedef struct
{
  char *finding;        /* one plain sentence, computed from the numbers */
  char *note;           /* how to read it, or NULL */
  PodiumFigure *figure; /* NULL when the table says it all */
  PodiumTable *table;   /* the numbers behind the figure */
} PodiumExhibit;

/* It starts with an empty table. */
PodiumExhibit *podium_exhibit_new (void);
PodiumExhibit *podium_exhibit_ref (PodiumExhibit *self);
void podium_exhibit_unref (PodiumExhibit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumExhibit, podium_exhibit_unref)

/* The figure or, without one, the table. */
PodiumFigure *podium_exhibit_get_drawing (PodiumExhibit *self);

void podium_exhibit_set_finding (PodiumExhibit *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Appends a sentence to the note. */
void podium_exhibit_add_note (PodiumExhibit *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
