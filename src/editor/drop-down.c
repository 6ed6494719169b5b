#include "editor/drop-down.h"

static gpointer
find_part (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_part (child, type);
  return found;
}

static void
match_anywhere (GtkListView *list)
{
  GtkSelectionModel *selection = gtk_list_view_get_model (list);
  GListModel *matches = GTK_IS_SINGLE_SELECTION (selection)
                          ? gtk_single_selection_get_model (GTK_SINGLE_SELECTION (selection))
                          : NULL;
  GtkFilter *filter = GTK_IS_FILTER_LIST_MODEL (matches)
                        ? gtk_filter_list_model_get_filter (GTK_FILTER_LIST_MODEL (matches))
                        : NULL;

  if (GTK_IS_STRING_FILTER (filter))
    gtk_string_filter_set_match_mode (GTK_STRING_FILTER (filter),
                                      GTK_STRING_FILTER_MATCH_MODE_SUBSTRING);
}

static void
list_opened (GtkWidget *popover, GtkDropDown *drop_down)
{
  if (!gtk_drop_down_get_enable_search (drop_down))
    return;
  match_anywhere (find_part (popover, GTK_TYPE_LIST_VIEW));
  gtk_widget_grab_focus (find_part (popover, GTK_TYPE_SEARCH_ENTRY));
}

static void
search_activated (GtkSearchEntry *search, GtkListView *list)
{
  /* The entry reports typing only after a pause, which quick fingers do not leave. */
  g_signal_emit_by_name (search, "search-changed");

  g_autoptr (GtkBitset) chosen = gtk_selection_model_get_selection (gtk_list_view_get_model (list));
  if (!gtk_bitset_is_empty (chosen))
    g_signal_emit_by_name (list, "activate", gtk_bitset_get_minimum (chosen));
}

void
mw_drop_down_widen_list (GtkDropDown *drop_down)
{
  GtkScrolledWindow *scroller = find_part (GTK_WIDGET (drop_down), GTK_TYPE_SCROLLED_WINDOW);

  if (scroller)
    gtk_scrolled_window_set_propagate_natural_width (scroller, TRUE);
}

/* The parts are private to GTK, so a version that has others is left as it is. */
void
mw_drop_down_search_by_typing (GtkDropDown *drop_down)
{
  GtkWidget *popover = find_part (GTK_WIDGET (drop_down), GTK_TYPE_POPOVER);
  GtkWidget *search = popover ? find_part (popover, GTK_TYPE_SEARCH_ENTRY) : NULL;
  GtkWidget *list = popover ? find_part (popover, GTK_TYPE_LIST_VIEW) : NULL;

  if (!search || !list)
    return;
  g_signal_connect_after (popover, "show", G_CALLBACK (list_opened), drop_down);
  g_signal_connect (search, "activate", G_CALLBACK (search_activated), list);
}

static gboolean
widget_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *button = GTK_IS_DROP_DOWN (widget) ? find_part (widget, GTK_TYPE_TOGGLE_BUTTON) : NULL;

  if (button)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    widget, NULL, -1);
  return TRUE;
}

void
mw_drop_downs_share_their_names (void)
{
  gpointer widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, widget_realized,
                              NULL, NULL);
  g_type_class_unref (widget_class);
}
