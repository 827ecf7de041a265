#pragma once

#include <glib.h>

/* Compiles a function for wider vectors too, and picks one when the program starts. That happens
 * before ThreadSanitizer is ready, so its builds go without. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__)
#define PODIUM_WIDE_CLONES __attribute__ ((target_clones ("avx2", "default")))
#else
#define PODIUM_WIDE_CLONES
#endif
