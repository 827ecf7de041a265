#pragma once

/* Input past these is refused with PODIUM_ERROR_LIMIT. docs/formats.md states them. */
#define PODIUM_MAX_FILE_BYTES (512 << 20)
#define PODIUM_MAX_NODES 5000000
#define PODIUM_MAX_MATRIX_NODES 10000
#define PODIUM_MAX_ITEMS 20000000
#define PODIUM_MAX_XML_DEPTH 64
#define PODIUM_MAX_XML_PARTS 1500000 /* elements and attributes held at once */

/* Below this, whole numbers are exact in a double and their sums fit 64 bits. */
#define PODIUM_MAX_MAGNITUDE 1e15

/* Compressed data may grow to the allowance, or by the factor, but never past the ceiling. */
#define PODIUM_EXPANSION_ALLOWANCE (32 << 20)
#define PODIUM_MAX_EXPANSION_FACTOR 200
#define PODIUM_EXPANSION_CEILING ((gint64) 4 << 30)
