#include "base/podium-parameter.h"

#include "base/podium-error.h"
#include "base/podium-text.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  const PodiumChoice *choices;
  const char *default_text;
  gboolean numeric;
  double minimum;
  double maximum;
} Rules;

static GQuark
rules_quark (void)
{
  return g_quark_from_static_string ("podium-parameter-rules");
}

static GParamSpec *
with_rules (GParamSpec *parameter, Rules rules)
{
  g_param_spec_set_qdata_full (parameter, rules_quark (), g_memdup2 (&rules, sizeof rules), g_free);
  return parameter;
}

static const Rules *
get_rules (GParamSpec *parameter)
{
  static const Rules none;
  const Rules *rules = g_param_spec_get_qdata (parameter, rules_quark ());

  return rules != NULL ? rules : &none;
}

GParamSpec *
podium_parameter_new_choice (const char *name,
                             const char *nick,
                             const char *blurb,
                             const PodiumChoice *choices,
                             const char *default_id)
{
  return with_rules (g_param_spec_string (name, nick, blurb, default_id, G_PARAM_READWRITE),
                     (Rules){ .choices = choices });
}

GParamSpec *
podium_parameter_new_list (const char *name,
                           const char *nick,
                           const char *blurb,
                           const PodiumChoice *choices,
                           const char *default_text)
{
  return with_rules (g_param_spec_boxed (name, nick, blurb, G_TYPE_STRV, G_PARAM_READWRITE),
                     (Rules){ .choices = choices, .default_text = default_text });
}

GParamSpec *
podium_parameter_new_numbers (const char *name,
                              const char *nick,
                              const char *blurb,
                              double minimum,
                              double maximum,
                              const char *default_text)
{
  return with_rules (g_param_spec_boxed (name, nick, blurb, G_TYPE_STRV, G_PARAM_READWRITE),
                     (Rules){ NULL, default_text, TRUE, minimum, maximum });
}

const PodiumChoice *
podium_parameter_get_choices (GParamSpec *parameter)
{
  return get_rules (parameter)->choices;
}

const char *
podium_parameter_get_title (GParamSpec *parameter)
{
  return _ (g_param_spec_get_nick (parameter));
}

const char *
podium_parameter_get_summary (GParamSpec *parameter)
{
  const char *blurb = g_param_spec_get_blurb (parameter);

  return blurb != NULL ? _ (blurb) : "";
}

char *
podium_parameter_dup_default (GParamSpec *parameter)
{
  const char *text = get_rules (parameter)->default_text;

  return text != NULL ? g_strdup (text)
                      : podium_parameter_format (g_param_spec_get_default_value (parameter));
}

int
podium_choice_find (const PodiumChoice *choices, const char *id)
{
  for (int i = 0; choices[i].id != NULL; i++)
    if (g_ascii_strcasecmp (choices[i].id, id) == 0)
      return i;
  return -1;
}

static gboolean
parse_number (const char *text, double minimum, double maximum, double *number, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  char low[G_ASCII_DTOSTR_BUF_SIZE];
  char high[G_ASCII_DTOSTR_BUF_SIZE];

  if (!podium_text_to_double (stripped, number))
    return podium_fail (error, PODIUM_ERROR_INVALID, _ ("“%s” is not a number such as 12 or 0.5"),
                        text);
  if (*number < minimum || *number > maximum)
    return podium_fail (error, PODIUM_ERROR_INVALID, _ ("%s is not between %s and %s"), stripped,
                        podium_text_from_double (low, minimum),
                        podium_text_from_double (high, maximum));
  return TRUE;
}

/* Returns the word in its one spelling, so that equal settings compare equal. */
static char *
parse_word (const Rules *rules, const char *word, GError **error)
{
  g_autoptr (GString) known = NULL;
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double number;
  int position;

  if (rules->numeric)
    return parse_number (word, rules->minimum, rules->maximum, &number, error)
               ? g_strdup (podium_text_from_double (buffer, number))
               : NULL;
  if (rules->choices == NULL)
    return g_strdup (word);
  position = podium_choice_find (rules->choices, word);
  if (position >= 0)
    return g_strdup (rules->choices[position].id);

  known = g_string_new (NULL);
  for (const PodiumChoice *choice = rules->choices; choice->id != NULL; choice++)
    g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", choice->id);
  podium_fail (error, PODIUM_ERROR_INVALID, _ ("“%s” is not one of: %s"), word, known->str);
  return NULL;
}

static gboolean
parse_list (const Rules *rules, const char *text, GValue *value, GError **error)
{
  g_autofree char *spaced = g_strdup (text);
  g_autoptr (GError) syntax = NULL;
  g_auto (GStrv) words = NULL;

  /* People write "a, b" too; between numbers only "1, 2" is safe from being a decimal comma. */
  for (char *comma = strchr (spaced, ','); comma != NULL; comma = strchr (comma + 1, ','))
    if (rules->choices != NULL || (rules->numeric && comma[1] == ' '))
      *comma = ' ';

  if (*g_strstrip (spaced) == '\0')
    words = g_new0 (char *, 1);
  else if (!g_shell_parse_argv (spaced, NULL, &words, &syntax))
    return podium_fail (error, PODIUM_ERROR_INVALID, "%s", syntax->message);

  for (int i = 0; words[i] != NULL; i++)
    {
      char *word = parse_word (rules, words[i], error);

      if (word == NULL)
        return FALSE;
      g_free (words[i]);
      words[i] = word;
    }
  g_value_take_boxed (value, g_steal_pointer (&words));
  return TRUE;
}

gboolean
podium_parameter_parse (GParamSpec *parameter, const char *text, GValue *value, GError **error)
{
  static const PodiumChoice booleans[] = { { "false" }, { "true" }, { "no" }, { "yes" },
                                           { "0" },     { "1" },    { NULL } };
  double number;

  g_value_init (value, parameter->value_type);
  if (parameter->value_type == G_TYPE_STRV)
    return parse_list (get_rules (parameter), text, value, error);

  if (G_IS_PARAM_SPEC_BOOLEAN (parameter))
    {
      g_autofree char *word = parse_word (&(Rules){ .choices = booleans }, text, error);

      g_value_set_boolean (value, podium_choice_find (booleans, text) % 2 == 1);
      return word != NULL;
    }
  if (G_IS_PARAM_SPEC_INT (parameter))
    {
      GParamSpecInt *range = G_PARAM_SPEC_INT (parameter);

      if (!parse_number (text, range->minimum, range->maximum, &number, error))
        return FALSE;
      g_value_set_int (value, (int) number);
      return number == floor (number)
             || podium_fail (error, PODIUM_ERROR_INVALID, _ ("%s is not a whole number"), text);
    }
  if (G_IS_PARAM_SPEC_DOUBLE (parameter))
    {
      GParamSpecDouble *range = G_PARAM_SPEC_DOUBLE (parameter);

      if (!parse_number (text, range->minimum, range->maximum, &number, error))
        return FALSE;
      g_value_set_double (value, number);
      return TRUE;
    }
  g_value_take_string (value, parse_word (get_rules (parameter), text, error));
  return g_value_get_string (value) != NULL;
}

static char *
format_list (const char *const *words)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; words != NULL && words[i] != NULL; i++)
    {
      gboolean plain = *words[i] != '\0' && strpbrk (words[i], " \t\r\n'\"\\#") == NULL;
      g_autofree char *word = plain ? g_strdup (words[i]) : g_shell_quote (words[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", word);
    }
  return g_string_free (text, FALSE);
}

char *
podium_parameter_format (const GValue *value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (G_VALUE_HOLDS_BOOLEAN (value))
    return g_strdup (g_value_get_boolean (value) ? "true" : "false");
  if (G_VALUE_HOLDS_INT (value))
    return g_strdup_printf ("%d", g_value_get_int (value));
  if (G_VALUE_HOLDS_DOUBLE (value))
    return g_strdup (podium_text_from_double (buffer, g_value_get_double (value)));
  if (G_VALUE_HOLDS_STRING (value))
    return g_strdup (g_value_get_string (value) != NULL ? g_value_get_string (value) : "");
  return format_list (g_value_get_boxed (value));
}
