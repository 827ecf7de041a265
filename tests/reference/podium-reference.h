#pragma once

#include "support/podium-test.h"

#include <json-glib/json-glib.h>
#include <math.h>

/* The answers in this folder come from scipy, scikit-learn, statsmodels and matplotlib. */

typedef void (*PodiumCaseFunc) (JsonObject *answers, double tolerance);

static inline void
podium_reference_check (const char *file_name, PodiumCaseFunc check)
{
  g_autofree char *path = g_build_filename ("reference", file_name, NULL);
  g_autoptr (GBytes) bytes = podium_test_load (path);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonObject *file = json_node_get_object (root);
  JsonArray *cases = json_object_get_array_member (file, "cases");

  g_assert_cmpuint (json_array_get_length (cases), >, 0);
  for (guint i = 0; i < json_array_get_length (cases); i++)
    check (json_array_get_object_element (cases, i),
           json_object_get_double_member (file, "abs_tolerance"));
}

static inline void
podium_reference_flatten (JsonNode *node, GArray *numbers)
{
  if (JSON_NODE_HOLDS_ARRAY (node))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
      podium_reference_flatten (json_array_get_element (json_node_get_array (node), i), numbers);
  else
    {
      double value = JSON_NODE_HOLDS_NULL (node) ? (double) NAN : json_node_get_double (node);

      g_array_append_val (numbers, value);
    }
}

/* The numbers under @key, however deeply nested, with NAN for null. @count may be NULL. */
static inline double *
podium_reference_dup (JsonObject *answers, const char *key, int *count)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (double));

  podium_reference_flatten (json_object_get_member (answers, key), numbers);
  if (count != NULL)
    *count = (int) numbers->len;
  return (double *) (gpointer) g_array_free (numbers, FALSE);
}

static inline int
podium_reference_get_length (JsonObject *answers, const char *key)
{
  return (int) json_array_get_length (json_object_get_array_member (answers, key));
}

static inline void
podium_reference_assert (JsonObject *answers,
                         const char *key,
                         const double *values,
                         double tolerance)
{
  int count;
  g_autofree double *expected = podium_reference_dup (answers, key, &count);

  for (int i = 0; i < count; i++)
    if (isnan (expected[i]) ? !isnan (values[i]) : !(fabs (values[i] - expected[i]) <= tolerance))
      g_error ("%s[%d] is %.15g instead of %.15g", key, i, values[i], expected[i]);
}
