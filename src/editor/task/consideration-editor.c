#include "config.h"

#include "editor/task/consideration-editor.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "document/problems.h"
#include "document/wording.h"
#include "editor/curve/curve-editor.h"
#include "editor/curve/curve-source.h"
#include "editor/form/field-editor.h"
#include "editor/form/widgets.h"
#include "editor/task/input-choices.h"
#include "editor/task/sharing-choices.h"

/* The fields with a control of their own. The variable and the stat are picked with the input. */
static const char *const field_keys[] = { "of",     "sense",   "noise",         "task", "noun",
                                          "effect", "handler", "preview_value", "from", "to" };
#define N_FIELDS G_N_ELEMENTS (field_keys)

struct _MwConsiderationEditor {
  GtkWidget parent_instance;

  GtkWidget *content, *input_button, *input_label, *first_line, *second_line, *sharing_button;
  GtkWidget *notice, *notice_label;
  MwCatalog *input_catalog, *sharing_catalog;
  AdwBin *curve_slot;

  MwWorkspace *workspace;
  MwRowId row;
  const MwRowType *fields_type; /* whose fields the editors are for */
  GtkWidget *field_editors[N_FIELDS];
};

G_DEFINE_FINAL_TYPE (MwConsiderationEditor, mw_consideration_editor, GTK_TYPE_WIDGET)

static MwDocument *
get_document (MwConsiderationEditor *self)
{
  return mw_workspace_get_document (self->workspace);
}

static const MwRow *
get_row (MwConsiderationEditor *self)
{
  return mw_workspace_get_row (self->workspace, self->row);
}

static MwCurveEditor *
get_curve_editor (MwConsiderationEditor *self)
{
  return MW_CURVE_EDITOR (adw_bin_get_child (self->curve_slot));
}

/* --- Showing --- */

/* The first line has room for one field beside the range, and these come in pairs. */
static GtkWidget *
get_line (MwConsiderationEditor *self, const MwField *field)
{
  static const char *const paired[] = { "sense", "noise", "handler", "preview_value", NULL };

  return g_strv_contains (paired, field->key) ? self->second_line : self->first_line;
}

static void
remove_fields (MwConsiderationEditor *self)
{
  for (guint i = 0; i < N_FIELDS && self->field_editors[i]; i++) {
    GtkWidget *labeled = gtk_widget_get_parent (self->field_editors[i]);
    mw_field_editor_set_row (MW_FIELD_EDITOR (self->field_editors[i]), 0);
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (labeled)), labeled);
  }
}

static void
make_fields (MwConsiderationEditor *self, const MwRowType *type)
{
  remove_fields (self);
  self->fields_type = type;
  for (guint i = 0; i < N_FIELDS; i++) {
    const MwField *field = mw_row_type_find_field (type, field_keys[i]);
    GtkWidget *labeled = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *label = gtk_label_new (_ (field->label));

    self->field_editors[i] = mw_field_editor_new (self->workspace, field);
    gtk_widget_add_css_class (label, "field-name");
    gtk_widget_set_tooltip_text (labeled, _ (field->help));
    gtk_box_append (GTK_BOX (labeled), label);
    gtk_box_append (GTK_BOX (labeled), self->field_editors[i]);
    gtk_box_append (GTK_BOX (get_line (self, field)), labeled);
  }
}

/* A task with no target has only itself to read, so it is not asked whose value is meant. */
static gboolean
is_worth_showing (const MwRow *response, const MwField *field)
{
  const MwRow *task = mw_row_get_ancestor (response, MW_ROW_TASK);

  if (g_str_equal (field->key, "of") && task && mw_row_is_default (response, field)
      && mw_row_get_choice (task, "target") == MW_TARGET_NONE)
    return FALSE;
  return mw_row_applies (response, field);
}

static void
show_fields (MwConsiderationEditor *self, const MwRow *response)
{
  gboolean needs_second_line = FALSE;

  if (response && mw_row_get_type (response) != self->fields_type)
    make_fields (self, mw_row_get_type (response));
  for (guint i = 0; self->fields_type && i < N_FIELDS; i++) {
    const MwField *field = mw_row_type_find_field (self->fields_type, field_keys[i]);
    gboolean shown = response && is_worth_showing (response, field);

    mw_field_editor_set_row (MW_FIELD_EDITOR (self->field_editors[i]), mw_row_get_id (response));
    gtk_widget_set_visible (gtk_widget_get_parent (self->field_editors[i]), shown);
    needs_second_line |= shown && get_line (self, field) == self->second_line;
  }
  gtk_widget_set_visible (self->second_line, needs_second_line);
}

static char *
dup_input_title (const MwRow *response)
{
  int input = mw_row_get_choice (response, "input"), stat = mw_row_get_choice (response, "stat");

  if (input == MW_INPUT_VARIABLE && mw_row_has (response, "variable"))
    return g_strdup (mw_row_get_text (response, "variable"));
  if (input == MW_INPUT_STAT && stat >= 0)
    return g_strdup (_ (mw_row_get_field (response, "stat")->options[stat].label));
  if (input < 0 || input == MW_INPUT_VARIABLE || input == MW_INPUT_STAT)
    return g_strdup (_ ("Choose an Input"));
  return g_strdup (_ (mw_row_get_field (response, "input")->options[input].label));
}

static void
show_input (MwConsiderationEditor *self, const MwRow *response)
{
  static const char *const keys[] = { "input", "variable", "stat" };
  g_autofree char *title = response ? dup_input_title (response) : NULL;
  const MwProblem *problem = NULL;

  for (guint i = 0; response && !problem && i < G_N_ELEMENTS (keys); i++)
    problem = mw_document_find_problem (get_document (self), mw_row_get_id (response),
                                        mw_row_get_field (response, keys[i]));
  gtk_widget_set_sensitive (self->input_button, response != NULL);
  gtk_label_set_text (GTK_LABEL (self->input_label), title ? title : "");
  mw_widget_set_css_class (self->input_label, "error",
                           problem && problem->level == MW_PROBLEM_ERROR);
  gtk_widget_set_tooltip_text (self->input_button, problem ? problem->message : NULL);
}

static void
follow_document (MwConsiderationEditor *self)
{
  const MwRow *row = get_row (self);
  const MwRow *response = mw_curve_source_get_response (row);
  g_autofree char *notice = row ? mw_sharing_dup_notice (get_document (self), row) : NULL;

  gtk_widget_set_sensitive (self->content, row != NULL);
  show_input (self, response);
  show_fields (self, response);
  gtk_widget_set_visible (self->notice, notice != NULL);
  gtk_label_set_text (GTK_LABEL (self->notice_label), notice ? notice : "");
}

/* --- Editing --- */

static void
fill_inputs (MwConsiderationEditor *self)
{
  mw_input_choices_fill (self->input_catalog, get_document (self));
}

static void
input_picked (MwConsiderationEditor *self, int code, MwRowId picked)
{
  const MwRow *response = mw_curve_source_get_response (get_row (self));
  g_autoptr (GError) error = NULL;

  if (response)
    mw_input_choices_apply (self->workspace, mw_row_get_id (response), code, picked, &error);
  mw_workspace_report (self->workspace, error);
}

static void
fill_sharing (MwConsiderationEditor *self)
{
  if (get_row (self))
    mw_sharing_choices_fill (self->sharing_catalog, get_document (self), get_row (self));
}

static void
sharing_picked (MwConsiderationEditor *self, int choice, MwRowId shared)
{
  if (get_row (self))
    mw_sharing_choices_apply (self->workspace, get_row (self), choice, shared);
}

static void
unshare_clicked (MwConsiderationEditor *self)
{
  gboolean own_response = mw_curve_source_get_response (get_row (self)) == get_row (self);

  sharing_picked (self, own_response ? MW_SHARING_UNSHARE_CURVE : MW_SHARING_UNSHARE_CONSIDERATION,
                  0);
}

/* --- The type --- */

static void
mw_consideration_editor_dispose (GObject *object)
{
  MwConsiderationEditor *self = MW_CONSIDERATION_EDITOR (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_CONSIDERATION_EDITOR);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_consideration_editor_parent_class)->dispose (object);
}

static void
mw_consideration_editor_class_init (MwConsiderationEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_consideration_editor_dispose;
  g_type_ensure (MW_TYPE_CATALOG);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "considerationeditor");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/consideration-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationEditor, content);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationEditor, input_button);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationEditor, input_label);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationEditor, input_catalog);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationEditor, second_line);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationEditor, first_line);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationEditor, sharing_button);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationEditor, sharing_catalog);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationEditor, notice);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationEditor, notice_label);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationEditor, curve_slot);
  gtk_widget_class_bind_template_callback (widget_class, fill_inputs);
  gtk_widget_class_bind_template_callback (widget_class, input_picked);
  gtk_widget_class_bind_template_callback (widget_class, fill_sharing);
  gtk_widget_class_bind_template_callback (widget_class, sharing_picked);
  gtk_widget_class_bind_template_callback (widget_class, unshare_clicked);
}

static void
mw_consideration_editor_init (MwConsiderationEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_consideration_editor_new (MwWorkspace *workspace)
{
  MwConsiderationEditor *self = g_object_new (MW_TYPE_CONSIDERATION_EDITOR, NULL);

  self->workspace = g_object_ref (workspace);
  adw_bin_set_child (self->curve_slot, mw_curve_editor_new (workspace));
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  follow_document (self);
  return GTK_WIDGET (self);
}

void
mw_consideration_editor_set_row (MwConsiderationEditor *self, MwRowId row)
{
  self->row = row;
  mw_curve_editor_set_row (get_curve_editor (self), row);
  follow_document (self);
}

static GtkWidget *
find_control (MwConsiderationEditor *self, const MwField *field)
{
  for (guint i = 0; i < N_FIELDS; i++)
    if (g_str_equal (field->key, field_keys[i]))
      return self->field_editors[i];
  return g_str_has_prefix (field->key, "shared") ? self->sharing_button : self->input_button;
}

void
mw_consideration_editor_reveal (MwConsiderationEditor *self, MwRowId row, const MwField *field)
{
  if (row != self->row || (field && field->type == MW_FIELD_PART))
    mw_curve_editor_reveal (get_curve_editor (self), row, field);
  else if (field && find_control (self, field))
    gtk_widget_grab_focus (find_control (self, field));
}
