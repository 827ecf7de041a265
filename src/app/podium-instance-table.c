/* GtkColumnView builds some two hundred rows of widgets whenever its items change, which stalls the
 * window. So its items are mere slots, added a few at a time, and the cells show whichever entry
 * the sorted model has at their position. */

#include "app/podium-instance-table.h"

#include "app/instance/podium-instance-view.h"
#include "app/podium-describe.h"
#include "app/podium-widgets.h"
#include "app/results/podium-solutions-dialog.h"

#include <glib/gi18n.h>

#define SLOTS_AT_A_TIME 12
#define SLOTS_WITH_WIDGETS 240

typedef enum
{
  COLUMN_NAME,
  COLUMN_SET,
  COLUMN_PROBLEM,
  COLUMN_SIZE,
  COLUMN_ROUNDING,
  N_COLUMNS,
} Column;

struct _PodiumInstanceTable
{
  AdwBin parent_instance;
  GtkWidget *search;
  GtkLabel *count;
  GtkColumnView *view;
  GtkWidget *preview;
  GtkLabel *caption;
  PodiumInstanceView *picture;

  PodiumSession *session;
  PodiumUndo *undo;
  PodiumPlan *plan;
  char *query;
  GtkFilter *filter;
  GtkFilterListModel *found;
  GtkSortListModel *sorted;
  GListStore *slots;
  GtkSingleSelection *selection;
  GHashTable *cells; /* the bound GtkListItems, each with its Column */
  guint growth_source;
  gint64 shown_id;
  PodiumJob *loading;
};

G_DEFINE_FINAL_TYPE (PodiumInstanceTable, podium_instance_table, ADW_TYPE_BIN)

static const char *
get_text (const PodiumEntry *entry, Column column)
{
  if (column == COLUMN_PROBLEM)
    return _ (entry->problem->title);
  if (column == COLUMN_ROUNDING)
    return g_str_equal (entry->convention, "none") ? "" : entry->convention;
  return column == COLUMN_SET ? entry->set : entry->name;
}

static int
compare_entries (gconstpointer first, gconstpointer second, gpointer column)
{
  const PodiumEntry *a = first;
  const PodiumEntry *b = second;

  if (GPOINTER_TO_INT (column) == COLUMN_SIZE)
    return gtk_ordering_from_cmpfunc (a->size - b->size);
  if (GPOINTER_TO_INT (column) == COLUMN_PROBLEM && a->problem == b->problem)
    return GTK_ORDERING_EQUAL;
  return gtk_ordering_from_cmpfunc (
      strverscmp (get_text (a, GPOINTER_TO_INT (column)), get_text (b, GPOINTER_TO_INT (column))));
}

static gboolean
matches (gpointer item, gpointer data)
{
  const char *query = ((PodiumInstanceTable *) data)->query;

  for (Column column = COLUMN_NAME; query != NULL && column <= COLUMN_PROBLEM; column++)
    if (strcasestr (get_text (item, column), query) != NULL)
      return TRUE;
  return query == NULL;
}

static void
search_changed (PodiumInstanceTable *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->search));

  g_free (self->query);
  self->query = *text != '\0' ? g_strstrip (g_strdup (text)) : NULL;
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
}

static void
fill_cell (gpointer item, gpointer column, gpointer data)
{
  PodiumInstanceTable *self = data;
  g_autoptr (PodiumEntry) entry =
      g_list_model_get_item (G_LIST_MODEL (self->sorted), gtk_list_item_get_position (item));
  g_autofree char *size = NULL;

  if (entry == NULL)
    return;
  if (GPOINTER_TO_INT (column) == COLUMN_SIZE)
    size = g_strdup_printf ("%'d", entry->size);
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_list_item_get_child (item)),
                            size != NULL ? size : get_text (entry, GPOINTER_TO_INT (column)));
}

static gpointer
get_column (GtkListItemFactory *factory)
{
  return g_object_get_data (G_OBJECT (factory), "column");
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item)
{
  Column column = GPOINTER_TO_INT (get_column (factory));

  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                                               GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE, "xalign",
                                               column == COLUMN_SIZE ? 1.0F : 0.0F, NULL));
}

static void
bind_cell (PodiumInstanceTable *self, GtkListItem *item, GtkListItemFactory *factory)
{
  g_hash_table_insert (self->cells, item, get_column (factory));
  fill_cell (item, get_column (factory), self);
}

static void
unbind_cell (PodiumInstanceTable *self, GtkListItem *item)
{
  g_hash_table_remove (self->cells, item);
}

static void
add_column (PodiumInstanceTable *self, Column position, const char *title, int width)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (title, factory);
  g_autoptr (GtkCustomSorter) sorter =
      gtk_custom_sorter_new (compare_entries, GINT_TO_POINTER (position), NULL);

  g_object_set_data (G_OBJECT (factory), "column", GINT_TO_POINTER (position));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
  podium_connect (factory, "bind", bind_cell, self);
  podium_connect (factory, "unbind", unbind_cell, self);
  g_object_set (column, "sorter", sorter, "fixed-width", width, "resizable", TRUE, "expand",
                position <= COLUMN_SET, NULL);
  gtk_column_view_append_column (self->view, column);
}

typedef struct
{
  PodiumSession *session;
  PodiumEntry *entry;
  PodiumInstance *instance;
} Loading;

static void
loading_free (gpointer data)
{
  Loading *loading = data;

  g_clear_object (&loading->instance);
  g_object_unref (loading->entry);
  g_object_unref (loading->session);
  g_free (loading);
}

static gboolean
load_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Loading *loading = data;

  if (podium_work_check (work, error))
    loading->instance = podium_study_load_instance (podium_session_get_study (loading->session),
                                                    loading->entry, error);
  return loading->instance != NULL;
}

static void
loaded (gpointer owner, gpointer data, const GError *error)
{
  PodiumInstanceTable *self = owner;

  if (error != NULL)
    gtk_label_set_text (self->caption, error->message);
  podium_instance_view_show (self->picture, ((Loading *) data)->instance, NULL);
}

static PodiumEntry *
dup_selected (PodiumInstanceTable *self)
{
  return g_list_model_get_item (G_LIST_MODEL (self->sorted),
                                gtk_single_selection_get_selected (self->selection));
}

static void
show_selected (PodiumInstanceTable *self)
{
  g_autoptr (PodiumEntry) entry = dup_selected (self);
  Loading loading;

  gtk_widget_set_visible (self->preview, entry != NULL);
  if (entry == NULL)
    return;
  gtk_label_set_text (self->caption, entry->name);
  if (entry->instance_id == self->shown_id)
    return;
  self->shown_id = entry->instance_id;
  loading = (Loading){ g_object_ref (self->session), g_object_ref (entry) };
  podium_job_replace (&self->loading,
                      podium_job_start (self, load_in_thread, g_memdup2 (&loading, sizeof loading),
                                        loading_free, loaded));
}

static gboolean
adjust_slots (gpointer data)
{
  PodiumInstanceTable *self = data;
  guint present = g_list_model_get_n_items (G_LIST_MODEL (self->slots));
  guint wanted = g_list_model_get_n_items (G_LIST_MODEL (self->sorted));
  guint next = present < SLOTS_WITH_WIDGETS ? MIN (wanted, present + SLOTS_AT_A_TIME) : wanted;
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  while (present + added->len < next)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  g_list_store_splice (self->slots, MIN (present, next), present - MIN (present, next),
                       added->pdata, added->len);
  if (next < wanted)
    return G_SOURCE_CONTINUE;
  self->growth_source = 0;
  return G_SOURCE_REMOVE;
}

static void
show_entries (PodiumInstanceTable *self)
{
  g_autofree char *count = NULL;

  if (gtk_sort_list_model_get_pending (self->sorted) > 0)
    return;
  count = podium_describe_instance_count (g_list_model_get_n_items (G_LIST_MODEL (self->sorted)));
  gtk_label_set_text (self->count, count);
  g_hash_table_foreach (self->cells, fill_cell, self);
  show_selected (self);
  if (self->growth_source == 0)
    self->growth_source = g_idle_add (adjust_slots, self);
}

static void
show_plan (PodiumInstanceTable *self)
{
  PodiumPlan *plan = podium_session_get_plan (self->session);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && g_set_object (&self->plan, plan))
    gtk_filter_list_model_set_model (self->found, podium_plan_get_entries (plan));
}

static void
open_selected (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumInstanceTable *self = PODIUM_INSTANCE_TABLE (widget);
  g_autoptr (PodiumEntry) selected = dup_selected (self);
  GListModel *entries = gtk_filter_list_model_get_model (self->found);
  int n_limits;

  for (guint i = 0; selected != NULL && i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (PodiumEntry) entry = g_list_model_get_item (entries, i);

      if (entry != selected)
        continue;
      podium_plan_get_limits (self->plan, &n_limits);
      podium_solutions_dialog_present (widget, podium_session_get_study (self->session), self->plan,
                                       (int) i * n_limits, -1);
    }
}

static void
row_activated (PodiumInstanceTable *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  open_selected (GTK_WIDGET (self), NULL, NULL);
}

static void
remove_selected (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumInstanceTable *self = PODIUM_INSTANCE_TABLE (widget);
  GListModel *sets = G_LIST_MODEL (podium_session_get_experiment (self->session)->sets);
  g_autoptr (PodiumEntry) entry = dup_selected (self);
  g_autoptr (PodiumSet) set = NULL;
  g_autoptr (PodiumSource) source = NULL;

  /* An entry's positions hold only for the experiment that was planned. */
  if (entry == NULL || !podium_session_is_planned (self->session))
    return;
  set = g_list_model_get_item (sets, entry->set_position);
  source = g_list_model_get_item (G_LIST_MODEL (set->sources), entry->source_position);
  podium_undo_exclude (self->undo, source, entry);
}

static void
start_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (PODIUM_INSTANCE_TABLE (widget)->search);
}

static void
podium_instance_table_dispose (GObject *object)
{
  PodiumInstanceTable *self = PODIUM_INSTANCE_TABLE (object);

  g_clear_handle_id (&self->growth_source, g_source_remove);
  g_clear_object (&self->sorted);
  G_OBJECT_CLASS (podium_instance_table_parent_class)->dispose (object);
}

static void
podium_instance_table_finalize (GObject *object)
{
  PodiumInstanceTable *self = PODIUM_INSTANCE_TABLE (object);

  g_clear_object (&self->selection);
  g_clear_object (&self->plan);
  g_clear_object (&self->undo);
  g_clear_object (&self->session);
  g_hash_table_unref (self->cells);
  g_free (self->query);
  G_OBJECT_CLASS (podium_instance_table_parent_class)->finalize (object);
}

static void
podium_instance_table_class_init (PodiumInstanceTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = podium_instance_table_dispose;
  G_OBJECT_CLASS (klass)->finalize = podium_instance_table_finalize;
  g_type_ensure (PODIUM_TYPE_INSTANCE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/podium/Podium/podium-instance-table.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumInstanceTable, search);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstanceTable, count);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstanceTable, view);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstanceTable, preview);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstanceTable, caption);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstanceTable, picture);
  gtk_widget_class_bind_template_callback (widget_class, search_changed);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_install_action (widget_class, "instances.open", NULL, open_selected);
  gtk_widget_class_install_action (widget_class, "instances.remove", NULL, remove_selected);
  gtk_widget_class_install_action (widget_class, "instances.search", NULL, start_search);
}

static void
podium_instance_table_init (PodiumInstanceTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown_id = -1;
  self->cells = g_hash_table_new (NULL, NULL);
  add_column (self, COLUMN_NAME, _ ("Name"), 160);
  add_column (self, COLUMN_SET, _ ("Set"), 90);
  add_column (self, COLUMN_PROBLEM, _ ("Problem"), 100);
  add_column (self, COLUMN_SIZE, _ ("Size"), 70);
  add_column (self, COLUMN_ROUNDING, _ ("Rounding"), 90);

  /* Each of these takes over the one before. */
  self->filter = GTK_FILTER (gtk_custom_filter_new (matches, self, NULL));
  self->found = gtk_filter_list_model_new (NULL, self->filter);
  self->sorted = gtk_sort_list_model_new (G_LIST_MODEL (self->found),
                                          g_object_ref (gtk_column_view_get_sorter (self->view)));
  gtk_sort_list_model_set_incremental (self->sorted, TRUE);
  podium_connect (self->sorted, "items-changed", show_entries, self);
  podium_connect (self->sorted, "notify::pending", show_entries, self);

  self->slots = g_list_store_new (G_TYPE_OBJECT);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->slots));
  gtk_column_view_set_model (self->view, GTK_SELECTION_MODEL (self->selection));
  podium_connect (self->selection, "notify::selected", show_selected, self);
  show_selected (self);
}

GtkWidget *
podium_instance_table_new (PodiumSession *session, PodiumUndo *undo)
{
  PodiumInstanceTable *self = g_object_new (PODIUM_TYPE_INSTANCE_TABLE, NULL);

  self->session = g_object_ref (session);
  self->undo = g_object_ref (undo);
  podium_connect (session, "planned", show_plan, self);
  g_signal_connect_after (self, "map", G_CALLBACK (show_plan), NULL);
  return GTK_WIDGET (self);
}
