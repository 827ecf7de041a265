#include "formats/podium-readers.h"

static void
write_tour (GString *text, PodiumInstance *instance, const PodiumSolution *solution, double cost)
{
  const PodiumRouting *routing =
      podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance));

  podium_append_name (text, instance);
  podium_append_number (text, "COMMENT : Length = ", cost);
  g_string_append_printf (text, " (%s)\nTYPE : TOUR\nDIMENSION : %d\nTOUR_SECTION\n%d",
                          podium_instance_get_convention (instance), routing->n_nodes,
                          routing->file_ids[0]);
  for (int i = 0; i < solution->starts[solution->n_groups]; i++)
    podium_append_number (text, "\n", routing->file_ids[0] + solution->members[i]);
  g_string_append (text, "\n-1\nEOF\n");
}

static void
write_lines (GString *text, const PodiumSolution *solution, const char *label, int offset)
{
  int n_lines = 0;

  for (int group = 0; group < solution->n_groups; group++)
    if (solution->starts[group + 1] > solution->starts[group])
      {
        podium_append_number (text, label, ++n_lines);
        g_string_append_c (text, ':');
        for (int i = solution->starts[group]; i < solution->starts[group + 1]; i++)
          podium_append_number (text, " ", solution->members[i] + offset);
        g_string_append_c (text, '\n');
      }
}

GBytes *
podium_formats_write_solution (PodiumInstance *instance,
                               const PodiumSolution *solution,
                               const char **extension)
{
  g_autoptr (PodiumVerdict) verdict = podium_instance_check (instance, solution);
  gboolean is_tour = podium_instance_get_problem (instance) == &podium_problem_tsp;
  GString *text = g_string_new (NULL);

  if (is_tour)
    write_tour (text, instance, solution, verdict->cost);
  else
    {
      if (PODIUM_IS_PACKING_INSTANCE (instance))
        write_lines (text, solution, "Bin #", 1);
      else
        write_lines (text, solution, "Route #", 0);
      podium_append_number (text, "Cost ", verdict->cost);
      g_string_append_c (text, '\n');
    }
  if (extension != NULL)
    *extension = is_tour ? "tour" : "sol";
  return g_string_free_to_bytes (text);
}
