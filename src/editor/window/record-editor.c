#include "config.h"

#include "editor/window/record-editor.h"

#include <glib/gi18n.h>

#include "editor/curve/curve-editor.h"
#include "editor/form/form.h"
#include "editor/society/society-editor.h"
#include "editor/strategy/strategy-editor.h"
#include "editor/task/consideration-editor.h"
#include "editor/task/task-editor.h"

/* What every record has, whatever its own editor shows. */
#define HEADING_KEYS "name enabled folder notes key"

struct _MwRecordEditor {
  AdwBin parent_instance;

  GtkWidget *bar;
  GtkLabel *title;
  GtkWidget *switcher;
  GtkStack *stack;
  GtkStackPage *own_page;
  AdwBin *own_slot;
  GtkWidget *form_page;
  AdwBin *form_slot;

  MwWorkspace *workspace;
  MwRowId row;
  gboolean is_for_characters;

  GtkWidget *own; /* the kind's own editor, or NULL */
  MwForm *form;   /* NULL for tasks and strategies */
};

G_DEFINE_FINAL_TYPE (MwRecordEditor, mw_record_editor, ADW_TYPE_BIN)

static void
show_title (MwRecordEditor *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);

  if (row && mw_row_get_kind (row) == MW_ROW_PROJECT)
    gtk_label_set_text (self->title, _ ("Project Settings"));
  else
    gtk_label_set_text (self->title, row ? mw_row_get_name (row) : "");
}

static void
add_form (MwRecordEditor *self, const char *keys)
{
  self->form = MW_FORM (mw_form_new (self->workspace));
  mw_form_show_only (self->form, keys);
  adw_bin_set_child (self->form_slot, GTK_WIDGET (self->form));
  if (!self->own)
    gtk_stack_set_visible_child (self->stack, self->form_page);
}

static void
add_own_editor (MwRecordEditor *self, GtkWidget *editor, MwRowKind kind)
{
  self->own = editor;
  adw_bin_set_child (self->own_slot, editor);
  gtk_stack_page_set_title (self->own_page, _ (mw_schema_get_type (kind)->label));
  gtk_stack_page_set_visible (self->own_page, TRUE);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->own_slot));
  gtk_widget_show (self->switcher);
}

/* The keys of a character's fields that apply only if it is social, or of all the others. */
static char *
dup_character_keys (gboolean social)
{
  const MwRowType *type = mw_schema_get_type (MW_ROW_CHARACTER);
  GString *keys = g_string_new (NULL);

  for (guint i = 0; i < type->n_fields; i++) {
    if ((g_strcmp0 (type->fields[i].when, "social") == 0) == social)
      g_string_append_printf (keys, "%s ", type->fields[i].key);
  }
  return g_string_free (keys, FALSE);
}

static gboolean
is_typing_in_form (MwRecordEditor *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  return (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus))
         && gtk_widget_is_ancestor (focus, self->form_page);
}

/* Only a social character has tabs, and Society comes to the front when they appear, unless that
 * would interrupt. */
static void
show_character_tabs (MwRecordEditor *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);
  gboolean is_social = self->is_for_characters && row && mw_row_get_boolean (row, "social");

  if (!self->is_for_characters || is_social == gtk_widget_get_visible (self->switcher))
    return;
  gtk_widget_set_visible (self->switcher, is_social);
  gtk_stack_set_visible_child (self->stack, is_social && !is_typing_in_form (self)
                                              ? GTK_WIDGET (self->own_slot)
                                              : self->form_page);
}

static void
build_for_characters (MwRecordEditor *self)
{
  g_autofree char *social = dup_character_keys (TRUE);
  g_autofree char *plain = dup_character_keys (FALSE);

  self->is_for_characters = TRUE;
  add_own_editor (self, mw_society_editor_new (self->workspace, MW_ROW_CHARACTER, plain),
                  MW_ROW_CHARACTER);
  gtk_stack_page_set_title (self->own_page, _ ("Society"));
  add_form (self, NULL);
  mw_form_leave_out (self->form, social);
  g_signal_connect_object (self->workspace, "refresh", G_CALLBACK (show_character_tabs), self,
                           G_CONNECT_SWAPPED);
  show_character_tabs (self);
}

static void
build (MwRecordEditor *self, MwRowKind kind)
{
  switch (kind) {
  case MW_ROW_TASK:
    /* It has a title and tabs of its own. */
    add_own_editor (self, mw_task_editor_new (self->workspace), kind);
    gtk_widget_hide (self->bar);
    break;
  case MW_ROW_STRATEGY:
    add_own_editor (self, mw_strategy_editor_new (self->workspace), kind);
    gtk_widget_hide (self->bar);
    break;
  case MW_ROW_CURVE:
    add_own_editor (self, mw_curve_editor_new (self->workspace), kind);
    add_form (self, HEADING_KEYS);
    break;
  case MW_ROW_SHARED_CONSIDERATION:
    add_own_editor (self, mw_consideration_editor_new (self->workspace), MW_ROW_CONSIDERATION);
    add_form (self, HEADING_KEYS);
    break;
  case MW_ROW_GOAL:
  case MW_ROW_CRITERION:
  case MW_ROW_ACTION:
  case MW_ROW_MINDSET:
    add_own_editor (self, mw_society_editor_new (self->workspace, kind, HEADING_KEYS), kind);
    add_form (self, HEADING_KEYS);
    break;
  case MW_ROW_CHARACTER:
    build_for_characters (self);
    break;
  case MW_ROW_PROJECT:
    add_form (self, "name settings");
    break;
  default:
    add_form (self, NULL);
    break;
  }
  if (self->own && self->form && !MW_IS_SOCIETY_EDITOR (self->own))
    gtk_widget_add_css_class (GTK_WIDGET (self->own_slot), "padded");
}

static void
mw_record_editor_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_record_editor_parent_class)->dispose (object);
  g_clear_object (&MW_RECORD_EDITOR (object)->workspace);
}

static void
mw_record_editor_class_init (MwRecordEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_record_editor_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/record-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRecordEditor, bar);
  gtk_widget_class_bind_template_child (widget_class, MwRecordEditor, title);
  gtk_widget_class_bind_template_child (widget_class, MwRecordEditor, switcher);
  gtk_widget_class_bind_template_child (widget_class, MwRecordEditor, stack);
  gtk_widget_class_bind_template_child (widget_class, MwRecordEditor, own_page);
  gtk_widget_class_bind_template_child (widget_class, MwRecordEditor, own_slot);
  gtk_widget_class_bind_template_child (widget_class, MwRecordEditor, form_page);
  gtk_widget_class_bind_template_child (widget_class, MwRecordEditor, form_slot);
}

static void
mw_record_editor_init (MwRecordEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_record_editor_new (MwWorkspace *workspace, MwRowKind kind)
{
  MwRecordEditor *self = g_object_new (MW_TYPE_RECORD_EDITOR, NULL);

  self->workspace = g_object_ref (workspace);
  build (self, kind);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (show_title), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
mw_record_editor_replace_title (MwRecordEditor *self, GtkWidget *widget)
{
  gtk_widget_hide (GTK_WIDGET (self->title));
  gtk_box_prepend (GTK_BOX (self->bar), widget);
}

void
mw_record_editor_set_row (MwRecordEditor *self, MwRowId row)
{
  if (self->row == row)
    return;
  self->row = row;
  show_title (self);
  show_character_tabs (self);

  if (self->form)
    mw_form_set_row (self->form, row);
  if (MW_IS_TASK_EDITOR (self->own))
    mw_task_editor_set_row (MW_TASK_EDITOR (self->own), row);
  else if (MW_IS_STRATEGY_EDITOR (self->own))
    mw_strategy_editor_set_row (MW_STRATEGY_EDITOR (self->own), row);
  else if (MW_IS_CURVE_EDITOR (self->own))
    mw_curve_editor_set_row (MW_CURVE_EDITOR (self->own), row);
  else if (MW_IS_CONSIDERATION_EDITOR (self->own))
    mw_consideration_editor_set_row (MW_CONSIDERATION_EDITOR (self->own), row);
  else if (MW_IS_SOCIETY_EDITOR (self->own))
    mw_society_editor_set_row (MW_SOCIETY_EDITOR (self->own), row);
}

static gboolean
is_heading (const MwRow *row, const MwField *field)
{
  return field && mw_row_get_record (row) == row
         && mw_row_type_find_field (mw_schema_get_type (MW_ROW_HEADING), field->key);
}

void
mw_record_editor_reveal (MwRecordEditor *self, const MwRow *row, const MwField *field)
{
  MwRowId id = mw_row_get_id (row);

  show_character_tabs (self);
  if (MW_IS_SOCIETY_EDITOR (self->own) && gtk_widget_get_visible (self->switcher)) {
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->own_slot));
    if (mw_society_editor_reveal (MW_SOCIETY_EDITOR (self->own), row, field))
      return;
  }
  if (self->form && (!self->own || MW_IS_SOCIETY_EDITOR (self->own) || is_heading (row, field))) {
    gtk_stack_set_visible_child (self->stack, self->form_page);
    mw_form_reveal (self->form, id, field);
    return;
  }

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->own_slot));
  if (MW_IS_TASK_EDITOR (self->own))
    mw_task_editor_reveal (MW_TASK_EDITOR (self->own), id, field);
  else if (MW_IS_STRATEGY_EDITOR (self->own))
    mw_strategy_editor_reveal (MW_STRATEGY_EDITOR (self->own), id, field);
  else if (MW_IS_CURVE_EDITOR (self->own))
    mw_curve_editor_reveal (MW_CURVE_EDITOR (self->own), id, field);
  else
    mw_consideration_editor_reveal (MW_CONSIDERATION_EDITOR (self->own), id, field);
}
