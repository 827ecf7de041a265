#include "report/podium-report-folder.h"

#include "base/podium-text.h"
#include "report/podium-table-text.h"
#include "report/views/podium-subject.h"

#include <glib/gi18n.h>

/* The files of one variation of a view. */
typedef struct
{
  PodiumView *view;
  char *name;
  GPtrArray *paths;
  GString *description;
  GError *error;
} Part;

typedef struct
{
  GFile *folder;
  PodiumExportOptions *options;
  PodiumWork *work;
  GArray *parts;
} Export;

static void
clear_part (gpointer data)
{
  Part *part = data;

  g_object_unref (part->view);
  g_free (part->name);
  g_ptr_array_unref (part->paths);
  g_string_free (part->description, TRUE);
  g_clear_error (&part->error);
}

/* Also notes its path in @paths. */
static GFile *
dup_file (GFile *folder, const char *name, const char *ending, GPtrArray *paths)
{
  g_autofree char *full_name = g_strconcat (name, ".", ending, NULL);
  GFile *file = g_file_resolve_relative_path (folder, full_name);

  g_ptr_array_add (paths, g_file_get_parse_name (file));
  return file;
}

static gboolean
write_text (GFile *folder,
            const char *name,
            const char *ending,
            GString *text,
            GPtrArray *paths,
            GError **error)
{
  g_autoptr (GFile) file = dup_file (folder, name, ending, paths);

  return podium_file_write (file, text->str, text->len, error);
}

static gboolean
write_exhibit (const Export *export, Part *part, PodiumExhibit *exhibit)
{
  g_autoptr (GString) csv = podium_table_to_csv (exhibit->table, NULL, ',');
  g_autoptr (GString) latex = NULL;
  g_autoptr (GFile) file =
      dup_file (export->folder, part->name, export->options->format, part->paths);

  if (!podium_figure_export (podium_exhibit_get_drawing (exhibit), file, export->options,
                             &part->error)
      || !write_text (export->folder, part->name, "csv", csv, part->paths, &part->error))
    return FALSE;
  if (PODIUM_VIEW_GET_CLASS (part->view)->kind->plain_data)
    return TRUE;
  latex = podium_table_to_latex (exhibit->table);
  return write_text (export->folder, part->name, "tex", latex, part->paths, &part->error);
}

static void
write_part (int index, gpointer user_data)
{
  const Export *export = user_data;
  Part *part = &g_array_index (export->parts, Part, index);
  g_autoptr (PodiumExhibit) exhibit = podium_view_build (part->view, export->work, &part->error);
  g_autofree char *heading = podium_view_dup_heading (part->view);

  podium_work_advance (export->work, 1);
  if (exhibit == NULL || (exhibit->table->lines->len > 0 && !write_exhibit (export, part, exhibit)))
    return;
  g_string_printf (part->description, "%s (%s)\n%s\n", heading, part->name, exhibit->finding);
  if (exhibit->note != NULL)
    g_string_append_printf (part->description, "%s\n", exhibit->note);
  g_string_append_c (part->description, '\n');
}

/* Names that differ only in case would be one file on some disks. */
static char *
dup_unique_name (PodiumView *view, GHashTable *taken)
{
  g_autofree char *folder = podium_view_dup_folder_name (view);
  g_autofree char *file = podium_view_dup_file_name (view);
  g_autofree char *wanted = g_build_filename (folder, file, NULL);
  char *name = g_strdup (wanted);

  for (int number = 2; !g_hash_table_add (taken, g_ascii_strdown (name, -1)); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s-%d", wanted, number);
    }
  return name;
}

static GArray *
list_parts (GListModel *views)
{
  g_autoptr (GPtrArray) variations = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (Part));

  g_array_set_clear_func (parts, clear_part);
  for (guint i = 0; i < g_list_model_get_n_items (views); i++)
    {
      g_autoptr (PodiumView) view = g_list_model_get_item (views, i);

      podium_view_list_variations (view, variations);
    }
  for (guint i = 0; i < variations->len; i++)
    {
      Part part = { g_object_ref (variations->pdata[i]),
                    dup_unique_name (variations->pdata[i], taken),
                    g_ptr_array_new_with_free_func (g_free), g_string_new (NULL) };

      g_array_append_val (parts, part);
    }
  return parts;
}

static gboolean
ensure_folders (GFile *folder, GArray *parts, GError **error)
{
  for (guint i = 0; i < parts->len; i++)
    {
      g_autofree char *name = podium_view_dup_folder_name (g_array_index (parts, Part, i).view);
      g_autoptr (GFile) child = g_file_get_child (folder, name);

      if (!podium_file_ensure_folder (child, error))
        return FALSE;
    }
  return TRUE;
}

/* The views that train come last, one at a time, since they count their own progress. */
static void
write_parts (Export *export)
{
  int n_quick = 0;

  while (
      n_quick < (int) export->parts->len
      && !PODIUM_VIEW_GET_CLASS (g_array_index (export->parts, Part, n_quick).view)->kind->trains)
    n_quick++;
  podium_work_begin_stage (export->work, _ ("Writing figures and tables"), export->parts->len);
  podium_work_for_each (export->work, n_quick, write_part, export);
  for (int i = n_quick; i < (int) export->parts->len && podium_work_check (export->work, NULL); i++)
    write_part (i, export);
}

GStrv
podium_write_report_folder (GFile *folder,
                            GString *decisions,
                            GListModel *views,
                            PodiumExportOptions *options,
                            PodiumWork *work,
                            GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GString) findings = g_string_new (NULL);
  g_autoptr (GArray) parts = list_parts (views);

  if (!podium_file_ensure_folder (folder, error) || !ensure_folders (folder, parts, error)
      || !write_text (folder, "results", "csv", decisions, paths, error))
    return NULL;
  write_parts (&(Export){ folder, options, work, parts });
  if (!podium_work_check (work, error))
    return NULL;
  for (guint i = 0; i < parts->len; i++)
    {
      Part *part = &g_array_index (parts, Part, i);

      if (part->error != NULL)
        {
          g_propagate_error (error, g_steal_pointer (&part->error));
          return NULL;
        }
      for (guint file = 0; file < part->paths->len; file++)
        g_ptr_array_add (paths, g_strdup (part->paths->pdata[file]));
      g_string_append (findings, part->description->str);
    }
  if (!write_text (folder, "findings", "txt", findings, paths, error))
    return NULL;
  return (GStrv) g_ptr_array_free (g_steal_pointer (&paths), FALSE);
}
