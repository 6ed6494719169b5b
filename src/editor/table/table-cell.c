#include "config.h"

#include "editor/table/table-cell.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/wording.h"
#include "editor/form/widgets.h"

#define CHECK_REACH 24 /* pixels from the cell's start in which a click is on the check box */

struct _MwTableCell {
  GtkWidget parent_instance;
  MwDocument *document;
  const MwField *field;
  MwRowId row;
  gboolean leads;

  GtkWidget *sign; /* a check box, a swatch or NULL */
  GtkWidget *text;
  GtkWidget *mark; /* made for the first problem */
};

G_DEFINE_FINAL_TYPE (MwTableCell, mw_table_cell, GTK_TYPE_WIDGET)

static const MwProblem *
find_problem (MwTableCell *self)
{
  const MwProblem *problem = NULL;

  if (self->field)
    problem = mw_document_find_problem (self->document, self->row, self->field);
  if (!problem && self->leads)
    problem = mw_document_find_problem (self->document, self->row, NULL);
  return problem;
}

static char *
dup_tooltip (MwTableCell *self, const MwRow *row)
{
  const MwProblem *problem = find_problem (self);
  const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (self->text));

  if (problem && problem->row == self->row && problem->field == self->field)
    return g_strdup (problem->message);
  if (problem) {
    g_autofree char *place =
      mw_row_dup_place (mw_document_get_row (self->document, problem->row), problem->field);
    return g_strdup_printf ("%s\n%s", place, problem->message);
  }
  if (self->leads && !mw_row_is_enabled (row))
    return g_strdup (_ ("Disabled"));

  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->text, text);
  int width;
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width > gtk_widget_get_width (self->text) ? g_strdup (text) : NULL;
}

static gboolean
mw_table_cell_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard,
                             GtkTooltip *tooltip)
{
  MwTableCell *self = MW_TABLE_CELL (widget);
  const MwRow *row = mw_document_get_row (self->document, self->row);
  g_autofree char *text = row ? dup_tooltip (self, row) : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
mw_table_cell_dispose (GObject *object)
{
  MwTableCell *self = MW_TABLE_CELL (object);

  g_clear_pointer (&self->sign, gtk_widget_unparent);
  g_clear_pointer (&self->text, gtk_widget_unparent);
  g_clear_pointer (&self->mark, gtk_widget_unparent);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (mw_table_cell_parent_class)->dispose (object);
}

static void
mw_table_cell_class_init (MwTableCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_table_cell_dispose;
  widget_class->query_tooltip = mw_table_cell_query_tooltip;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "tablecell");
}

static void
mw_table_cell_init (MwTableCell *self)
{
}

static guint
count_longest_option (const MwField *field)
{
  glong longest = field->empty ? g_utf8_strlen (_ (field->empty), -1) : 0;

  for (const MwOption *option = field->options; option->key; option++)
    longest = MAX (longest, g_utf8_strlen (_ (option->label), -1));
  return longest;
}

static void
size_for_field (GtkInscription *text, const MwField *field)
{
  guint least = 8;
  guint natural = 18;

  if (!field || field->type == MW_FIELD_BOOLEAN) {
    least = natural = 2;
  } else if (field->type == MW_FIELD_REAL || field->type == MW_FIELD_INTEGER) {
    least = field->unit == MW_UNIT_NONE ? 4 : 6;
    natural = field->empty ? 10 : 8;
  } else if (field->type == MW_FIELD_CHOICE && g_str_equal (field->key, "input")) {
    least = 15; /* many inputs begin alike */
  } else if (field->type == MW_FIELD_CHOICE) {
    least = 6;
    natural = MAX (least, count_longest_option (field));
  } else if (field->flags & MW_FIELD_NAME) {
    least = 12;
  }
  gtk_inscription_set_min_chars (text, least);
  gtk_inscription_set_nat_chars (text, natural);
}

static void
make_children (MwTableCell *self)
{
  const MwField *field = self->field;

  self->text =
    g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                  "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_parent (self->text, GTK_WIDGET (self));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  size_for_field (GTK_INSCRIPTION (self->text), field);

  if (field && field->type == MW_FIELD_BOOLEAN)
    self->sign =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "accessible-role",
                    GTK_ACCESSIBLE_ROLE_CHECKBOX, "valign", GTK_ALIGN_CENTER, NULL);
  else if (field && field->type == MW_FIELD_COLOR)
    self->sign = mw_swatch_new ();
  if (self->sign)
    gtk_widget_insert_after (self->sign, GTK_WIDGET (self), NULL);
  if (field && field->type == MW_FIELD_BOOLEAN) {
    gtk_widget_add_css_class (self->sign, "tick");
    mw_widget_set_label (self->sign, _ (field->label));
  }
}

GtkWidget *
mw_table_cell_new (MwDocument *document, const MwField *field)
{
  MwTableCell *self = g_object_new (MW_TYPE_TABLE_CELL, NULL);

  self->document = g_object_ref (document);
  self->field = field;
  make_children (self);
  return GTK_WIDGET (self);
}

const MwField *
mw_table_cell_get_field (MwTableCell *self)
{
  return self->field;
}

MwRowId
mw_table_cell_get_row (MwTableCell *self)
{
  return self->row;
}

void
mw_table_cell_set_row (MwTableCell *self, MwRowId row)
{
  self->row = row;
}

static char *
dup_text (const MwRow *row, const MwField *field)
{
  if (!field)
    return g_strdup_printf ("%u", mw_row_get_position (row) + 1);
  if (field->type == MW_FIELD_BOOLEAN || !mw_row_applies (row, field))
    return g_strdup ("");
  return g_strdelimit (mw_cell_dup_display (row, field), "\r\n\t", ' ');
}

static void
show_sign (MwTableCell *self, const MwRow *row)
{
  const MwField *field = self->field;

  gtk_widget_set_visible (self->sign, mw_row_applies (row, field));
  if (field->type == MW_FIELD_COLOR) {
    mw_swatch_set_color (self->sign, mw_row_get_text (row, field->key));
    return;
  }

  gboolean checked = mw_row_get_boolean (row, field->key);
  mw_widget_set_css_class (self->sign, "checked", checked);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->sign), GTK_ACCESSIBLE_STATE_CHECKED, checked,
                               -1);
}

void
mw_table_cell_refresh (MwTableCell *self, gboolean leads)
{
  const MwRow *row = mw_document_get_row (self->document, self->row);

  self->leads = leads;
  if (!row) {
    /* A spare cell still counts toward its column's width. */
    g_clear_pointer (&self->mark, gtk_widget_unparent);
    return;
  }

  g_autofree char *text = dup_text (row, self->field);
  gtk_inscription_set_text (GTK_INSCRIPTION (self->text), text);
  mw_widget_set_css_class (GTK_WIDGET (self), "off", !mw_row_is_enabled (row));
  mw_widget_set_css_class (GTK_WIDGET (self), "number", !self->field);
  if (self->field && self->sign)
    show_sign (self, row);

  const MwProblem *problem = find_problem (self);
  if (problem && !self->mark) {
    self->mark = gtk_image_new ();
    gtk_widget_set_parent (self->mark, GTK_WIDGET (self));
  }
  if (self->mark)
    mw_image_show_problem (GTK_IMAGE (self->mark), problem);
}

gboolean
mw_table_cell_has_check_at (MwTableCell *self, double x)
{
  if (!self->field || self->field->type != MW_FIELD_BOOLEAN)
    return FALSE;
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (GTK_WIDGET (self)) - x;
  return x < CHECK_REACH;
}
