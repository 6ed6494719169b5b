#include "config.h"

#include "editor/recipes/plan-view.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"

#define MOST_NAMES 12 /* of one table */

static void
append_name (GString *names, const MwArrival *arrival)
{
  const char *name = mw_row_get_name (arrival->record);

  if (names->len > 0)
    g_string_append (names, " · ");
  if (g_str_equal (name, arrival->name))
    g_string_append (names, name);
  else
    /* Translators: a record's name, and the name that it has in this project. */
    g_string_append_printf (names, _ ("%s as “%s”"), name, arrival->name);
}

/* NULL if there are none. */
static char *
dup_names (const MwBringing *plan, MwArrivalKind kind, const MwField *table)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < mw_bringing_get_length (plan); i++) {
    const MwArrival *arrival = mw_bringing_get (plan, i);

    if (arrival->kind == kind && mw_row_get_owner_field (arrival->record) == table
        && count++ < MOST_NAMES)
      append_name (names, arrival);
  }
  if (count <= MOST_NAMES)
    return count > 0 ? g_strdup (names->str) : NULL;
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", count - MOST_NAMES),
                          names->str, count - MOST_NAMES);
}

static void
add_section (GtkBox *view, GtkSizeGroup *tables, const MwBringing *plan, MwArrivalKind kind,
             const char *title)
{
  const MwRowType *project = mw_schema_get_type (MW_ROW_PROJECT);

  if (mw_bringing_count (plan, kind) == 0)
    return;
  gtk_box_append (view, mw_heading_new (title));

  for (guint i = 0; i < project->n_fields; i++) {
    g_autofree char *names = dup_names (plan, kind, &project->fields[i]);

    if (!names)
      continue;

    GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
    GtkWidget *table = g_object_new (GTK_TYPE_LABEL, "label", _ (project->fields[i].label),
                                     "xalign", 0.0, "yalign", 0.0, NULL);

    gtk_widget_add_css_class (table, "dim-label");
    gtk_size_group_add_widget (tables, table);
    gtk_box_append (line, table);
    gtk_box_append (line,
                    g_object_new (GTK_TYPE_LABEL, "label", names, "xalign", 0.0, "hexpand", TRUE,
                                  "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
    gtk_box_append (view, GTK_WIDGET (line));
  }
}

GtkWidget *
mw_plan_view_new (const MwBringing *plan)
{
  GtkBox *view = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  g_autoptr (GtkSizeGroup) tables = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  gtk_widget_add_css_class (GTK_WIDGET (view), "plan");
  add_section (view, tables, plan, MW_ARRIVAL_RENAMED, _ ("Adds under a new name"));
  add_section (view, tables, plan, MW_ARRIVAL_NEW, _ ("Adds"));
  add_section (view, tables, plan, MW_ARRIVAL_REUSED, _ ("Uses what you have"));
  return GTK_WIDGET (view);
}
