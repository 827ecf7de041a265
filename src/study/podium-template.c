#include "base/podium-error.h"
#include "base/podium-init.h"
#include "study/podium-experiment.h"

#include <glib/gi18n.h>

/* Each is the file data/templates/ID.xml. */
const PodiumTemplate podium_templates[] = {
  { "cold-start", N_ ("Cold start in routing"),
    N_ ("Rank six solvers on time-window instances after training on a related problem") },
  { "missing-values", N_ ("Missing values in bin packing"),
    N_ ("Train neural selectors on results with gaps, and compare ways to treat them") },
  { "strong-solvers", N_ ("Strong solvers"),
    N_ ("Compare the best routing solvers across sizes and time budgets") },
  { "cold-start-benchmarks", N_ ("Cold start on the public benchmarks"),
    N_ ("The routing study on TSPLIB, Augerat, Solomon and Homberger instances"), TRUE },
  { "missing-values-benchmarks", N_ ("Missing values on the public benchmarks"),
    N_ ("The packing study on the published set of evolved instances"), TRUE },
  { NULL },
};

PodiumExperiment *
podium_experiment_new_from_template (const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const PodiumTemplate *template = podium_templates; template->id != NULL; template ++)
    {
      g_autofree char *path = g_strdup_printf ("templates/%s.xml", template->id);
      g_autoptr (GBytes) xml = NULL;
      PodiumExperiment *experiment;

      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", template->id);
      if (g_ascii_strcasecmp (template->id, id) != 0)
        continue;
      xml = podium_lookup_data (path);
      experiment = podium_experiment_new_from_xml (xml, path, error);
      if (experiment != NULL)
        g_object_set (experiment, "name", _ (template->title), NULL);
      return experiment;
    }
  podium_fail (error, PODIUM_ERROR_INVALID,
               _ ("“%s” is neither a file nor one of the templates: %s"), id, known->str);
  return NULL;
}
