#include "config.h"

#include "editor/expect/finding-marks.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/table/row-window.h"

#define RESULT_CHARS 19

void
mw_image_show_finding (GtkImage *image, const MwFinding *finding)
{
  static const struct {
    const char *icon, *css_class;
  } looks[] = {
    [MW_FINDING_SKIPPED] = { "action-unavailable-symbolic", "dim-label" },
    [MW_FINDING_PASSED] = { "mw-fine-symbolic", "success" },
    [MW_FINDING_FAILED] = { "mw-error-symbolic", "error" },
  };
  MwFindingKind kind = finding ? finding->kind : MW_FINDING_SKIPPED;

  gtk_image_set_from_icon_name (image, finding ? looks[kind].icon : "content-loading-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (image), (const char *[]){ looks[kind].css_class, NULL });
}

static GtkWidget *
icon_new (void)
{
  return g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/* --- The column --- */

static void
refresh_cell (GtkListItem *item, MwExaminer *examiner)
{
  GtkWidget *cell = gtk_list_item_get_child (item);
  const MwFinding *finding =
    mw_examiner_find (examiner, mw_listed_row_get_id (gtk_list_item_get_item (item)));
  g_autofree char *summary = finding ? mw_finding_dup_summary (finding) : NULL;
  g_autofree char *text = finding ? mw_finding_dup_text (finding) : NULL;

  mw_image_show_finding (GTK_IMAGE (gtk_widget_get_first_child (cell)), finding);
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_widget_get_last_child (cell)), summary);
  gtk_widget_set_tooltip_text (cell, text);
  mw_widget_set_css_class (cell, "dim-label", mw_examiner_get_trouble (examiner) != NULL);
}

static void
set_up_cell (MwExaminer *examiner, GtkListItem *item)
{
  GtkBox *cell = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-start", 8, NULL);

  gtk_box_append (cell, icon_new ());
  gtk_box_append (cell,
                  g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                                GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "valign", GTK_ALIGN_CENTER,
                                "hexpand", TRUE, "nat-chars", RESULT_CHARS, NULL));
  gtk_list_item_set_child (item, GTK_WIDGET (cell));
}

static void
bind_cell (MwExaminer *examiner, GtkListItem *item)
{
  g_signal_connect_object (examiner, "changed", G_CALLBACK (refresh_cell), item, G_CONNECT_SWAPPED);
  refresh_cell (item, examiner);
}

static void
unbind_cell (MwExaminer *examiner, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_data (examiner, item);
}

GtkColumnViewColumn *
mw_finding_column_new (MwExaminer *examiner)
{
  GtkListItemFactory *factory = mw_row_factory_new ();

  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_cell), examiner, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cell), examiner, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_cell), examiner,
                           G_CONNECT_SWAPPED);

  GtkColumnViewColumn *column = gtk_column_view_column_new (_ ("Finding"), factory);

  gtk_column_view_column_set_resizable (column, TRUE);
  return column;
}

/* --- The badge --- */

static void
refresh_badge (GtkWidget *badge, MwExaminer *examiner)
{
  const MwFindings *findings = mw_examiner_get_findings (examiner);
  const char *trouble = mw_examiner_get_trouble (examiner);
  guint n_failed = findings ? mw_findings_count (findings, MW_FINDING_FAILED) : 0;
  guint n_passed = findings ? mw_findings_count (findings, MW_FINDING_PASSED) : 0;
  g_autofree char *number = g_strdup_printf ("%u", n_failed);
  g_autofree char *summary = findings && !trouble ? mw_findings_dup_summary (findings) : NULL;
  GtkWidget *icon = gtk_widget_get_first_child (badge);
  GtkWidget *count = gtk_widget_get_last_child (badge);

  mw_image_show_finding (GTK_IMAGE (icon),
                         &(MwFinding){ .kind = trouble ? MW_FINDING_SKIPPED : MW_FINDING_PASSED });
  gtk_widget_set_visible (icon, trouble || (n_failed == 0 && n_passed > 0));
  gtk_label_set_text (GTK_LABEL (count), number);
  gtk_widget_set_visible (count, !trouble && n_failed > 0);
  gtk_widget_set_tooltip_text (badge, trouble ? trouble : summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (badge), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  trouble   ? trouble
                                  : summary ? summary
                                            : "",
                                  -1);
}

GtkWidget *
mw_failure_badge_new (MwExaminer *examiner)
{
  GtkWidget *badge = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS,
                                   "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (badge, "failure-badge");
  gtk_box_append (GTK_BOX (badge), icon_new ());
  gtk_box_append (GTK_BOX (badge),
                  g_object_new (GTK_TYPE_LABEL, "css-classes",
                                (const char *[]){ "count-badge", "errors", NULL }, NULL));
  g_signal_connect_object (examiner, "changed", G_CALLBACK (refresh_badge), badge,
                           G_CONNECT_SWAPPED);
  refresh_badge (badge, examiner);
  return badge;
}
