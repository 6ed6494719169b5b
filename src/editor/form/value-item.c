/* A value in a form, with its label, range, help, problem and a way back to the default. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "editor/form/field-editor.h"
#include "editor/form/form-item.h"
#include "editor/form/form.h"
#include "editor/form/widgets.h"

struct _MwValueItem {
  GtkWidget parent_instance;
  MwWorkspace *workspace;
  const MwField *field;
  MwRowId row;
  gboolean compact;
  GtkWidget *editor;

  /* From the template */
  GtkWidget *heading;
  GtkLabel *label;
  GtkLabel *range;
  GtkWidget *reset_button;
  GtkWidget *help;
  GtkWidget *problem;
  GtkImage *problem_icon;
  GtkLabel *problem_text;
};

static void form_item_init (MwFormItemInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwValueItem, mw_value_item, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_FORM_ITEM, form_item_init))

static void
show_problem (MwValueItem *self)
{
  const MwProblem *problem =
    mw_document_find_problem (mw_workspace_get_document (self->workspace), self->row, self->field);

  gtk_widget_set_visible (self->problem, problem != NULL);
  mw_image_show_problem (self->problem_icon, problem);
  gtk_label_set_text (self->problem_text, problem ? problem->message : "");
  mw_widget_set_css_class (self->problem, "error", problem && problem->level == MW_PROBLEM_ERROR);
  mw_widget_set_css_class (self->problem, "warning", problem && problem->level != MW_PROBLEM_ERROR);
}

static void
show_range (MwValueItem *self, const MwRow *row)
{
  g_autofree char *range = mw_cell_dup_range (row, self->field);

  if (self->compact) {
    g_autofree char *tooltip = g_strjoin ("\n", _ (self->field->help), range, NULL);

    gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
  } else {
    gtk_label_set_text (self->range, range ? range : "");
  }
}

static void
show_row (MwFormItem *item, const MwRow *row)
{
  MwValueItem *self = MW_VALUE_ITEM (item);

  self->row = mw_row_get_id (row);
  mw_field_editor_set_row (MW_FIELD_EDITOR (self->editor), self->row);
  if (!row)
    return;

  show_range (self, row);

  /* A name has no default worth going back to. The button keeps its room, so nothing shifts. */
  gtk_widget_set_child_visible (self->reset_button,
                                !(self->field->flags & (MW_FIELD_NAME | MW_FIELD_REQUIRED))
                                  && !mw_row_is_default (row, self->field));
  show_problem (self);
}

static gboolean
reveal (MwFormItem *item, const MwRow *row, const MwField *field)
{
  gtk_widget_grab_focus (MW_VALUE_ITEM (item)->editor);
  mw_widget_scroll_into_view (GTK_WIDGET (item));
  return TRUE;
}

static void
form_item_init (MwFormItemInterface *iface)
{
  iface->show_row = show_row;
  iface->reveal = reveal;
}

static void
reset (MwValueItem *self)
{
  /* Whatever is being typed is committed on leaving, and goes with the old value. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  mw_form_set_value (GTK_WIDGET (self), self->workspace, self->row, self->field, mw_value_empty ());
  gtk_widget_grab_focus (self->editor);
}

static char *
dup_default (MwValueItem *self, const MwRow *row)
{
  MwValue value = mw_row_get_default (row, self->field);

  if (value.kind == MW_VALUE_NUMBER)
    return mw_format_quantity (value.number, 6, mw_cell_get_unit (row, self->field));
  if (value.kind == MW_VALUE_TEXT && self->field->options)
    return g_strdup (
      _ (self->field->options[mw_field_find_option (self->field, value.text)].label));
  return value.kind == MW_VALUE_EMPTY
           ? g_strdup (self->field->empty ? _ (self->field->empty) : NULL)
           : NULL;
}

static gboolean
describe_reset (MwValueItem *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);
  g_autofree char *value = row ? dup_default (self, row) : NULL;
  g_autofree char *text = value ? g_strdup_printf (_ ("Reset to Default: %s"), value) : NULL;

  gtk_tooltip_set_text (tooltip, text ? text : _ ("Reset to Default"));
  return TRUE;
}

static void
mw_value_item_dispose (GObject *object)
{
  mw_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&MW_VALUE_ITEM (object)->workspace);
  G_OBJECT_CLASS (mw_value_item_parent_class)->dispose (object);
}

static void
mw_value_item_class_init (MwValueItemClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_value_item_dispose;
  gtk_widget_class_set_css_name (widget_class, "valueitem");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/value-item.ui");
  gtk_widget_class_bind_template_child (widget_class, MwValueItem, heading);
  gtk_widget_class_bind_template_child (widget_class, MwValueItem, label);
  gtk_widget_class_bind_template_child (widget_class, MwValueItem, range);
  gtk_widget_class_bind_template_child (widget_class, MwValueItem, reset_button);
  gtk_widget_class_bind_template_child (widget_class, MwValueItem, help);
  gtk_widget_class_bind_template_child (widget_class, MwValueItem, problem);
  gtk_widget_class_bind_template_child (widget_class, MwValueItem, problem_icon);
  gtk_widget_class_bind_template_child (widget_class, MwValueItem, problem_text);
  gtk_widget_class_bind_template_callback (widget_class, reset);
  gtk_widget_class_bind_template_callback (widget_class, describe_reset);
}

static void
mw_value_item_init (MwValueItem *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwFormItem *
mw_value_item_new (MwWorkspace *workspace, const MwField *field, gboolean compact)
{
  MwValueItem *self = g_object_new (MW_TYPE_VALUE_ITEM, NULL);
  /* Translators: %s is a field, such as Weight. */
  g_autofree char *reset_name = g_strdup_printf (_ ("Reset %s"), _ (field->label));

  self->workspace = g_object_ref (workspace);
  self->field = field;
  self->compact = compact;
  self->editor = mw_field_editor_new (workspace, field);
  gtk_widget_insert_after (self->editor, GTK_WIDGET (self), self->heading);

  gtk_label_set_text (self->label, _ (field->label));
  gtk_label_set_text (GTK_LABEL (self->help), _ (field->help));
  mw_widget_set_label (self->reset_button, reset_name);
  gtk_widget_set_visible (self->help, !compact);
  gtk_label_set_ellipsize (self->label, compact ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  return MW_FORM_ITEM (self);
}
