#include "config.h"

#include "editor/curve/curve-editor.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/curve/curve-area.h"
#include "editor/curve/curve-clipboard.h"
#include "editor/curve/curve-fields.h"
#include "editor/curve/curve-presets.h"
#include "editor/form/context-menu.h"
#include "editor/navigate/commands.h"

struct _MwCurveEditor {
  GtkWidget parent_instance;

  GtkWidget *content, *snap;
  GtkOverlay *presets_slot;
  AdwBin *area_slot, *fields_slot;
  GMenuModel *more_menu;

  MwCurveState *state;
  GSimpleActionGroup *actions;
};

static void commander_init (MwCommanderInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwCurveEditor, mw_curve_editor, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_COMMANDER, commander_init))

static MwCurveFields *
get_fields (MwCurveEditor *self)
{
  return MW_CURVE_FIELDS (adw_bin_get_child (self->fields_slot));
}

/* --- Actions, which are enabled only while there is a curve --- */

static void
transform (MwCurveEditor *self, void (*change) (MwCurveValue *))
{
  MwCurveValue value = *mw_curve_state_get_value (self->state);

  change (&value);
  mw_curve_state_change (self->state, &value);
}

static void
choose_preset (GSimpleAction *action, GVariant *key, gpointer user_data)
{
  MwCurveEditor *self = user_data;
  MwCurveValue value = *mw_curve_state_get_value (self->state);

  for (MwCurvePreset preset = 0; preset < MW_N_PRESETS; preset++)
    if (g_str_equal (mw_curve_preset_get_key (preset), g_variant_get_string (key, NULL)))
      mw_curve_preset_apply (&value, preset);
  mw_curve_state_change (self->state, &value);
  /* The second handle is the one that each preset is most often changed by. */
  mw_curve_state_select (self->state, (MwHandle){ MW_HANDLE_KEY, value.shape != MW_SHAPE_NORMAL });
}

static void
mirror (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  transform (user_data, mw_curve_mirror);
}

static void
invert (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  transform (user_data, mw_curve_invert);
}

static void
set_every_segment (MwCurveEditor *self, MwKeyMode mode)
{
  MwCurveValue value = *mw_curve_state_get_value (self->state);

  for (guint i = 0; i < value.n_keys; i++)
    value.keys[i] = mw_key_value (value.keys[i].x, value.keys[i].y, mode);
  mw_curve_state_change (self->state, &value);
}

static void
smooth (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  set_every_segment (user_data, MW_KEY_CUBIC);
}

static void
straighten (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  set_every_segment (user_data, MW_KEY_LINEAR);
}

static void
add_key (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  mw_curve_state_add_key_by_selection (MW_CURVE_EDITOR (user_data)->state);
}

static void
delete_key (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwCurveState *state = MW_CURVE_EDITOR (user_data)->state;

  mw_curve_state_select (state,
                         (MwHandle){ MW_HANDLE_KEY, mw_curve_state_get_selection (state).index });
  mw_curve_state_delete_selection (state);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  mw_curve_clipboard_copy (user_data, MW_CURVE_EDITOR (user_data)->state);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  mw_curve_clipboard_paste (user_data, MW_CURVE_EDITOR (user_data)->state);
}

static const GActionEntry action_entries[] = {
  { .name = "copy", .activate = copy },
  { .name = "paste", .activate = paste },
  { .name = "preset", .activate = choose_preset, .parameter_type = "s", .state = "'keys'" },
  { .name = "mirror", .activate = mirror },
  { .name = "invert", .activate = invert },
  { .name = "add-key", .activate = add_key },
  { .name = "delete-key", .activate = delete_key },
  { .name = "smooth", .activate = smooth },
  { .name = "straighten", .activate = straighten },
};

static GSimpleAction *
get_action (MwCurveEditor *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
follow_state (MwCurveEditor *self)
{
  const MwCurveValue *value = mw_curve_state_get_value (self->state);

  gtk_widget_set_sensitive (self->content, value != NULL);
  for (guint i = 0; i < G_N_ELEMENTS (action_entries); i++) {
    const GActionEntry *entry = &action_entries[i];
    gboolean needs_keys =
      entry->activate == delete_key || entry->activate == smooth || entry->activate == straighten;
    g_simple_action_set_enabled (get_action (self, entry->name),
                                 value && (!needs_keys || value->shape == MW_SHAPE_KEYS));
  }
  if (value)
    g_simple_action_set_state (
      get_action (self, "preset"),
      g_variant_new_string (mw_curve_preset_get_key (mw_curve_preset_identify (value))));
}

/* --- The type --- */

static void
mw_curve_editor_dispose (GObject *object)
{
  MwCurveEditor *self = MW_CURVE_EDITOR (object);

  if (self->state)
    g_signal_handlers_disconnect_by_data (self->state, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_CURVE_EDITOR);
  g_clear_object (&self->actions);
  g_clear_object (&self->state);
  G_OBJECT_CLASS (mw_curve_editor_parent_class)->dispose (object);
}

static const char *
list_commands (MwCommander *commander, GMenu *menu)
{
  g_menu_append_section (menu, NULL, MW_CURVE_EDITOR (commander)->more_menu);
  return _ ("Curve");
}

static gboolean
can_do (MwCommander *commander, const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (MW_CURVE_EDITOR (commander)->actions),
                                            action);
}

static void
commander_init (MwCommanderInterface *interface)
{
  interface->list = list_commands;
  interface->can = can_do;
}

static void
mw_curve_editor_class_init (MwCurveEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_curve_editor_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "curveeditor");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/curve-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MwCurveEditor, content);
  gtk_widget_class_bind_template_child (widget_class, MwCurveEditor, snap);
  gtk_widget_class_bind_template_child (widget_class, MwCurveEditor, presets_slot);
  gtk_widget_class_bind_template_child (widget_class, MwCurveEditor, area_slot);
  gtk_widget_class_bind_template_child (widget_class, MwCurveEditor, fields_slot);
  gtk_widget_class_bind_template_child (widget_class, MwCurveEditor, more_menu);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "curve.copy",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "curve.paste",
                                       NULL);
}

static void
mw_curve_editor_init (MwCurveEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), action_entries,
                                   G_N_ELEMENTS (action_entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "curve", G_ACTION_GROUP (self->actions));
}

static gboolean
aim_menu (GtkWidget *editor, gboolean by_pointer, graphene_point_t *at)
{
  MwCurveEditor *self = MW_CURVE_EDITOR (editor);
  GtkWidget *area = adw_bin_get_child (self->area_slot);

  if (mw_curve_state_is_in_gesture (self->state))
    return FALSE;
  gtk_widget_grab_focus (area);
  if (by_pointer)
    mw_curve_area_select_at (MW_CURVE_AREA (area), (MwPlotPoint){ at->x, at->y });
  return TRUE;
}

static void
add_area (MwCurveEditor *self)
{
  GtkWidget *area = mw_curve_area_new (self->state);
  MwStudy *study = mw_curve_tally_get_study (mw_curve_area_get_tally (MW_CURVE_AREA (area)));
  GtkWidget *bar = mw_study_bar_new (study, _ ("Counting the values met in this run"));

  adw_bin_set_child (self->area_slot, area);
  mw_context_menu_attach (GTK_WIDGET (self), area, self->more_menu, aim_menu);
  /* It floats, so that the plot holds still as it comes and goes. */
  gtk_widget_set_halign (bar, GTK_ALIGN_END);
  gtk_overlay_add_overlay (self->presets_slot, bar);
}

GtkWidget *
mw_curve_editor_new (MwWorkspace *workspace)
{
  MwCurveEditor *self = g_object_new (MW_TYPE_CURVE_EDITOR, NULL);

  self->state = mw_curve_state_new (workspace);
  add_area (self);
  adw_bin_set_child (self->fields_slot, mw_curve_fields_new (self->state));
  g_object_bind_property (self->snap, "active", adw_bin_get_child (self->area_slot), "snapping",
                          G_BINDING_DEFAULT);
  g_signal_connect_swapped (self->state, "changed", G_CALLBACK (follow_state), self);
  follow_state (self);
  return GTK_WIDGET (self);
}

void
mw_curve_editor_set_row (MwCurveEditor *self, MwRowId row)
{
  if (row == mw_row_get_id (mw_curve_state_get_row (self->state)) && row)
    return;
  mw_curve_fields_commit (get_fields (self));
  mw_curve_state_set_row (self->state, row);
}

static void
select_key_row (MwCurveEditor *self, const MwRow *key)
{
  const MwCurveValue *value = mw_curve_state_get_value (self->state);

  for (guint i = 0; value && i < value->n_keys; i++)
    if (value->keys[i].x == mw_row_get_number (key, "x"))
      mw_curve_state_select (self->state, (MwHandle){ MW_HANDLE_KEY, i });
}

void
mw_curve_editor_reveal (MwCurveEditor *self, MwRowId row, const MwField *field)
{
  const MwRow *revealed = mw_workspace_get_row (mw_curve_state_get_workspace (self->state), row);

  if (revealed && mw_row_get_kind (revealed) == MW_ROW_KEY)
    select_key_row (self, revealed);
  if (field && !mw_curve_fields_focus (get_fields (self), field))
    gtk_widget_grab_focus (adw_bin_get_child (self->area_slot));
}
