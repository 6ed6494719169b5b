/* Finding widgets as a user or a screen reader would: by what they are called. */
#include "support/desktop.h"

typedef struct Query {
  GType type;
  const char *name; /* NULL is any */
  gboolean partly;
} Query;

static gboolean
is_text (GtkWidget *widget)
{
  return GTK_IS_INSCRIPTION (widget)
         || gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget))
              == GTK_ACCESSIBLE_ROLE_LABEL;
}

char *
mw_widget_dup_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autoptr (GList) labels = NULL;

  if (GTK_IS_LABEL (widget))
    return g_strdup (gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_INSCRIPTION (widget))
    return g_strdup (gtk_inscription_get_text (GTK_INSCRIPTION (widget)));
  if (GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget))
      && GTK_IS_LABEL (gtk_button_get_child (GTK_BUTTON (widget))))
    return mw_widget_dup_name (gtk_button_get_child (GTK_BUTTON (widget)));

  /* There is no getter, but a failed comparison tells the true value. */
  if (gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");

  /* Newer GTK names a button by a relation to its label. */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_label (GTK_BUTTON (widget)))
    return g_strdup (gtk_button_get_label (GTK_BUTTON (widget)));

  labels = gtk_widget_list_mnemonic_labels (widget);
  if (labels)
    return mw_widget_dup_name (labels->data);
  return g_strdup (gtk_widget_get_tooltip_text (widget));
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

GPtrArray *
mw_peek_all (GtkWidget *within, GType type)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GPtrArray *found = g_ptr_array_new ();

  if (within) {
    collect (within, type, found);
    return found;
  }
  for (guint i = g_list_model_get_n_items (windows); i-- > 0;) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

    collect (window, type, found);
    if (gtk_widget_get_mapped (window) && gtk_window_get_modal (GTK_WINDOW (window)))
      break;
  }
  return found;
}

static gboolean
matches (GtkWidget *widget, const Query *query)
{
  g_autofree char *name = query->name ? mw_widget_dup_name (widget) : NULL;

  if (!name)
    return !query->name;
  return query->partly ? strstr (name, query->name) != NULL : g_str_equal (name, query->name);
}

static GtkWidget *
peek (GtkWidget *within, const Query *query)
{
  g_autoptr (GPtrArray) widgets = mw_peek_all (within, query->type);
  GtkWidget *text = NULL;

  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    if (!matches (widget, query))
      continue;
    if (!is_text (widget))
      return widget;
    if (!text)
      text = widget;
  }
  return text;
}

static GtkWidget *
find (GtkWidget *within, const Query *query)
{
  g_autofree char *awaited =
    g_strdup_printf ("a %s named “%s”", g_type_name (query->type), query->name ? query->name : "…");
  gint64 since = g_get_monotonic_time ();
  GtkWidget *widget;

  while (!(widget = peek (within, query)))
    mw_wait_a_little (since, awaited);
  return widget;
}

GtkWidget *
mw_find (const char *name)
{
  return mw_find_in (NULL, name);
}

GtkWidget *
mw_find_in (GtkWidget *within, const char *name)
{
  return find (within, &(Query){ GTK_TYPE_WIDGET, name, FALSE });
}

gpointer
mw_find_type (GtkWidget *within, GType type, const char *name)
{
  return find (within, &(Query){ type, name, FALSE });
}

GtkWidget *
mw_find_containing (GtkWidget *within, const char *part)
{
  return find (within, &(Query){ GTK_TYPE_WIDGET, part, TRUE });
}

GtkWidget *
mw_peek (GtkWidget *within, const char *name)
{
  return peek (within, &(Query){ GTK_TYPE_WIDGET, name, FALSE });
}

gpointer
mw_peek_type (GtkWidget *within, GType type, const char *name)
{
  return peek (within, &(Query){ type, name, FALSE });
}

GtkWidget *
mw_peek_containing (GtkWidget *within, const char *part)
{
  return peek (within, &(Query){ GTK_TYPE_WIDGET, part, TRUE });
}

GtkWidget *
mw_get_focus (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *l = windows; l; l = l->next) {
    if (gtk_window_is_active (l->data))
      return gtk_window_get_focus (l->data);
  }
  return NULL;
}

gboolean
mw_has_focus (GtkWidget *widget)
{
  GtkWidget *focus = mw_get_focus ();

  return focus && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}
