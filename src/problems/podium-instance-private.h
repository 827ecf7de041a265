#pragma once

#include "problems/podium-instance.h"

/* For the subclasses of PodiumInstance. @convention is a literal. */
gpointer podium_instance_new (
    GType type, const char *name, const PodiumProblem *problem, int size, const char *convention);

/* Adds an array to a fingerprint. NULL differs from any array. */
void podium_checksum_add (GChecksum *checksum, gconstpointer data, gsize length);

void podium_verdict_add (PodiumVerdict *verdict, const char *format, ...) G_GNUC_PRINTF (2, 3);
