#include "editor/unselect.h"

static gboolean
unselect (GtkWidget *entry)
{
  GtkRoot *root = gtk_widget_get_root (entry);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (!focus || !gtk_widget_is_ancestor (focus, entry))
    gtk_editable_select_region (GTK_EDITABLE (entry), 0, 0);
  return G_SOURCE_REMOVE;
}

/* Doing it at once would give up the primary selection just before the next entry claims it. If X11
 * sees both in one millisecond, GTK takes that claim for lost, and unselects the next entry too. */
void
mw_unselect_after_leaving (GtkEditable *entry)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_priority (source, G_PRIORITY_HIGH_IDLE);
  g_source_set_closure (source, g_cclosure_new_object (G_CALLBACK (unselect), G_OBJECT (entry)));
  g_source_attach (source, NULL);
}
