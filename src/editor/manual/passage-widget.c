#include "config.h"

#include "editor/manual/passage-widget.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/manual/manual.h"

#define LIST_INDENT 30 /* pixels */
/* A table's cell keeps words of up to so many letters whole, however narrow the window. */
#define LONGEST_WHOLE_WORD 24

static void
add_mark (PangoAttrList *list, PangoAttribute *attribute, const GMatchInfo *match)
{
  int start, end;

  g_match_info_fetch_pos (match, 0, &start, &end);
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (list, attribute);
}

void
mw_label_mark (GtkLabel *label, const GRegex *marked)
{
  g_autoptr (PangoAttrList) list = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (!marked || !g_regex_match (marked, gtk_label_get_text (label), 0, &match))
    return;
  list = pango_attr_list_new ();
  do {
    add_mark (list, pango_attr_background_new (0xf6f6, 0xd3d3, 0x2d2d), match);
    add_mark (list, pango_attr_background_alpha_new (0x6000), match);
    add_mark (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), match);
  } while (g_match_info_next (match, NULL));
  gtk_label_set_attributes (label, list);
  gtk_widget_add_css_class (GTK_WIDGET (label), "marked");
}

/* What leads out of the manual is left to GTK. */
static gboolean
on_link (GtkWidget *label, const char *address)
{
  return !g_uri_peek_scheme (address)
         && gtk_widget_activate_action (label, "manual.go", "s", address);
}

static GtkWidget *
label_new (const GString *markup, const GRegex *marked, GtkAccessibleRole role)
{
  GtkLabel *label =
    g_object_new (GTK_TYPE_LABEL, "accessible-role", role, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);

  gtk_label_set_markup (label, markup->str);
  mw_label_mark (label, marked);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link), NULL);
  return GTK_WIDGET (label);
}

static GtkWidget *
heading_new (const MwPassage *passage, const GRegex *marked)
{
  static const char *const styles[] = { "title-1", "title-3", "heading" };
  GtkWidget *label = label_new (passage->cells->pdata[0], marked, GTK_ACCESSIBLE_ROLE_HEADING);

  gtk_widget_add_css_class (label, styles[MIN (passage->level, G_N_ELEMENTS (styles)) - 1]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LEVEL,
                                  (int) passage->level, -1);
  return label;
}

static void
copy_code (GtkLabel *label)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (label)),
                          gtk_label_get_text (label));
}

static GtkWidget *
code_new (const MwPassage *passage, const GRegex *marked)
{
  g_autofree char *code = g_strchomp (g_strdup (passage->text->str));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", code, "selectable", TRUE, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE, NULL);
  GtkWidget *copy =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "has-frame", FALSE,
                  "tooltip-text", _ ("Copy"), "valign", GTK_ALIGN_START, NULL);

  mw_label_mark (GTK_LABEL (label), marked);
  gtk_widget_add_css_class (label, "monospace");
  gtk_accessible_update_property (GTK_ACCESSIBLE (copy), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Copy"),
                                  -1);
  g_signal_connect_object (copy, "clicked", G_CALLBACK (copy_code), label, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), copy);
  gtk_widget_add_css_class (box, "code");
  return box;
}

static gboolean
has_long_word (const char *text)
{
  for (gsize length = 0; *text; text += length + (text[length] != '\0')) {
    length = strcspn (text, " ");
    if (length > LONGEST_WHOLE_WORD)
      return TRUE;
  }
  return FALSE;
}

static GtkWidget *
table_new (const MwPassage *passage, const GRegex *marked)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gboolean has_titles = FALSE;

  g_return_val_if_fail (passage->columns > 0, grid);
  for (guint i = 0; i < passage->columns; i++)
    has_titles |= ((GString *) passage->cells->pdata[i])->len > 0;

  for (guint i = has_titles ? 0 : passage->columns; i < passage->cells->len; i++) {
    guint column = i % passage->columns, row = i / passage->columns;
    GtkWidget *cell = label_new (passage->cells->pdata[i], marked, GTK_ACCESSIBLE_ROLE_LABEL);

    if (!has_long_word (gtk_label_get_text (GTK_LABEL (cell))))
      gtk_label_set_wrap_mode (GTK_LABEL (cell), PANGO_WRAP_WORD);
    if (row % 2 == 0)
      gtk_widget_add_css_class (cell, row == 0 ? "titles" : "stripe");
    gtk_widget_set_hexpand (cell, column == passage->columns - 1);
    gtk_grid_attach (GTK_GRID (grid), cell, (int) column, (int) row, 1, 1);
  }
  return grid;
}

/* It shrinks with the window, and never grows beyond its own size. */
static GtkWidget *
picture_new (const MwPassage *passage)
{
  g_autofree char *resource = g_strconcat (MW_MANUAL_RESOURCES, passage->address, NULL);
  GtkWidget *picture = gtk_picture_new_for_resource (resource);
  GdkPaintable *image = gtk_picture_get_paintable (GTK_PICTURE (picture));
  int width = image ? gdk_paintable_get_intrinsic_width (image) : 0;

  gtk_picture_set_alternative_text (GTK_PICTURE (picture), passage->text->str);
  gtk_widget_set_overflow (picture, GTK_OVERFLOW_HIDDEN);
  return g_object_new (ADW_TYPE_CLAMP, "child", picture, "maximum-size", width,
                       "tightening-threshold", width, NULL);
}

static GtkWidget *
content_new (const MwPassage *passage, const GRegex *marked)
{
  GtkWidget *label;

  switch (passage->kind) {
  case MW_PASSAGE_HEADING:
    return heading_new (passage, marked);
  case MW_PASSAGE_CODE:
    return code_new (passage, marked);
  case MW_PASSAGE_TABLE:
    return table_new (passage, marked);
  case MW_PASSAGE_PICTURE:
    return picture_new (passage);
  case MW_PASSAGE_PARAGRAPH:
  case MW_PASSAGE_QUOTE:
    break;
  }
  label = label_new (passage->cells->pdata[0], marked, GTK_ACCESSIBLE_ROLE_LABEL);
  gtk_widget_add_css_class (label, passage->kind == MW_PASSAGE_QUOTE ? "quote" : "paragraph");
  return label;
}

GtkWidget *
mw_passage_widget_new (const MwPassage *passage, const GRegex *marked)
{
  GtkWidget *content = content_new (passage, marked);
  GtkWidget *item;

  if (passage->depth == 0)
    return content;

  item = g_object_new (GTK_TYPE_BOX, "margin-start", (passage->depth - 1) * LIST_INDENT, NULL);
  gtk_widget_add_css_class (item, "item");
  gtk_widget_set_hexpand (content, TRUE);
  gtk_box_append (GTK_BOX (item),
                  g_object_new (GTK_TYPE_LABEL, "label", passage->marker, "css-name", "marker",
                                "width-request", LIST_INDENT, "xalign", 1.0, "yalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (item), content);
  return item;
}

GtkWidget *
mw_passage_widget_find_match (GtkWidget *widget)
{
  GtkWidget *cell = GTK_IS_GRID (widget) ? gtk_widget_get_first_child (widget) : NULL;

  while (cell && !gtk_widget_has_css_class (cell, "marked"))
    cell = gtk_widget_get_next_sibling (cell);
  return cell;
}
