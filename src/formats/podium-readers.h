#pragma once

#include "formats/podium-routing-draft.h"
#include "formats/podium-scanner.h"
#include "formats/podium-xml.h"
#include "problems/packing/podium-packing-instance.h"

/* The readers and writers behind podium-formats.h. A scanner comes before its first line. */

/* Each of these looks at one line, and says whether it is typical of the format. */
gboolean podium_tsplib_detect (PodiumScanner line);
gboolean podium_solomon_detect (PodiumScanner line);
gboolean podium_bpp_detect (PodiumScanner line);

/* TSPLIB, and VRPLIB, which adds keys to it. */
gboolean podium_tsplib_read (PodiumScanner scanner, PodiumRoutingDraft *draft, GError **error);
void podium_tsplib_write (GString *text, PodiumInstance *instance);

gboolean podium_solomon_read (PodiumScanner scanner, PodiumRoutingDraft *draft, GError **error);

/* TSPLIB's XML form is read a <vertex> at a time, as a PodiumXmlFunc on a draft. */
gboolean podium_tsplib_xml_read_vertex (xmlNode *vertex, gpointer user_data, GError **error);
gboolean podium_tsplib_xml_finish (xmlNode *root, PodiumRoutingDraft *draft, GError **error);

gboolean podium_vrp_rep_read (xmlNode *root, PodiumRoutingDraft *draft, GError **error);

/* BPPLIB, cutting stock and OR-Library. @name is for an instance that is alone in its file. */
gboolean
podium_bpp_read (PodiumScanner scanner, const char *name, GPtrArray *instances, GError **error);
void podium_bpp_write (GString *text, const PodiumPacking *packing);

/* Appends @before and then @value, so that it reads back unchanged under any locale. */
void podium_append_number (GString *text, const char *before, double value);
/* Appends the line "NAME : " with the instance's name. */
void podium_append_name (GString *text, PodiumInstance *instance);
