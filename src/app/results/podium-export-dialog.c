#include "app/results/podium-export-dialog.h"

#include "app/podium-dialogs.h"
#include "app/podium-form.h"
#include "app/podium-job.h"
#include "app/podium-settings.h"
#include "app/podium-widgets.h"
#include "app/results/podium-figure-view.h"
#include "base/podium-text.h"
#include "report/podium-table-text.h"

#include <glib/gi18n.h>

#define PREVIEW_WIDTH 440.0
#define MAX_PREVIEW_SCALE 1.8
#define MAX_PREVIEW_CHARACTERS 4000

/* In the order of the drop-down. */
typedef enum
{
  CONTENTS_TABLE,
  CONTENTS_CSV,
  CONTENTS_LATEX,
  CONTENTS_FIGURE,
} Contents;

/* In millimetres, in the order of the drop-down, whose last choice is any other width. */
static const double preset_widths[] = { 84, 122, 174 };

struct _PodiumExportDialog
{
  AdwBin parent_instance;
  GtkStack *previews;
  GtkPicture *picture;
  GtkLabel *text;
  GtkLabel *size;
  GtkWidget *contents_group;
  GtkDropDown *contents;
  GtkDropDown *preset;
  PodiumForm *form;
  PodiumForm *size_form;
  GtkProgressBar *progress;
  GtkWidget *export_button;

  char *name;
  PodiumFigure *figure;
  PodiumTable *table;
  PodiumReport *report; /* set when all is exported */
  PodiumExportOptions *options;
  PodiumJob *preview_job;
};

G_DEFINE_FINAL_TYPE (PodiumExportDialog, podium_export_dialog, ADW_TYPE_BIN)

/* What a thread needs for a preview or an export, and what it leaves. */
typedef struct
{
  Contents contents;
  PodiumFigure *figure; /* a table, for the contents that are text */
  PodiumReport *report;
  PodiumExportOptions *options;
  GFile *file;
  int scale_factor;
  GdkTexture *texture;
  char *text;
  double height; /* in points */
} Request;

static Contents
get_contents (PodiumExportDialog *self)
{
  if (self->table == NULL)
    return CONTENTS_FIGURE;
  return gtk_drop_down_get_selected (self->contents);
}

static gboolean
is_text (Contents contents)
{
  return contents == CONTENTS_CSV || contents == CONTENTS_LATEX;
}

static Request *
request_new (PodiumExportDialog *self)
{
  Request *request = g_new0 (Request, 1);
  PodiumFigure *figure =
      get_contents (self) == CONTENTS_FIGURE ? self->figure : PODIUM_FIGURE (self->table);

  request->contents = get_contents (self);
  g_set_object (&request->figure, figure);
  g_set_object (&request->report, self->report);
  request->options = podium_component_copy (self->options);
  request->scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  return request;
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->figure);
  g_clear_object (&request->report);
  g_object_unref (request->options);
  g_clear_object (&request->file);
  g_clear_object (&request->texture);
  g_free (request->text);
  g_free (request);
}

static GString *
write_text (const Request *request)
{
  PodiumTable *table = PODIUM_TABLE (request->figure);

  return request->contents == CONTENTS_CSV ? podium_table_to_csv (table, NULL, ',')
                                           : podium_table_to_latex (table);
}

static gboolean
make_preview (gpointer data, PodiumWork *work, GError **error)
{
  Request *request = data;
  PodiumPage page = podium_export_options_get_page (request->options);
  double scale = MIN (PREVIEW_WIDTH / page.width, MAX_PREVIEW_SCALE) * request->scale_factor;
  cairo_surface_t *image;

  if (is_text (request->contents))
    {
      g_autoptr (GString) text = write_text (request);

      request->text =
          g_utf8_make_valid (text->str, (gssize) MIN (text->len, MAX_PREVIEW_CHARACTERS));
      return TRUE;
    }
  image = podium_figure_render (request->figure, &page, scale, NULL, error);
  if (image == NULL)
    return FALSE;
  request->height = cairo_image_surface_get_height (image) / scale;
  request->texture = podium_texture_new_take (image);
  return TRUE;
}

static char *
dup_size (const Request *request)
{
  double width = request->options->width;
  double height = request->height / PODIUM_POINTS_PER_MM;
  double density = request->options->resolution / 25.4;

  if (g_str_equal (request->options->format, "png"))
    return g_strdup_printf (_ ("%.0f × %.0f mm, about %.0f × %.0f pixels"), width, height,
                            width * density, height * density);
  return g_strdup_printf (_ ("%.0f × %.0f mm, with text of %.0f points"), width, height,
                          PODIUM_FONT_SIZE);
}

static void
on_previewed (gpointer owner, gpointer data, const GError *error)
{
  PodiumExportDialog *self = owner;
  const Request *request = data;
  g_autofree char *size = request->texture != NULL ? dup_size (request) : g_strdup ("");

  gtk_label_set_text (self->size, error != NULL ? error->message : size);
  gtk_label_set_text (self->text, request->text != NULL ? request->text : "");
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (request->texture));
  if (request->texture != NULL)
    gtk_widget_set_size_request (GTK_WIDGET (self->picture),
                                 gdk_texture_get_width (request->texture) / request->scale_factor,
                                 gdk_texture_get_height (request->texture) / request->scale_factor);
  gtk_stack_set_visible_child_name (self->previews, request->texture != NULL ? "picture" : "text");
}

static void
update (PodiumExportDialog *self)
{
  gboolean drawn = !is_text (get_contents (self));
  guint preset = 0;

  while (preset < G_N_ELEMENTS (preset_widths) && preset_widths[preset] != self->options->width)
    preset++;
  gtk_drop_down_set_selected (self->preset, preset);
  gtk_widget_set_visible (GTK_WIDGET (self->form), drawn);
  gtk_widget_set_visible (GTK_WIDGET (self->size_form), drawn);
  gtk_widget_set_visible (GTK_WIDGET (podium_form_get_row (self->size_form, "resolution")),
                          g_str_equal (self->options->format, "png"));
  if (self->figure != NULL || self->table != NULL)
    podium_job_replace (
        &self->preview_job,
        podium_job_start (self, make_preview, request_new (self), request_free, on_previewed));
}

static void
on_preset_chosen (PodiumExportDialog *self)
{
  guint preset = gtk_drop_down_get_selected (self->preset);

  if (preset < G_N_ELEMENTS (preset_widths) && preset_widths[preset] != self->options->width)
    g_object_set (self->options, "width", preset_widths[preset], NULL);
}

static gboolean
is_empty_folder (GFile *folder)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GFileInfo) first =
      children != NULL ? g_file_enumerator_next_file (children, NULL, NULL) : NULL;

  return first == NULL;
}

/* Hundreds of files must not land among the user's own, or on top of them. */
static void
choose_fresh_folder (GFile **folder)
{
  g_autoptr (GFile) parent = g_object_ref (*folder);

  for (int number = 1; !is_empty_folder (*folder); number++)
    {
      g_autofree char *name = number == 1 ? g_strdup (_ ("Podium results"))
                                          : g_strdup_printf (_ ("Podium results %d"), number);

      g_object_unref (*folder);
      *folder = g_file_get_child (parent, name);
    }
}

static gboolean
run_export (gpointer data, PodiumWork *work, GError **error)
{
  Request *request = data;
  g_autoptr (GString) text = NULL;
  g_auto (GStrv) paths = NULL;

  if (request->report != NULL)
    {
      choose_fresh_folder (&request->file);
      paths =
          podium_report_write_all (request->report, request->file, request->options, work, error);
      return paths != NULL;
    }
  if (!is_text (request->contents))
    return podium_figure_export (request->figure, request->file, request->options, error);
  text = write_text (request);
  return podium_file_write (request->file, text->str, text->len, error);
}

static void
set_busy (PodiumExportDialog *self, gboolean busy)
{
  gtk_widget_set_sensitive (self->export_button, !busy);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), busy);
}

static void
on_exported (gpointer owner, gpointer data, const GError *error)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (owner));

  set_busy (owner, FALSE);
  if (dialog == NULL)
    return;
  if (error != NULL)
    {
      podium_show_error (owner, _ ("Could Not Export"), error);
      return;
    }
  podium_toast_exported (gtk_window_get_transient_for (dialog), ((Request *) data)->file);
  gtk_window_destroy (dialog);
}

static void
on_progress (PodiumExportDialog *self, PodiumJob *job)
{
  g_autofree char *status = podium_job_dup_status (job);

  gtk_progress_bar_set_text (self->progress, status);
  gtk_progress_bar_set_fraction (self->progress, MAX (podium_job_get_fraction (job), 0));
}

static void
on_destination_chosen (gpointer widget, GFile *file)
{
  PodiumExportDialog *self = widget;
  Request *request = request_new (self);

  request->file = g_object_ref (file);
  podium_settings_remember (self->options);
  set_busy (self, TRUE);
  g_signal_connect_object (podium_job_start (self, run_export, request, request_free, on_exported),
                           "progress", G_CALLBACK (on_progress), self, G_CONNECT_SWAPPED);
}

static void
on_export_clicked (PodiumExportDialog *self)
{
  Contents contents = get_contents (self);
  const char *ending = contents == CONTENTS_CSV     ? "csv"
                       : contents == CONTENTS_LATEX ? "tex"
                                                    : self->options->format;
  g_autofree char *name = g_strconcat (self->name, ".", ending, NULL);

  if (!podium_form_check (GTK_WIDGET (self)))
    return;
  if (self->report != NULL)
    podium_choose_folder (self, _ ("Export to a Folder"), on_destination_chosen);
  else
    podium_choose_destination (self, _ ("Export To"), name, on_destination_chosen);
}

static void
podium_export_dialog_dispose (GObject *object)
{
  PodiumExportDialog *self = PODIUM_EXPORT_DIALOG (object);

  podium_job_replace (&self->preview_job, NULL);
  g_clear_pointer (&self->name, g_free);
  g_clear_object (&self->figure);
  g_clear_object (&self->table);
  g_clear_object (&self->report);
  g_clear_object (&self->options);
  G_OBJECT_CLASS (podium_export_dialog_parent_class)->dispose (object);
}

static void
podium_export_dialog_class_init (PodiumExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = podium_export_dialog_dispose;
  g_type_ensure (PODIUM_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/podium/Podium/results/podium-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumExportDialog, previews);
  gtk_widget_class_bind_template_child (widget_class, PodiumExportDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, PodiumExportDialog, text);
  gtk_widget_class_bind_template_child (widget_class, PodiumExportDialog, size);
  gtk_widget_class_bind_template_child (widget_class, PodiumExportDialog, contents_group);
  gtk_widget_class_bind_template_child (widget_class, PodiumExportDialog, contents);
  gtk_widget_class_bind_template_child (widget_class, PodiumExportDialog, preset);
  gtk_widget_class_bind_template_child (widget_class, PodiumExportDialog, form);
  gtk_widget_class_bind_template_child (widget_class, PodiumExportDialog, size_form);
  gtk_widget_class_bind_template_child (widget_class, PodiumExportDialog, progress);
}

static void
podium_export_dialog_init (PodiumExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  podium_stack_hide_other_pages (self->previews);
  self->options = podium_export_options_new ();
  podium_settings_recall (self->options);
  podium_form_add (self->form, self->options, "format");
  podium_form_add (self->form, self->options, "style");
  podium_form_add (self->size_form, self->options, "width");
  podium_form_add (self->size_form, self->options, "resolution");
}

static void
present (PodiumExportDialog *self, gpointer widget, const char *title)
{
  GtkWindow *dialog;

  self->export_button = gtk_button_new_with_mnemonic (_ ("_Export"));
  g_signal_connect_swapped (self->export_button, "clicked", G_CALLBACK (on_export_clicked), self);
  gtk_widget_set_visible (self->contents_group, self->table != NULL);
  dialog = podium_dialog_new (widget, title, GTK_WIDGET (self), self->export_button);
  update (self);
  g_signal_connect_object (self->options, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->contents, "notify::selected", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->preset, "notify::selected", G_CALLBACK (on_preset_chosen), self);
  podium_dialog_present (dialog, 860, 540);
}

void
podium_export_dialog_present (gpointer widget,
                              const char *name,
                              PodiumFigure *figure,
                              PodiumTable *table,
                              gboolean prefer_table)
{
  PodiumExportDialog *self = g_object_new (PODIUM_TYPE_EXPORT_DIALOG, NULL);

  self->name = g_strdup (name);
  g_set_object (&self->figure, figure);
  g_set_object (&self->table, table);
  if (figure != NULL)
    {
      gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->contents)),
                              _ ("Figure"));
      gtk_drop_down_set_selected (self->contents, prefer_table ? CONTENTS_TABLE : CONTENTS_FIGURE);
    }
  present (self, widget, _ ("Export Options"));
}

void
podium_export_dialog_present_all (gpointer widget, PodiumReport *report, PodiumExhibit *sample)
{
  PodiumExportDialog *self = g_object_new (PODIUM_TYPE_EXPORT_DIALOG, NULL);

  self->name = g_strdup ("");
  self->report = g_object_ref (report);
  if (sample != NULL)
    self->figure = g_object_ref (podium_exhibit_get_drawing (sample));
  present (self, widget, _ ("Export All Figures and Tables"));
}
