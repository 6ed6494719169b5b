#include "config.h"

#include "editor/form/field-editor.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "editor/dialogs.h"
#include "editor/form/file-button.h"
#include "editor/form/form.h"
#include "editor/form/offers.h"
#include "editor/form/picker.h"
#include "editor/form/text-field.h"
#include "editor/form/widgets.h"

struct _MwFieldEditor {
  GtkWidget parent_instance;
  MwWorkspace *workspace;
  const MwField *field;
  MwRowId row;

  GtkWidget *control;
  GtkWidget *value_label; /* in the button of a choice or reference */
  GtkWidget *side_button; /* goes to a reference's record, or lists a text's suggestions */
  MwPicker *picker;       /* the one last opened */
  gboolean showing;       /* the control is being set from the document */
  GtkWidget *file_button;
};

G_DEFINE_FINAL_TYPE (MwFieldEditor, mw_field_editor, GTK_TYPE_WIDGET)

static const MwRow *
get_row (MwFieldEditor *self)
{
  return mw_workspace_get_row (self->workspace, self->row);
}

static void
show_choice (MwFieldEditor *self, const MwRow *row)
{
  g_autofree char *text = row ? mw_cell_dup_display (row, self->field) : g_strdup ("");
  gboolean is_empty = !row || !mw_row_has (row, self->field->key);
  const char *empty = row && mw_row_requires (row, self->field)
                        ? _ ("Choose…")
                        : mw_field_get_empty_label (self->field);

  gtk_label_set_text (GTK_LABEL (self->value_label), is_empty ? empty : text);
  mw_widget_set_css_class (self->value_label, "dim-label", is_empty);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->control),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, is_empty ? empty : text, -1);
  if (self->side_button)
    gtk_widget_set_visible (self->side_button, row && mw_row_get_target (row, self->field->key));
}

static void
refresh (MwFieldEditor *self)
{
  const MwRow *row = get_row (self);
  const char *key = self->field->key;

  self->showing = TRUE;
  if (self->field->type == MW_FIELD_BOOLEAN) {
    gtk_check_button_set_active (GTK_CHECK_BUTTON (self->control),
                                 row && mw_row_get_boolean (row, key));
  } else if (self->field->type == MW_FIELD_COLOR) {
    mw_color_button_set_color (self->control, row ? mw_row_get_text (row, key) : "");
  } else if (self->value_label) {
    show_choice (self, row);
  } else {
    mw_text_field_show_row (MW_TEXT_FIELD (self->control), self->row);
    if (self->side_button)
      gtk_widget_set_visible (self->side_button, row && mw_field_has_offers (row, self->field));
  }
  if (self->file_button)
    mw_file_button_show_row (MW_FILE_BUTTON (self->file_button), self->row);
  self->showing = FALSE;
  gtk_widget_set_sensitive (GTK_WIDGET (self), row != NULL);
}

void
mw_field_editor_set_row (MwFieldEditor *self, MwRowId row)
{
  if (row == self->row)
    return;
  if (self->picker)
    gtk_popover_popdown (GTK_POPOVER (self->picker));
  self->row = row;
  refresh (self);
}

static void
set_value (MwFieldEditor *self, const MwValue *value)
{
  if (!self->showing
      && !mw_form_set_value (GTK_WIDGET (self), self->workspace, self->row, self->field, *value))
    refresh (self);
}

static void
on_toggled (MwFieldEditor *self, GtkCheckButton *check)
{
  MwValue value = mw_value_boolean (gtk_check_button_get_active (check));

  set_value (self, &value);
}

static void
on_color_chosen (const char *color, gpointer self)
{
  MwValue value = mw_value_text (color);

  set_value (self, &value);
}

static void
open_picker (MwFieldEditor *self, const char *typed)
{
  if (self->picker)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->picker)));
  self->picker = mw_picker_new (self->workspace, GTK_WIDGET (self), self->row, self->field);
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (set_value), self);
  mw_picker_open (self->picker, typed);
}

static void
on_open_clicked (MwFieldEditor *self)
{
  open_picker (self, NULL);
}

/* Typing on the closed list starts a search in it. */
static gboolean
on_choice_key (MwFieldEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  gunichar character = gdk_keyval_to_unicode (key);
  char typed[8] = "";

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || !g_unichar_isgraph (character))
    return GDK_EVENT_PROPAGATE;
  g_unichar_to_utf8 (character, typed);
  open_picker (self, typed);
  return GDK_EVENT_STOP;
}

static void
go_to_target (MwFieldEditor *self)
{
  mw_workspace_reveal (self->workspace,
                       mw_row_get_id (mw_row_get_target (get_row (self), self->field->key)), NULL);
}

static gboolean
mw_field_editor_grab_focus (GtkWidget *widget)
{
  GtkWidget *control = MW_FIELD_EDITOR (widget)->control;

  return gtk_widget_grab_focus (control) || gtk_widget_child_focus (control, GTK_DIR_TAB_FORWARD);
}

static void
mw_field_editor_dispose (GObject *object)
{
  MwFieldEditor *self = MW_FIELD_EDITOR (object);

  if (self->workspace)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  mw_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_field_editor_parent_class)->dispose (object);
}

static void
mw_field_editor_class_init (MwFieldEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_field_editor_dispose;
  widget_class->focus = mw_widget_focus_children;
  widget_class->grab_focus = mw_field_editor_grab_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "fieldeditor");
}

static void
mw_field_editor_init (MwFieldEditor *self)
{
  /* The control fills the editor, which need not fill its own parent. */
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}

static GtkWidget *
new_side_button (MwFieldEditor *self, const char *icon, char *owned_name, GCallback clicked)
{
  g_autofree char *name = owned_name;
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "has-frame", FALSE, NULL);

  mw_widget_set_label (button, name);
  g_signal_connect_swapped (button, "clicked", clicked, self);
  return button;
}

static gboolean
tell_whole_text (GtkLabel *label, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
build_choice (MwFieldEditor *self)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->value_label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                    "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                    20, "has-tooltip", TRUE, NULL);
  g_signal_connect (self->value_label, "query-tooltip", G_CALLBACK (tell_whole_text), NULL);
  gtk_box_append (GTK_BOX (content), self->value_label);
  gtk_box_append (GTK_BOX (content), gtk_image_new_from_icon_name ("pan-down-symbolic"));
  self->control = g_object_new (GTK_TYPE_BUTTON, "child", content, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_COMBO_BOX, NULL);
  gtk_widget_add_css_class (self->control, "choice");
  g_signal_connect_swapped (self->control, "clicked", G_CALLBACK (on_open_clicked), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_choice_key), self);
  gtk_widget_add_controller (self->control, keys);

  if (self->field->type == MW_FIELD_REFERENCE) {
    self->side_button = new_side_button (
      /* Translators: %s is a field, such as Brain. */
      self, "go-next-symbolic", g_strdup_printf (_ ("Go to the %s"), _ (self->field->label)),
      G_CALLBACK (go_to_target));
    /* Tab passes it by, since the list has the same. */
    gtk_widget_set_focusable (self->side_button, FALSE);
  }
}

static void
build_control (MwFieldEditor *self)
{
  const MwField *field = self->field;

  if (field->type == MW_FIELD_BOOLEAN) {
    self->control = gtk_check_button_new ();
    g_signal_connect_swapped (self->control, "toggled", G_CALLBACK (on_toggled), self);
  } else if (field->type == MW_FIELD_COLOR) {
    self->control = mw_color_button_new (_ (field->label), on_color_chosen, self);
  } else if (field->type == MW_FIELD_CHOICE || mw_field_refers (field)) {
    build_choice (self);
  } else {
    self->control = mw_text_field_new (self->workspace, field);
    if (field->type == MW_FIELD_LEVEL || field->type == MW_FIELD_TEXT)
      self->side_button = new_side_button (self, "pan-down-symbolic",
                                           /* Translators: %s is a field, such as Folder. */
                                           g_strdup_printf (_ ("Choose %s"), _ (field->label)),
                                           G_CALLBACK (on_open_clicked));
    return;
  }
  mw_widget_set_label (self->control, _ (field->label));
}

GtkWidget *
mw_field_editor_new (MwWorkspace *workspace, const MwField *field)
{
  MwFieldEditor *self = g_object_new (MW_TYPE_FIELD_EDITOR, NULL);

  self->workspace = g_object_ref (workspace);
  self->field = field;
  build_control (self);
  gtk_widget_set_hexpand (self->control, TRUE);
  gtk_widget_set_parent (self->control, GTK_WIDGET (self));
  if (self->side_button)
    gtk_widget_set_parent (self->side_button, GTK_WIDGET (self));
  if (field->suffixes) {
    self->file_button = mw_file_button_new (workspace, field);
    gtk_widget_set_parent (self->file_button, GTK_WIDGET (self));
  }

  g_signal_connect_swapped (workspace, "refresh", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}

void
mw_field_editor_set_width_chars (MwFieldEditor *self, int n_chars)
{
  g_return_if_fail (MW_IS_TEXT_FIELD (self->control));

  mw_text_field_set_width_chars (MW_TEXT_FIELD (self->control), n_chars);
}
