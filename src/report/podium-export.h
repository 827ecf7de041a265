#pragma once

#include "base/podium-component.h"
#include "report/podium-figure.h"

#define PODIUM_POINTS_PER_MM (72 / 25.4)

/* How figures are exported. Parameters: format (pdf, svg, png), width (mm), resolution (dpi),
 * style (colour, grey). */
#define PODIUM_TYPE_EXPORT_OPTIONS (podium_export_options_get_type ())
G_DECLARE_FINAL_TYPE (
    PodiumExportOptions, podium_export_options, PODIUM, EXPORT_OPTIONS, PodiumComponent)

struct _PodiumExportOptions
{
  PodiumComponent parent_instance;
  char *format;
  double width;
  int resolution;
  char *style;
};

PodiumExportOptions *podium_export_options_new (void);
PodiumPage podium_export_options_get_page (PodiumExportOptions *self);

GBytes *podium_figure_to_bytes (PodiumFigure *self, PodiumExportOptions *options, GError **error);
/* Replaces @file in one step. */
gboolean podium_figure_export (PodiumFigure *self,
                               GFile *file,
                               PodiumExportOptions *options,
                               GError **error);
