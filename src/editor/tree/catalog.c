#include "editor/tree/catalog.h"

#include <adwaita.h>

typedef struct Choice {
  char *title, *text; /* `text` is all that a search looks in */
  guint group;
  int code;
  MwRowId row;
} Choice;

struct _MwCatalog {
  GtkPopover parent_instance;

  GtkWidget *search, *scroller;
  GtkListBox *list;
  AdwBin *extra_slot;

  GPtrArray *groups; /* titles */
  GArray *choices;   /* one for each row of the list */
};

G_DEFINE_FINAL_TYPE (MwCatalog, mw_catalog, GTK_TYPE_POPOVER)

enum {
  FILL,
  PICKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
clear_choice (gpointer data)
{
  g_free (((Choice *) data)->title);
  g_free (((Choice *) data)->text);
}

static const Choice *
get_choice (MwCatalog *self, GtkListBoxRow *row)
{
  return &g_array_index (self->choices, Choice, gtk_list_box_row_get_index (row));
}

static const char *
get_query (MwCatalog *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->search));
}

static gboolean
is_match (GtkListBoxRow *row, gpointer user_data)
{
  return g_str_match_string (get_query (user_data), get_choice (user_data, row)->text, TRUE);
}

static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  MwCatalog *self = user_data;
  guint group = get_choice (self, row)->group;
  gboolean first = !before || get_choice (self, before)->group != group;

  gtk_list_box_row_set_header (
    row, first ? new_label (g_ptr_array_index (self->groups, group), "group") : NULL);
}

/* --- Choosing while the focus stays in the search entry --- */

static void
highlight (MwCatalog *self, GtkListBoxRow *row)
{
  graphene_rect_t bounds;

  gtk_list_box_select_row (self->list, row);
  if (row && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)),
      bounds.origin.y - bounds.size.height, bounds.origin.y + bounds.size.height);
}

/* Highlights an exact title, else a match in a title, else a match in the help. Before any
 * search, it is the choice in force. */
static void
search_changed (MwCatalog *self)
{
  GtkListBoxRow *best = NULL;
  int best_rank = 0;

  gtk_list_box_invalidate_filter (self->list);
  for (guint i = 0; i < self->choices->len; i++) {
    GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) i);
    const char *title = get_choice (self, row)->title;
    int rank = is_match (row, self) + g_str_match_string (get_query (self), title, TRUE)
               + (g_ascii_strcasecmp (get_query (self), title) == 0);

    if (!*get_query (self) && gtk_widget_has_css_class (GTK_WIDGET (row), "ticked"))
      rank++;
    if (rank > best_rank) {
      best = row;
      best_rank = rank;
    }
  }
  gtk_list_box_select_row (self->list, best);
  gtk_adjustment_set_value (
    gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
}

static gboolean
search_key_pressed (MwCatalog *self, guint keyval)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  int way = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  if (!way)
    return GDK_EVENT_PROPAGATE;
  while (row) {
    int next = gtk_list_box_row_get_index (row) + way;
    row = next >= 0 ? gtk_list_box_get_row_at_index (self->list, next) : NULL;
    if (row && is_match (row, self)) {
      highlight (self, row);
      break;
    }
  }
  return GDK_EVENT_STOP;
}

static void
row_activated (MwCatalog *self, GtkListBoxRow *row)
{
  const Choice *choice = get_choice (self, row);

  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, signals[PICKED], 0, choice->code, choice->row);
}

static void
search_activated (MwCatalog *self)
{
  if (gtk_list_box_get_selected_row (self->list))
    row_activated (self, gtk_list_box_get_selected_row (self->list));
}

/* --- The type --- */

static void
mw_catalog_show (GtkWidget *widget)
{
  MwCatalog *self = MW_CATALOG (widget);

  for (guint i = self->choices->len; i-- > 0;)
    gtk_list_box_remove (self->list,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) i)));
  g_array_set_size (self->choices, 0);
  g_ptr_array_set_size (self->groups, 0);
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  g_signal_emit (self, signals[FILL], 0);
  search_changed (self);

  GTK_WIDGET_CLASS (mw_catalog_parent_class)->show (widget);
  gtk_widget_grab_focus (self->search);
}

static void
mw_catalog_finalize (GObject *object)
{
  g_array_unref (MW_CATALOG (object)->choices);
  g_ptr_array_unref (MW_CATALOG (object)->groups);
  G_OBJECT_CLASS (mw_catalog_parent_class)->finalize (object);
}

static void
mw_catalog_class_init (MwCatalogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_catalog_finalize;
  widget_class->show = mw_catalog_show;
  signals[FILL] =
    g_signal_new ("fill", MW_TYPE_CATALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[PICKED] = g_signal_new ("picked", MW_TYPE_CATALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/catalog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwCatalog, search);
  gtk_widget_class_bind_template_child (widget_class, MwCatalog, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwCatalog, list);
  gtk_widget_class_bind_template_child (widget_class, MwCatalog, extra_slot);
  gtk_widget_class_bind_template_callback (widget_class, search_changed);
  gtk_widget_class_bind_template_callback (widget_class, search_activated);
  gtk_widget_class_bind_template_callback (widget_class, search_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
mw_catalog_init (MwCatalog *self)
{
  self->groups = g_ptr_array_new_with_free_func (g_free);
  self->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  g_array_set_clear_func (self->choices, clear_choice);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_filter_func (self->list, is_match, self, NULL);
  gtk_list_box_set_header_func (self->list, update_header, self, NULL);
}

void
mw_catalog_start_group (MwCatalog *self, const char *title)
{
  g_ptr_array_add (self->groups, g_strdup (title));
}

void
mw_catalog_add (MwCatalog *self, const char *title, const char *help, int code, MwRowId row)
{
  g_return_if_fail (self->groups->len > 0);

  guint group = self->groups->len - 1;
  Choice choice = {
    g_strdup (title),
    g_strjoin (" ", title, g_ptr_array_index (self->groups, group), help, NULL),
    group,
    code,
    row,
  };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *widget = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), new_label (title, "choice"));
  if (help && *help)
    gtk_box_append (GTK_BOX (box), new_label (help, "help"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  g_array_append_val (self->choices, choice);
  gtk_list_box_append (self->list, widget);
}

void
mw_catalog_tick_last (MwCatalog *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) self->choices->len - 1);

  gtk_widget_add_css_class (GTK_WIDGET (row), "ticked");
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_CHECKED,
                               GTK_ACCESSIBLE_TRISTATE_TRUE, -1);
}

void
mw_catalog_set_extra (MwCatalog *self, GtkWidget *widget)
{
  adw_bin_set_child (self->extra_slot, widget);
}
