#include "report/podium-view.h"

#include "report/views/podium-subject.h"

#include <glib/gi18n.h>

#define MAX_NAME_PART 40
/* Imported results can have a set for every instance. */
#define MAX_CHOICES 100

/* Shared by a view and its copies. */
typedef struct
{
  GMutex mutex;
  PodiumExhibit *exhibit;
} Memory;

typedef struct
{
  PodiumScenario *scenario;
  GPtrArray *evaluations;
  Memory *memory;
} PodiumViewPrivate;

/* The instance of every kind of view. */
typedef struct
{
  PodiumView parent_instance;
  char *options[PODIUM_N_OPTIONS];
} Instance;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PodiumView, podium_view, PODIUM_TYPE_COMPONENT)

static void
clear_memory (gpointer data)
{
  Memory *memory = data;

  g_mutex_clear (&memory->mutex);
  g_clear_pointer (&memory->exhibit, podium_exhibit_unref);
}

static void
podium_view_finalize (GObject *object)
{
  PodiumViewPrivate *priv = podium_view_get_instance_private (PODIUM_VIEW (object));

  g_object_unref (priv->scenario);
  g_ptr_array_unref (priv->evaluations);
  g_atomic_rc_box_release_full (priv->memory, clear_memory);
  G_OBJECT_CLASS (podium_view_parent_class)->finalize (object);
}

static void
podium_view_class_init (PodiumViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_view_finalize;
}

static void
podium_view_init (PodiumView *self)
{
}

static void
init_kind_class (gpointer klass, gpointer class_data)
{
  const PodiumViewKind *kind = class_data;

  PODIUM_VIEW_CLASS (klass)->kind = kind;
  podium_component_class_describe (klass, kind->id, kind->title, kind->summary);
  for (int i = 0; i < PODIUM_N_OPTIONS; i++)
    if (kind->options & 1U << i)
      podium_component_class_add_parameter (
          klass, G_STRUCT_OFFSET (Instance, options) + i * (glong) sizeof (char *),
          g_param_spec_string (podium_option_kinds[i].name, podium_option_kinds[i].title,
                               podium_option_kinds[i].summary, "", 0));
}

/* Each kind is a type of its own, since parameters belong to a class. */
static GType
get_kind_type (const PodiumViewKind *kind)
{
  static GMutex mutex;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  g_autofree char *name = g_strconcat ("PodiumView-", kind->id, NULL);
  GTypeInfo info = { .class_size = sizeof (PodiumViewClass),
                     .class_init = init_kind_class,
                     .class_data = kind,
                     .instance_size = sizeof (Instance) };
  GType type = g_type_from_name (name);

  (void) locker;
  return type != 0 ? type : g_type_register_static (PODIUM_TYPE_VIEW, name, &info, 0);
}

static const PodiumViewKind *
get_kind (PodiumView *self)
{
  return PODIUM_VIEW_GET_CLASS (self)->kind;
}

/* NULL for an option that it lacks. */
static const char *
get_option (PodiumView *self, int option)
{
  return ((Instance *) self)->options[option];
}

static void
set_option (PodiumView *self, int option, const char *value)
{
  if (!g_str_equal (get_option (self, option), value))
    g_object_set (self, podium_option_kinds[option].name, value, NULL);
}

static PodiumSubject
get_subject (PodiumView *self)
{
  PodiumViewPrivate *priv = podium_view_get_instance_private (self);
  PodiumSubject subject = { get_kind (self), priv->scenario, priv->evaluations };

  for (int i = 0; i < PODIUM_N_OPTIONS; i++)
    subject.options[i] = get_option (self, i);
  for (guint i = 0; i < priv->evaluations->len && subject.evaluation == NULL; i++)
    {
      PodiumEvaluation *evaluation = priv->evaluations->pdata[i];

      if (podium_subject_has (&subject, PODIUM_OPTION_ANALYSIS, evaluation->analysis))
        subject.evaluation = evaluation;
    }
  return subject;
}

double
podium_subject_get_number (const PodiumSubject *self, PodiumOption option)
{
  return g_ascii_strtod (self->options[option], NULL);
}

gboolean
podium_subject_has (const PodiumSubject *self, PodiumOption option, const char *value)
{
  return g_strcmp0 (self->options[option], value) == 0;
}

gboolean
podium_subject_allows (const PodiumSubject *self, PodiumOption option, const char *value)
{
  return self->options[option] == NULL || podium_subject_has (self, option, value);
}

PodiumChoices *
podium_choices_new (void)
{
  PodiumChoices *self = g_new (PodiumChoices, 1);

  self->ids = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->titles = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  return self;
}

void
podium_choices_add (PodiumChoices *self, const char *id, const char *title)
{
  if (g_ptr_array_find_with_equal_func (self->ids, id, g_str_equal, NULL))
    return;
  g_ptr_array_add (self->ids, g_strdup (id));
  g_ptr_array_add (self->titles, g_strdup (title));
}

void
podium_choices_free (PodiumChoices *choices)
{
  g_ptr_array_unref (choices->ids);
  g_ptr_array_unref (choices->titles);
  g_free (choices);
}

PodiumChoices *
podium_subject_list_choices (const PodiumSubject *self, PodiumOption option)
{
  PodiumChoices *choices = podium_choices_new ();

  podium_option_kinds[option].list (self, choices);
  g_ptr_array_set_size (choices->ids, MIN ((int) choices->ids->len, MAX_CHOICES));
  g_ptr_array_set_size (choices->titles, (int) choices->ids->len);
  return choices;
}

static PodiumChoices *
list_choices (PodiumView *self, int option)
{
  PodiumSubject subject = get_subject (self);

  return podium_subject_list_choices (&subject, option);
}

PodiumChoices *
podium_view_list_choices (PodiumView *self, GParamSpec *option)
{
  for (int i = 0; i < PODIUM_N_OPTIONS; i++)
    if (g_str_equal (podium_option_kinds[i].name, option->name))
      return list_choices (self, i);
  g_return_val_if_reached (NULL);
}

static gboolean
find_choice (const PodiumChoices *choices, const char *id, guint *position)
{
  return id != NULL && g_ptr_array_find_with_equal_func (choices->ids, id, g_str_equal, position);
}

void
podium_view_follow (PodiumView *self, PodiumView *other)
{
  for (int i = 0; i < PODIUM_N_OPTIONS; i++)
    if (get_option (self, i) != NULL)
      {
        g_autoptr (PodiumChoices) choices = list_choices (self, i);
        guint position = 0;

        if (!find_choice (choices, get_option (other, i), &position))
          find_choice (choices, get_option (self, i), &position);
        set_option (self, i, choices->ids->len > 0 ? choices->ids->pdata[position] : "");
      }
}

void
podium_view_settle (PodiumView *self)
{
  podium_view_follow (self, self);
}

PodiumView *
podium_view_new (const PodiumViewKind *kind, PodiumScenario *scenario, GPtrArray *evaluations)
{
  g_autoptr (PodiumView) self = g_object_new (get_kind_type (kind), NULL);
  PodiumViewPrivate *priv = podium_view_get_instance_private (self);

  priv->scenario = g_object_ref (scenario);
  priv->evaluations = g_ptr_array_ref (evaluations);
  priv->memory = g_atomic_rc_box_new0 (Memory);
  g_mutex_init (&priv->memory->mutex);
  if (kind->options & PODIUM_WITH (ANALYSIS))
    {
      g_autoptr (PodiumChoices) analyses = list_choices (self, PODIUM_OPTION_ANALYSIS);

      if (analyses->ids->len == 0)
        return NULL;
    }
  else if (!kind->suits (&(PodiumSubject){ kind, scenario, evaluations }))
    return NULL;
  podium_view_settle (self);
  return g_steal_pointer (&self);
}

PodiumView *
podium_view_copy (PodiumView *self)
{
  PodiumView *copy = podium_component_copy (self);
  PodiumViewPrivate *from = podium_view_get_instance_private (self);
  PodiumViewPrivate *to = podium_view_get_instance_private (copy);

  to->scenario = g_object_ref (from->scenario);
  to->evaluations = g_ptr_array_ref (from->evaluations);
  to->memory = g_atomic_rc_box_acquire (from->memory);
  return copy;
}

const char *
podium_view_get_section (PodiumView *self)
{
  return _ (get_kind (self)->section);
}

static void
vary_from (PodiumView *self, int option, GPtrArray *variations)
{
  g_autoptr (PodiumChoices) choices = NULL;

  while (option < PODIUM_N_OPTIONS && !(get_kind (self)->exported & 1U << option))
    option++;
  if (option == PODIUM_N_OPTIONS)
    {
      g_ptr_array_add (variations, g_object_ref (self));
      return;
    }
  choices = list_choices (self, option);
  /* The sets are only taken one by one where they cannot be taken together. */
  if (option == PODIUM_OPTION_SET && find_choice (choices, "", NULL))
    g_ptr_array_set_size (choices->ids, 1);
  for (guint i = 0; i < MAX (choices->ids->len, 1); i++)
    {
      g_autoptr (PodiumView) copy = podium_view_copy (self);

      if (i < choices->ids->len)
        set_option (copy, option, choices->ids->pdata[i]);
      podium_view_settle (copy);
      vary_from (copy, option + 1, variations);
    }
}

void
podium_view_list_variations (PodiumView *self, GPtrArray *variations)
{
  vary_from (self, 0, variations);
}

/* The title of an option's value, or NULL if it says nothing about this export. */
static char *
dup_telling_title (PodiumView *self, int option)
{
  g_autoptr (PodiumChoices) choices = NULL;
  gboolean exported = get_kind (self)->exported & 1U << option;
  guint position;

  if (get_option (self, option) == NULL || *get_option (self, option) == '\0')
    return NULL;
  choices = list_choices (self, option);
  if (!find_choice (choices, get_option (self, option), &position))
    return NULL;
  return (exported ? choices->ids->len > 1 : position > 0)
             ? g_strdup (choices->titles->pdata[position])
             : NULL;
}

static char *
dup_name_part (const char *text)
{
  g_autofree char *part = g_str_to_ascii (text, "C");

  return g_strndup (g_strcanon (part, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_", '-'),
                    MAX_NAME_PART);
}

char *
podium_view_dup_folder_name (PodiumView *self)
{
  const char *analysis = get_option (self, PODIUM_OPTION_ANALYSIS);

  return analysis != NULL ? dup_name_part (analysis) : g_strdup ("overall");
}

char *
podium_view_dup_file_name (PodiumView *self)
{
  GString *name = g_string_new (get_kind (self)->id);

  for (int i = 0; i < PODIUM_N_OPTIONS; i++)
    {
      g_autofree char *title = i != PODIUM_OPTION_ANALYSIS ? dup_telling_title (self, i) : NULL;
      g_autofree char *part = title != NULL ? dup_name_part (get_option (self, i)) : NULL;

      if (part != NULL)
        g_string_append_printf (name, "-%s", part);
    }
  return g_string_free (name, FALSE);
}

char *
podium_view_dup_heading (PodiumView *self)
{
  GString *heading = g_string_new (podium_component_get_title (self));

  for (int i = 0; i < PODIUM_N_OPTIONS; i++)
    {
      g_autofree char *title = dup_telling_title (self, i);

      if (title != NULL)
        g_string_append_printf (heading, " · %s", title);
    }
  return g_string_free (heading, FALSE);
}

static PodiumExhibit *
build (PodiumView *self, PodiumWork *work, GError **error)
{
  g_autoptr (PodiumExhibit) exhibit = podium_exhibit_new ();
  PodiumSubject subject = get_subject (self);

  subject.work = work;
  subject.kind->build (&subject, exhibit);
  return podium_work_check (work, error) ? g_steal_pointer (&exhibit) : NULL;
}

PodiumExhibit *
podium_view_build (PodiumView *self, PodiumWork *work, GError **error)
{
  Memory *memory = ((PodiumViewPrivate *) podium_view_get_instance_private (self))->memory;
  PodiumExhibit *exhibit;

  podium_view_settle (self);
  if (!get_kind (self)->trains)
    return build (self, work, error);

  g_mutex_lock (&memory->mutex);
  if (memory->exhibit == NULL)
    memory->exhibit = build (self, work, error);
  exhibit = memory->exhibit != NULL ? podium_exhibit_ref (memory->exhibit) : NULL;
  g_mutex_unlock (&memory->mutex);
  return exhibit;
}
