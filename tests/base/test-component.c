#include "base/podium-component.h"
#include "base/podium-error.h"
#include "support/podium-test.h"

G_DECLARE_FINAL_TYPE (TestPart, test_part, TEST, PART, PodiumComponent)

struct _TestPart
{
  PodiumComponent parent_instance;
  int count;
  char *shape;
  GStrv rates;
  GStrv words;
};

G_DEFINE_FINAL_TYPE (TestPart, test_part, PODIUM_TYPE_COMPONENT)

static void
test_part_class_init (TestPartClass *klass)
{
  static const PodiumChoice shapes[] = { { "round", "Round" }, { "flat", "Flat" }, { NULL } };

  podium_component_class_describe (klass, "part", "Part", "A part");
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (TestPart, count),
                                        g_param_spec_int ("count", "Count", NULL, 1, 9, 3, 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (TestPart, shape),
      podium_parameter_new_choice ("shape", "Shape", NULL, shapes, "round"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (TestPart, rates),
      podium_parameter_new_numbers ("rates", "Rates", NULL, 0, 1, "0 0.5"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (TestPart, words),
      podium_parameter_new_list ("words", "Words", NULL, NULL, ""));
}

static void
test_part_init (TestPart *self)
{
}

static void
test_equal_settings_have_equal_keys (void)
{
  g_autoptr (TestPart) part = g_object_new (test_part_get_type (), NULL);
  g_autofree char *plain = podium_component_dup_key (part);
  g_autofree char *changed = NULL;

  g_assert_cmpstr (plain, ==, "part");
  g_assert_cmpstr (part->rates[1], ==, "0.5");
  g_assert_true (podium_component_set (part, "Shape", "FLAT", NULL));
  g_assert_true (podium_component_set (part, "rates", "0.0, .50", NULL));
  g_assert_true (podium_component_set (part, "name", "mine", NULL));
  changed = podium_component_dup_key (part);
  g_assert_cmpstr (changed, ==, "part shape='flat'");
}

static void
test_lists_keep_awkward_words (void)
{
  const char *words[] = { "a b", "it's", "", "#1", "$HOME;", "x,y", NULL };
  g_autoptr (TestPart) part = g_object_new (test_part_get_type (), "words", words, NULL);
  g_autoptr (TestPart) copy = podium_component_copy (part);
  GParamSpec *parameter = g_object_class_find_property (G_OBJECT_GET_CLASS (part), "words");
  g_autofree char *text = podium_component_dup_text (copy, parameter);

  g_assert_true (podium_component_set (part, "words", text, NULL));
  g_assert_cmpstrv (part->words, words);
}

static void
test_bad_values_change_nothing (void)
{
  const char *settings[][2] = { { "count", "10" },    { "count", "2.5" }, { "count", "" },
                                { "shape", "oval" },  { "rates", "0,5" }, { "rates", "0.1 2" },
                                { "words", "'open" }, { "colour", "red" } };
  g_autoptr (TestPart) part = g_object_new (test_part_get_type (), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *key = NULL;

      g_assert_false (podium_component_set (part, settings[i][0], settings[i][1], &error));
      g_assert_error (error, PODIUM_ERROR, PODIUM_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, settings[i][0]));
      key = podium_component_dup_key (part);
      g_assert_cmpstr (key, ==, "part");
    }
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/component/equal-keys", test_equal_settings_have_equal_keys);
  g_test_add_func ("/component/awkward-words", test_lists_keep_awkward_words);
  g_test_add_func ("/component/bad-values", test_bad_values_change_nothing);
  return g_test_run ();
}
