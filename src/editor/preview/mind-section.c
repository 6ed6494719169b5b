#include "config.h"

#include "editor/preview/mind-section.h"

#include <glib/gi18n.h>

/* Of each section. */
#define MOST_LINES 200

void
mw_section_add (MwSection *section, const MwLine *line)
{
  if (section->count++ >= MOST_LINES)
    return;

  GtkWidget *row = (GtkWidget *) gtk_list_box_get_row_at_index (section->list, section->count - 1);

  if (!row) {
    row = g_object_new (MW_TYPE_MIND_LINE, NULL);
    gtk_list_box_append (section->list, row);
  }
  mw_mind_line_show (MW_MIND_LINE (row), line);
  gtk_widget_show (row);
}

void
mw_section_end (MwSection *section)
{
  GtkListBoxRow *row;

  if (section->count > MOST_LINES) {
    guint more = section->count - MOST_LINES + 1;
    g_autofree char *text =
      g_strdup_printf (ngettext ("%u more line", "%u more lines", more), more);

    section->count = MOST_LINES - 1;
    mw_section_add (section, &(MwLine){ .kind = MW_LINE_REMARK, .text = text });
  }
  for (guint i = section->count; (row = gtk_list_box_get_row_at_index (section->list, i)); i++)
    gtk_widget_hide (GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (section->list), section->count > 0);
}
