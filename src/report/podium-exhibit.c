#include "report/podium-exhibit.h"

PodiumExhibit *
podium_exhibit_new (void)
{
  PodiumExhibit *self = g_atomic_rc_box_new0 (PodiumExhibit);

  self->table = podium_table_new ();
  return self;
}

PodiumExhibit *
podium_exhibit_ref (PodiumExhibit *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  PodiumExhibit *self = data;

  g_free (self->finding);
  g_free (self->note);
  g_clear_object (&self->figure);
  g_object_unref (self->table);
}

void
podium_exhibit_unref (PodiumExhibit *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

PodiumFigure *
podium_exhibit_get_drawing (PodiumExhibit *self)
{
  return self->figure != NULL ? self->figure : PODIUM_FIGURE (self->table);
}

void
podium_exhibit_set_finding (PodiumExhibit *self, const char *format, ...)
{
  va_list arguments;

  g_free (self->finding);
  va_start (arguments, format);
  self->finding = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

void
podium_exhibit_add_note (PodiumExhibit *self, const char *format, ...)
{
  g_autofree char *before = self->note;
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->note = before != NULL ? g_strjoin (" ", before, sentence, NULL) : g_strdup (sentence);
}
