#include "config.h"

#include "editor/society/limit-card.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/reading.h"
#include "editor/form/field-editor.h"
#include "editor/form/form.h"
#include "editor/form/widgets.h"
#include "editor/society/limit-choices.h"
#include "editor/society/slider.h"

#define END_CHARS 5

struct _MwLimitCard {
  GtkBox parent_instance;

  GtkWidget *value_button, *problem;
  GtkLabel *title, *comparison, *least, *most;
  AdwBin *low_slot, *high_slot, *slider_slot;
  MwCatalog *catalog;

  MwWorkspace *workspace;
  MwRowId limit;
  MwFieldEditor *low, *high;
  MwSlider *slider;
  MwForm *named; /* of the limit's owner */
};

static void form_item_init (MwFormItemInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwLimitCard, mw_limit_card, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_FORM_ITEM, form_item_init))

/* --- Showing --- */

/* What the lower or the upper end of a limit's scale means; NULL if its number says it all. */
static const char *
get_meaning (int value, gboolean is_relative, gboolean upper)
{
  if (value >= MW_LIMIT_EVALUATOR_TO_TARGET)
    return upper ? _ ("love") : _ ("hate");
  if (is_relative)
    return upper ? _ ("more") : _ ("less");
  if (value == MW_LIMIT_WICKEDNESS)
    return upper ? _ ("evil") : _ ("good");
  if (value == MW_LIMIT_ANARCHY)
    return upper ? _ ("chaotic") : _ ("lawful");
  return NULL;
}

static void
show_scale_end (GtkLabel *label, int end, const char *meaning)
{
  g_autofree char *number = mw_format_number (end, 0);
  g_autofree char *text = g_strjoin (" ", number, meaning, NULL);

  gtk_label_set_text (label, text);
}

static void
show_scale (MwLimitCard *self, const MwRow *limit)
{
  const MwRow *filter = mw_row_get_owner (limit);
  int value = mw_row_get_choice (limit, "value");
  int compare = mw_row_get_choice (filter, "compare");
  g_autofree char *comparison = mw_cell_dup_display (filter, mw_row_get_field (filter, "compare"));
  int least, most;

  mw_limit_get_scale (limit, &least, &most);
  mw_slider_show_row (self->slider, limit, least, most);
  show_scale_end (self->least, least, get_meaning (value, compare > MW_COMPARE_EVALUATOR, FALSE));
  show_scale_end (self->most, most, get_meaning (value, compare > MW_COMPARE_EVALUATOR, TRUE));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->comparison), comparison);
  gtk_label_set_text (
    self->comparison,
    value < MW_LIMIT_EVALUATOR_TO_TARGET && compare != MW_COMPARE_TARGET ? comparison : "");
}

static void
show_problem (MwLimitCard *self)
{
  const MwProblem *problem =
    mw_document_find_problem (mw_workspace_get_document (self->workspace), self->limit, NULL);

  gtk_widget_set_visible (self->problem, problem != NULL);
  if (!problem)
    return;
  gtk_label_set_text (GTK_LABEL (self->problem), problem->message);
  mw_widget_set_css_class (self->problem, "error", problem->level == MW_PROBLEM_ERROR);
  mw_widget_set_css_class (self->problem, "warning", problem->level != MW_PROBLEM_ERROR);
}

static void
show_row (MwFormItem *item, const MwRow *limit)
{
  MwLimitCard *self = MW_LIMIT_CARD (item);
  gboolean is_named = limit && mw_row_get_choice (limit, "value") == MW_LIMIT_TARGET_TO_NAMED;

  self->limit = mw_row_get_id (limit);
  mw_field_editor_set_row (self->low, self->limit);
  mw_field_editor_set_row (self->high, self->limit);
  mw_form_set_row (self->named, is_named ? mw_row_get_id (mw_row_get_owner (limit)) : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->named), is_named);
  if (!limit)
    return;

  g_autofree char *title = mw_cell_dup_display (limit, mw_row_get_field (limit, "value"));
  gtk_label_set_text (self->title, title);
  mw_widget_set_label (GTK_WIDGET (self), title);
  show_scale (self, limit);
  show_problem (self);
}

static gboolean
reveal (MwFormItem *item, const MwRow *row, const MwField *field)
{
  MwLimitCard *self = MW_LIMIT_CARD (item);

  if (mw_row_get_id (row) != self->limit)
    return FALSE;
  if (field == mw_row_get_field (row, "value"))
    gtk_widget_grab_focus (self->value_button);
  else
    gtk_widget_grab_focus (
      GTK_WIDGET (field == mw_row_get_field (row, "high") ? self->high : self->low));
  mw_widget_scroll_into_view (GTK_WIDGET (self));
  return TRUE;
}

static void
form_item_init (MwFormItemInterface *iface)
{
  iface->show_row = show_row;
  iface->reveal = reveal;
}

/* --- Editing --- */

static void
fill_catalog (MwLimitCard *self)
{
  const MwRow *limit = mw_workspace_get_row (self->workspace, self->limit);

  mw_limit_choices_fill (self->catalog, limit ? mw_row_get_owner (limit) : NULL);
}

static void
value_picked (MwLimitCard *self, int code)
{
  mw_limit_choices_apply (self->workspace, self->limit, code);
}

static void
remove_limit (MwLimitCard *self)
{
  mw_document_remove (mw_workspace_get_document (self->workspace), self->limit);
}

/* --- The type --- */

static void
mw_limit_card_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_limit_card_parent_class)->dispose (object);
  g_clear_object (&MW_LIMIT_CARD (object)->workspace);
}

static void
mw_limit_card_class_init (MwLimitCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_limit_card_dispose;
  g_type_ensure (MW_TYPE_CATALOG);
  gtk_widget_class_set_css_name (widget_class, "limitcard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/limit-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MwLimitCard, value_button);
  gtk_widget_class_bind_template_child (widget_class, MwLimitCard, problem);
  gtk_widget_class_bind_template_child (widget_class, MwLimitCard, title);
  gtk_widget_class_bind_template_child (widget_class, MwLimitCard, comparison);
  gtk_widget_class_bind_template_child (widget_class, MwLimitCard, least);
  gtk_widget_class_bind_template_child (widget_class, MwLimitCard, most);
  gtk_widget_class_bind_template_child (widget_class, MwLimitCard, low_slot);
  gtk_widget_class_bind_template_child (widget_class, MwLimitCard, high_slot);
  gtk_widget_class_bind_template_child (widget_class, MwLimitCard, slider_slot);
  gtk_widget_class_bind_template_child (widget_class, MwLimitCard, catalog);
  gtk_widget_class_bind_template_callback (widget_class, fill_catalog);
  gtk_widget_class_bind_template_callback (widget_class, value_picked);
  gtk_widget_class_bind_template_callback (widget_class, remove_limit);
}

static void
mw_limit_card_init (MwLimitCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwFormItem *
mw_limit_card_new (MwWorkspace *workspace)
{
  MwLimitCard *self = g_object_new (MW_TYPE_LIMIT_CARD, NULL);
  const MwField *low = mw_schema_get_field (MW_ROW_LIMIT, "low");
  const MwField *high = mw_schema_get_field (MW_ROW_LIMIT, "high");

  self->workspace = g_object_ref (workspace);
  self->low = MW_FIELD_EDITOR (mw_field_editor_new (workspace, low));
  self->high = MW_FIELD_EDITOR (mw_field_editor_new (workspace, high));
  self->slider = mw_slider_new_range (workspace, low, high);
  self->named = MW_FORM (mw_form_new (workspace));
  mw_field_editor_set_width_chars (self->low, END_CHARS);
  mw_field_editor_set_width_chars (self->high, END_CHARS);
  mw_form_show_only (self->named, "named_character");

  adw_bin_set_child (self->low_slot, GTK_WIDGET (self->low));
  adw_bin_set_child (self->high_slot, GTK_WIDGET (self->high));
  adw_bin_set_child (self->slider_slot, GTK_WIDGET (self->slider));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->named));
  return MW_FORM_ITEM (self);
}
