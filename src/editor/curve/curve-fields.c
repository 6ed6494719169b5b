#include "config.h"

#include "editor/curve/curve-fields.h"

#include <glib/gi18n.h>

#include "editor/curve/curve-numbers.h"

typedef struct Entry {
  MwCurveFields *fields;
  MwCurveNumber number;
  GtkWidget *caption, *widget;
  gboolean typed; /* its text is the user's, and not yet applied */
} Entry;

struct _MwCurveFields {
  GtkWidget parent_instance;

  GtkWidget *grid, *segment_caption, *segment, *join;

  MwCurveState *state;
  Entry entries[MW_N_CURVE_NUMBERS];
  gboolean showing; /* the controls are being set to match the curve */
};

G_DEFINE_FINAL_TYPE (MwCurveFields, mw_curve_fields, GTK_TYPE_WIDGET)

/* --- Showing --- */

static void
show_entry (Entry *entry)
{
  MwCurveState *state = entry->fields->state;
  const char *help = mw_curve_number_explain (entry->number, state);
  g_autofree char *text = mw_curve_number_dup_text (entry->number, state);
  gboolean is_slope = mw_curve_number_get_field (entry->number)->optional;

  gtk_widget_set_visible (entry->caption, help != NULL);
  gtk_widget_set_visible (entry->widget, help != NULL);
  gtk_widget_set_sensitive (entry->widget, text != NULL);
  /* Setting it asks the display server where the pointer is. */
  if (g_strcmp0 (help, gtk_widget_get_tooltip_text (entry->widget)) != 0)
    gtk_widget_set_tooltip_text (entry->widget, help);
  /* Translators: short for "automatic", in a narrow entry for a slope. */
  gtk_entry_set_placeholder_text (GTK_ENTRY (entry->widget), text && is_slope ? _ ("Auto") : "");
  if (!entry->typed
      && !g_str_equal (text ? text : "", gtk_editable_get_text (GTK_EDITABLE (entry->widget))))
    gtk_editable_set_text (GTK_EDITABLE (entry->widget), text ? text : "");
}

/* The last key has no segment of its own, so it stands for the one that ends at it. */
static guint
get_segment_key (MwCurveFields *self)
{
  guint key = mw_curve_state_get_selection (self->state).index;

  return key > 0 && key + 1 == mw_curve_state_get_value (self->state)->n_keys ? key - 1 : key;
}

static void
follow_state (MwCurveFields *self)
{
  const MwCurveValue *value = mw_curve_state_get_value (self->state);
  MwHandle selection = mw_curve_state_get_selection (self->state);
  gboolean keys = !value || value->shape == MW_SHAPE_KEYS;
  gboolean on_key = value && mw_handle_is_of_key (selection);

  self->showing = TRUE;
  for (guint i = 0; i < MW_N_CURVE_NUMBERS; i++)
    show_entry (&self->entries[i]);

  gtk_widget_set_visible (self->segment_caption, keys);
  gtk_widget_set_visible (self->segment, keys);
  gtk_widget_set_sensitive (self->segment, on_key && value->n_keys > 1);
  if (on_key)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->segment),
                                value->keys[get_segment_key (self)].mode);

  gtk_widget_set_visible (self->join, keys);
  gtk_widget_set_sensitive (
    self->join, on_key && mw_curve_keys_has_tangent (value, selection.index, MW_SIDE_ARRIVE)
                  && mw_curve_keys_has_tangent (value, selection.index, MW_SIDE_LEAVE));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->join),
                                mw_curve_state_get_joined (self->state));
  self->showing = FALSE;
}

/* --- Editing --- */

static void
commit_entry (Entry *entry)
{
  if (!entry->typed)
    return;
  entry->typed = FALSE;
  mw_curve_number_type (entry->number, entry->fields->state,
                        gtk_editable_get_text (GTK_EDITABLE (entry->widget)));
  follow_state (entry->fields);
}

static void
entry_changed (Entry *entry)
{
  entry->typed |= !entry->fields->showing;
}

static void
entry_entered (Entry *entry)
{
  mw_curve_state_set_hint (entry->fields->state,
                           mw_curve_number_explain (entry->number, entry->fields->state));
}

static void
entry_left (Entry *entry)
{
  commit_entry (entry);
  mw_curve_state_set_hint (entry->fields->state, NULL);
}

static gboolean
entry_key_pressed (Entry *entry, guint keyval)
{
  if (keyval != GDK_KEY_Escape || !entry->typed)
    return GDK_EVENT_PROPAGATE;
  entry->typed = FALSE;
  follow_state (entry->fields);
  return GDK_EVENT_STOP;
}

static void
segment_chosen (MwCurveFields *self)
{
  if (self->showing || !mw_handle_is_of_key (mw_curve_state_get_selection (self->state)))
    return;

  MwCurveValue value = *mw_curve_state_get_value (self->state);
  value.keys[get_segment_key (self)].mode =
    gtk_drop_down_get_selected (GTK_DROP_DOWN (self->segment));
  mw_curve_state_change (self->state, &value);
}

static void
join_toggled (MwCurveFields *self)
{
  if (!self->showing)
    mw_curve_state_set_joined (self->state,
                               gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->join)));
}

/* --- The type --- */

static void
add_entry (MwCurveFields *self, MwCurveNumber number)
{
  /* The template has the segment in column 2 and the join button in column 4. */
  static const int columns[MW_N_CURVE_NUMBERS] = { 0, 1, 3, 5, 6, 7, 8, 9 };
  const char *label = _ (mw_curve_number_get_field (number)->label);
  Entry *entry = &self->entries[number];
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  entry->fields = self;
  entry->number = number;
  entry->caption = g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "ellipsize",
                                 PANGO_ELLIPSIZE_END, NULL);
  entry->widget = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 7, "hexpand",
                                TRUE, "enable-undo", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry->widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  gtk_grid_attach (GTK_GRID (self->grid), entry->caption, columns[number], 0, 1, 1);
  gtk_grid_attach (GTK_GRID (self->grid), entry->widget, columns[number], 1, 1, 1);

  g_signal_connect_swapped (entry->widget, "changed", G_CALLBACK (entry_changed), entry);
  g_signal_connect_swapped (entry->widget, "activate", G_CALLBACK (commit_entry), entry);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (entry_entered), entry);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (entry_left), entry);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (entry_key_pressed), entry);
  gtk_widget_add_controller (entry->widget, focus);
  gtk_widget_add_controller (entry->widget, keys);
}

static void
mw_curve_fields_dispose (GObject *object)
{
  MwCurveFields *self = MW_CURVE_FIELDS (object);

  if (self->state)
    g_signal_handlers_disconnect_by_data (self->state, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_CURVE_FIELDS);
  g_clear_object (&self->state);
  G_OBJECT_CLASS (mw_curve_fields_parent_class)->dispose (object);
}

static void
mw_curve_fields_class_init (MwCurveFieldsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_curve_fields_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "curvefields");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/curve-fields.ui");
  gtk_widget_class_bind_template_child (widget_class, MwCurveFields, grid);
  gtk_widget_class_bind_template_child (widget_class, MwCurveFields, segment_caption);
  gtk_widget_class_bind_template_child (widget_class, MwCurveFields, segment);
  gtk_widget_class_bind_template_child (widget_class, MwCurveFields, join);
  gtk_widget_class_bind_template_callback (widget_class, segment_chosen);
  gtk_widget_class_bind_template_callback (widget_class, join_toggled);
}

static void
mw_curve_fields_init (MwCurveFields *self)
{
  g_autoptr (GtkStringList) modes = gtk_string_list_new (NULL);

  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const MwOption *mode = mw_schema_get_field (MW_ROW_KEY, "mode")->options; mode->key; mode++)
    gtk_string_list_append (modes, _ (mode->label));
  gtk_drop_down_set_model (GTK_DROP_DOWN (self->segment), G_LIST_MODEL (modes));
  for (MwCurveNumber number = 0; number < MW_N_CURVE_NUMBERS; number++)
    add_entry (self, number);
}

GtkWidget *
mw_curve_fields_new (MwCurveState *state)
{
  MwCurveFields *self = g_object_new (MW_TYPE_CURVE_FIELDS, NULL);

  self->state = g_object_ref (state);
  g_signal_connect_swapped (state, "changed", G_CALLBACK (follow_state), self);
  follow_state (self);
  return GTK_WIDGET (self);
}

void
mw_curve_fields_commit (MwCurveFields *self)
{
  for (guint i = 0; i < MW_N_CURVE_NUMBERS; i++)
    commit_entry (&self->entries[i]);
}

gboolean
mw_curve_fields_focus (MwCurveFields *self, const MwField *field)
{
  GtkWidget *control = g_str_equal (field->key, "mode") ? self->segment : NULL;

  for (MwCurveNumber number = 0; number < MW_N_CURVE_NUMBERS; number++)
    if (g_str_equal (field->key, mw_curve_number_get_field (number)->key))
      control = self->entries[number].widget;
  return control && gtk_widget_get_visible (control) && gtk_widget_grab_focus (control);
}
