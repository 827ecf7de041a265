#include "app/instance/podium-advice-box.h"

#include "app/instance/podium-solving.h"
#include "app/podium-form.h"
#include "app/podium-library.h"
#include "app/podium-widgets.h"
#include "report/podium-number.h"

#include <glib/gi18n.h>

struct _PodiumAdviceBox
{
  GtkBox parent_instance;
  PodiumSolveSettings *settings;
  PodiumInstance *instance;
  PodiumFormRow *knowledge_row;
  AdwBin *answer;
  PodiumJob *job;
};

G_DEFINE_FINAL_TYPE (PodiumAdviceBox, podium_advice_box, GTK_TYPE_BOX)

typedef struct
{
  PodiumInstance *instance;
  double seconds;
  GFile *knowledge;
  PodiumAdvice *advice;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  g_object_unref (question->instance);
  g_clear_object (&question->knowledge);
  g_clear_pointer (&question->advice, podium_advice_free);
  g_free (question);
}

static gboolean
run_question (gpointer data, PodiumWork *work, GError **error)
{
  Question *question = data;

  question->advice = podium_ask_for_advice (question->instance, question->seconds,
                                            question->knowledge, work, error);
  return question->advice != NULL;
}

static GtkWidget *
create_ranking (const PodiumAdvice *advice)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  g_autofree char *sureness =
      g_strdup_printf (_ ("%s is best on %s of the nearest known instances."),
                       podium_component_get_label (advice->ranking->pdata[0]),
                       podium_number_percent (advice->confidence, 0).text);

  for (guint i = 0; i < advice->ranking->len; i++)
    {
      PodiumSolver *solver = advice->ranking->pdata[i];
      AdwActionRow *row =
          podium_row_new (podium_component_get_title (solver), i == 0 ? sureness : NULL);

      gtk_widget_set_tooltip_text (GTK_WIDGET (row), podium_component_get_summary (solver));
      adw_action_row_add_prefix (
          row, g_object_new (
                   GTK_TYPE_LABEL, "label", podium_number_fixed (i + 1, 0).text, "css-classes",
                   (const char *[]){ "heading", i == 0 ? "accent" : "dim-label", NULL }, NULL));
      adw_action_row_add_suffix (
          row, g_object_new (GTK_TYPE_LABEL, "label", podium_component_get_label (solver),
                             "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 12,
                             "css-classes", (const char *[]){ "dim-label", NULL }, NULL));
      adw_preferences_group_add (group, GTK_WIDGET (row));
    }
  return GTK_WIDGET (group);
}

static void
add_reason (AdwPreferencesGroup *group, const char *title, const char *text, const char *tooltip)
{
  GtkWidget *row = GTK_WIDGET (podium_row_new (title, text));

  gtk_widget_set_tooltip_text (row, tooltip);
  adw_preferences_group_add (group, row);
}

static char *
dup_neighbours (const PodiumAdvice *advice)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < advice->neighbours->len; i++)
    {
      const PodiumNeighbour *neighbour = &g_array_index (advice->neighbours, PodiumNeighbour, i);

      g_string_append (text, i > 0 ? "\n" : "");
      /* Translators: an instance, and a solver. */
      g_string_append_printf (text, _ ("%s, won by %s"), neighbour->name, neighbour->best_solver);
    }
  return g_string_free (text, FALSE);
}

static GtkWidget *
create_reasons (const PodiumAdvice *advice)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Why"), NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *neighbours = dup_neighbours (advice);
  g_autofree char *training = g_strdup_printf (
      ngettext ("%d instance of %s", "%d instances of %s", advice->n_training), advice->n_training,
      advice->trained_on != NULL ? _ (advice->trained_on->title) : "–");
  g_autofree char *node = g_strdup_printf (
      ngettext ("%s, with %u feature", "%s, with %u features", advice->features->len),
      advice->node != NULL ? _ (advice->node->title) : "–", advice->features->len);

  for (guint i = 0; i < advice->features->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", (char *) advice->features->pdata[i]);
  add_reason (group, _ ("Learned From"), training, NULL);
  add_reason (group, _ ("Tree Node Used"), node, names->str);
  add_reason (group, _ ("Nearest Known Instances"), neighbours, NULL);
  return GTK_WIDGET (group);
}

static void
on_answered (gpointer owner, gpointer data, const GError *error)
{
  PodiumAdviceBox *self = owner;
  const PodiumAdvice *advice = ((Question *) data)->advice;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);

  if (error != NULL)
    gtk_box_append (GTK_BOX (box), podium_paragraph_new (error->message, "error"));
  else
    {
      gtk_box_append (GTK_BOX (box), create_ranking (advice));
      gtk_box_append (GTK_BOX (box), create_reasons (advice));
    }
  adw_bin_set_child (self->answer, box);
  gtk_widget_set_sensitive (GTK_WIDGET (self->answer), TRUE);
}

static void
ask (PodiumAdviceBox *self)
{
  Question *question;

  if (self->instance == NULL)
    return;
  question = g_new (Question, 1);
  *question = (Question){ g_object_ref (self->instance), self->settings->seconds,
                          podium_solve_settings_dup_knowledge (self->settings) };
  gtk_widget_set_sensitive (GTK_WIDGET (self->answer), FALSE);
  podium_job_replace (&self->job,
                      podium_job_start (self, run_question, question, question_free, on_answered));
}

static gboolean
list_studies (gpointer choices, PodiumWork *work, GError **error)
{
  g_autoptr (GPtrArray) listings = podium_library_list ((const char *[]){ NULL });

  for (guint i = 0; i < listings->len; i++)
    {
      const PodiumListing *listing = listings->pdata[i];
      g_autofree char *address = g_file_get_uri (listing->file);

      if (listing->has_solvers)
        podium_choices_add (choices, address, listing->title);
    }
  return TRUE;
}

static void
on_studies_listed (gpointer owner, gpointer data, const GError *error)
{
  const PodiumChoices *choices = data;

  podium_form_row_set_choices (PODIUM_ADVICE_BOX (owner)->knowledge_row, choices);
}

static void
podium_advice_box_dispose (GObject *object)
{
  PodiumAdviceBox *self = PODIUM_ADVICE_BOX (object);

  podium_job_replace (&self->job, NULL);
  g_clear_object (&self->settings);
  g_clear_object (&self->instance);
  G_OBJECT_CLASS (podium_advice_box_parent_class)->dispose (object);
}

static void
podium_advice_box_class_init (PodiumAdviceBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = podium_advice_box_dispose;
}

static void
podium_advice_box_init (PodiumAdviceBox *self)
{
}

PodiumAdviceBox *
podium_advice_box_new (PodiumSolveSettings *settings)
{
  PodiumAdviceBox *self = g_object_new (PODIUM_TYPE_ADVICE_BOX, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  PodiumForm *form = podium_form_new (NULL);
  PodiumChoices *choices = podium_choices_new ();

  self->settings = g_object_ref (settings);
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (form), _ ("Ranking"));
  podium_form_set_compact (form);
  self->knowledge_row = podium_form_add (form, settings, "knowledge");
  self->answer = ADW_BIN (adw_bin_new ());
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (form));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->answer));
  g_signal_connect_object (settings, "notify::seconds", G_CALLBACK (ask), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "notify::knowledge", G_CALLBACK (ask), self,
                           G_CONNECT_SWAPPED);

  podium_choices_add (choices, "", _ ("Built-in results"));
  on_studies_listed (self, choices, NULL);
  podium_job_start (self, list_studies, choices, (GDestroyNotify) podium_choices_free,
                    on_studies_listed);
  return self;
}

void
podium_advice_box_set_instance (PodiumAdviceBox *self, PodiumInstance *instance)
{
  g_return_if_fail (PODIUM_IS_ADVICE_BOX (self));

  if (g_set_object (&self->instance, instance))
    ask (self);
}
