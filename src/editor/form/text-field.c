#include "config.h"

#include "editor/form/text-field.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "editor/form/form.h"
#include "editor/form/widgets.h"
#include "editor/unselect.h"

struct _MwTextField {
  GtkWidget parent_instance;
  MwWorkspace *workspace;
  const MwField *field;
  MwRowId row;
  char *shown; /* the text as the document had it; anything else is being typed */

  GtkWidget *input; /* a GtkEntry or a GtkTextView */
  GtkWidget *unit;  /* over the end of an entry */
};

G_DEFINE_FINAL_TYPE (MwTextField, mw_text_field, GTK_TYPE_WIDGET)

/* What has the "text" property. */
static gpointer
get_text_holder (MwTextField *self)
{
  if (GTK_IS_TEXT_VIEW (self->input))
    return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->input));
  return self->input;
}

static char *
dup_text (MwTextField *self)
{
  char *text;

  g_object_get (get_text_holder (self), "text", &text, NULL);
  return text;
}

static gboolean
is_being_typed (MwTextField *self)
{
  g_autofree char *text = dup_text (self);

  return !g_str_equal (text, self->shown);
}

static void
show_value (MwTextField *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);

  g_free (self->shown);
  self->shown = row ? mw_cell_dup_entry_text (row, self->field) : g_strdup ("");
  if (is_being_typed (self))
    g_object_set (get_text_holder (self), "text", self->shown, NULL);
  mw_widget_set_css_class (self->input, "error", FALSE);
}

static void
show_unit (MwTextField *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);
  const char *unit = row ? mw_cell_get_unit (row, self->field) : "";

  gtk_label_set_text (GTK_LABEL (self->unit), unit);
  mw_widget_set_css_class (self->input, "with-unit", *unit != '\0');
}

/* Returns FALSE, having said why, if the text is refused. */
static gboolean
commit (MwTextField *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);
  g_autofree char *text = dup_text (self);
  g_auto (MwValue) value = mw_value_empty ();
  g_autoptr (GError) error = NULL;

  if (!row || !is_being_typed (self))
    return TRUE;
  if (mw_cell_parse (row, self->field, text, &value, &error))
    return mw_form_set_value (GTK_WIDGET (self), self->workspace, self->row, self->field, value);
  mw_workspace_report (self->workspace, error);
  return FALSE;
}

static void
finish_typing (MwTextField *self)
{
  if (!self->workspace)
    return;
  commit (self);
  show_value (self);
}

/* Text that is refused stays, to be put right. */
static void
on_activate (MwTextField *self)
{
  if (commit (self))
    show_value (self);
  else
    gtk_widget_add_css_class (self->input, "error");
  if (GTK_IS_EDITABLE (self->input))
    gtk_editable_select_region (GTK_EDITABLE (self->input), 0, -1);
}

static void
on_leave (MwTextField *self)
{
  finish_typing (self);
  if (GTK_IS_EDITABLE (self->input))
    mw_unselect_after_leaving (GTK_EDITABLE (self->input));
}

static gboolean
on_key (MwTextField *self, guint key, guint code, GdkModifierType modifiers)
{
  if (key == GDK_KEY_Escape && is_being_typed (self)) {
    show_value (self);
    return GDK_EVENT_STOP;
  }
  if (key == GDK_KEY_Return && (modifiers & GDK_CONTROL_MASK)) {
    on_activate (self);
    return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

void
mw_text_field_show_row (MwTextField *self, MwRowId row)
{
  gboolean is_other = row != self->row;

  if (is_other)
    commit (self);
  self->row = row;
  if (is_other || !is_being_typed (self))
    show_value (self);
  if (self->unit)
    show_unit (self);
}

void
mw_text_field_set_width_chars (MwTextField *self, int n_chars)
{
  g_object_set (self->input, "width-chars", n_chars, "max-width-chars", n_chars, NULL);
}

static gboolean
mw_text_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MW_TEXT_FIELD (widget)->input);
}

/* It is one stop for the focus, whatever it holds. */
static gboolean
mw_text_field_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_get_focus_child (widget) && gtk_widget_grab_focus (widget);
}

static void
mw_text_field_unmap (GtkWidget *widget)
{
  finish_typing (MW_TEXT_FIELD (widget));
  GTK_WIDGET_CLASS (mw_text_field_parent_class)->unmap (widget);
}

static void
mw_text_field_dispose (GObject *object)
{
  MwTextField *self = MW_TEXT_FIELD (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->shown, g_free);
  mw_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (mw_text_field_parent_class)->dispose (object);
}

static void
mw_text_field_class_init (MwTextFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_text_field_dispose;
  widget_class->grab_focus = mw_text_field_grab_focus;
  widget_class->focus = mw_text_field_focus;
  widget_class->unmap = mw_text_field_unmap;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "textfield");
}

static void
mw_text_field_init (MwTextField *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->shown = g_strdup ("");
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}

static void
build_entry (MwTextField *self)
{
  const char *empty = self->field->empty;

  self->input =
    g_object_new (GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 10, "placeholder-text",
                  empty ? _ (empty) : NULL, "enable-undo", FALSE, NULL);
  self->unit = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "can-target", FALSE,
                             "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 8, NULL);
  g_signal_connect_swapped (self->input, "activate", G_CALLBACK (on_activate), self);
  gtk_widget_set_parent (self->input, GTK_WIDGET (self));
  gtk_widget_set_parent (self->unit, GTK_WIDGET (self));
}

static void
build_text_view (MwTextField *self)
{
  self->input =
    g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                  "top-margin", 6, "bottom-margin", 6, "left-margin", 9, "right-margin", 9, NULL);
  gtk_text_buffer_set_enable_undo (get_text_holder (self), FALSE);
  gtk_widget_set_parent (
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->input, "min-content-height", 72, NULL),
    GTK_WIDGET (self));
}

GtkWidget *
mw_text_field_new (MwWorkspace *workspace, const MwField *field)
{
  MwTextField *self = g_object_new (MW_TYPE_TEXT_FIELD, NULL);

  self->workspace = g_object_ref (workspace);
  self->field = field;
  if (field->flags & MW_FIELD_MULTILINE)
    build_text_view (self);
  else
    build_entry (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->input), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (field->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (field->help), -1);
  return GTK_WIDGET (self);
}
