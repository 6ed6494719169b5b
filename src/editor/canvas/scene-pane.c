#include "config.h"

#include "editor/canvas/scene-pane.h"

#include <glib/gi18n.h>

#include "document/problems.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/cones.h"
#include "editor/canvas/scene-outline.h"
#include "editor/canvas/scene-rows.h"
#include "editor/canvas/selection-actions.h"
#include "editor/canvas/toolbox.h"
#include "editor/form/widgets.h"
#include "editor/navigate/commands.h"
#include "editor/pictures/exposure-legend.h"
#include "editor/pictures/exposure-overlay.h"
#include "editor/preview/preview.h"
#include "editor/preview/row-chooser.h"
#include "editor/relations/relations-pane.h"
#include "editor/remember.h"
#include "editor/runes/word-bar.h"

struct _MwScenePane {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwPreview *preview;
  GSimpleActionGroup *actions;
  MwSelectionActions *selection_actions;
  gboolean editing;

  MwCanvas *canvas;
  MwRowChooser *scene_chooser, *record_chooser;
  GtkWidget *box, *tools, *tool_options, *problem_bar;
  GtkWidget *cone_button;
  GtkToggleButton *outline_button, *snap_button;
  GtkPaned *paned;
  GMenuModel *context_menu, *selection_menu, *overlays;
  GtkOverlay *stage;
  GtkStack *views; /* the canvas, and relations */
  GtkToggleButton *relations_button;
  GtkLabel *hint, *problem, *trouble;
};

static void commander_init (MwCommanderInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwScenePane, mw_scene_pane, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_COMMANDER, commander_init))

enum {
  PROP_EDITING = 1,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

/* Each is a boolean action, with an item in the Overlays menu. */
static const struct {
  const char *action;
  MwOverlays flag;
} overlay_actions[] = {
  { "show-grid", MW_OVERLAY_GRID },     { "show-routes", MW_OVERLAY_ROUTES },
  { "show-cones", MW_OVERLAY_CONES },   { "show-paths", MW_OVERLAY_PATHS },
  { "show-noises", MW_OVERLAY_NOISES }, { "show-signals", MW_OVERLAY_SIGNALS },
  { "show-names", MW_OVERLAY_NAMES },   { "show-tasks", MW_OVERLAY_TASKS },
  { "show-speech", MW_OVERLAY_SPEECH }, { "show-backdrop", MW_OVERLAY_BACKDROP },
};

/* --- Tools --- */

static gboolean
can_use (MwScenePane *self, const MwToolClass *class)
{
  const MwRow *scene = mw_workspace_get_row (self->workspace, mw_preview_get_scene (self->preview));

  return (self->editing || class->plays) && (!class->needs_space || mw_scene_row_has_space (scene))
         && (!class->needs_boards || mw_row_get_n_children (scene, "boards") > 0);
}

static gboolean
has_blind_subject (MwTool *tool)
{
  const MwRow *subject = tool && tool->class == &mw_select_tool ? mw_tool_get_subject (tool) : NULL;
  g_autoptr (GPtrArray) cones = mw_cones_list (subject);

  return subject && mw_row_get_kind (subject) == MW_ROW_AGENT && cones->len == 0;
}

static void
show_hint (MwScenePane *self)
{
  MwTool *tool = mw_canvas_get_tool (self->canvas);
  g_autofree char *hint = mw_canvas_dup_hint (self->canvas);

  gtk_label_set_text (self->hint, hint);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, hint, -1);
  gtk_widget_set_visible (self->cone_button, has_blind_subject (tool));
}

static void
offer_records (MwScenePane *self)
{
  MwTool *tool = mw_canvas_get_tool (self->canvas);
  MwDocument *document = mw_workspace_get_document (self->workspace);
  gboolean offers = tool && tool->class->places
                    && mw_document_get_n_records (document, tool->class->record_kind) > 0;

  gtk_widget_set_visible (GTK_WIDGET (self->record_chooser), offers);
  if (offers) {
    mw_row_chooser_offer_table (self->record_chooser, document, tool->class->record_kind);
    tool->record = mw_row_chooser_get_row (self->record_chooser);
  }
  show_hint (self);
}

static void
use_tool (MwScenePane *self, const MwToolClass *class)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "tool");

  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_string (class->name));
  mw_canvas_set_tool (self->canvas, can_use (self, class) ? class : NULL);
  gtk_widget_set_visible (self->tool_options, mw_canvas_get_tool (self->canvas) != NULL);
  offer_records (self);
}

static void
tool_chosen (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  MwScenePane *self = user_data;
  const MwToolClass *class = mw_toolbox_find (g_variant_get_string (name, NULL));
  MwTool *tool = mw_canvas_get_tool (self->canvas);

  /* The small preview has no Select button, so its tools switch off again. */
  if (!self->editing && tool && tool->class == class)
    class = &mw_select_tool;
  if (can_use (self, class) || class == &mw_select_tool)
    use_tool (self, class);
  gtk_toggle_button_set_active (self->relations_button, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
offer_tools (MwScenePane *self)
{
  MwTool *tool = mw_canvas_get_tool (self->canvas);

  for (GtkWidget *button = gtk_widget_get_first_child (self->tools); button;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, can_use (self, mw_toolbox_get_class (button)));
  use_tool (self, tool && can_use (self, tool->class) ? tool->class : &mw_select_tool);
}

/* --- The rest of the toolbar --- */

static void
scene_chosen (MwScenePane *self, MwRowId scene)
{
  mw_preview_set_scene (self->preview, scene);
}

static void
overlay_switched (GAction *action, GVariant *parameter, MwScenePane *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (overlay_actions); i++)
    if (g_str_equal (overlay_actions[i].action, g_action_get_name (action)))
      mw_preview_set_overlays (self->preview,
                               mw_preview_get_overlays (self->preview) ^ overlay_actions[i].flag);
}

static void
tick_overlays (MwScenePane *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (overlay_actions); i++) {
    GAction *action =
      g_action_map_lookup_action (G_ACTION_MAP (self->actions), overlay_actions[i].action);
    gboolean shown = (mw_preview_get_overlays (self->preview) & overlay_actions[i].flag) != 0;

    g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (shown));
  }
}

static void
fit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  mw_canvas_fit (MW_SCENE_PANE (user_data)->canvas);
}

static void
snapping_switched (MwScenePane *self)
{
  mw_canvas_set_snapping (self->canvas, gtk_toggle_button_get_active (self->snap_button));
}

static void
show_outline (MwScenePane *self)
{
  gtk_widget_set_visible (gtk_paned_get_start_child (self->paned),
                          self->editing && gtk_toggle_button_get_active (self->outline_button));
}

static void
set_up_editing (MwScenePane *self)
{
  self->selection_actions =
    mw_selection_actions_new (self->workspace, self->canvas, self->context_menu);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "selection",
                                  G_ACTION_GROUP (self->selection_actions));
  gtk_paned_set_start_child (
    self->paned, mw_scene_outline_new (self->workspace, self->canvas, self->selection_menu));
  mw_pane_allow_hiding (gtk_paned_get_start_child (self->paned));
  mw_remember_property (self->paned, "position", "outline-width");
  mw_remember_property (self->outline_button, "active", "show-outline");
  mw_remember_property (self->snap_button, "active", "snap-to-grid");
  show_outline (self);
}

/* --- Problems --- */

static const MwProblem *
find_error (MwScenePane *self)
{
  MwRowId scene = mw_preview_get_scene (self->preview);
  const MwProblem *problem =
    scene ? mw_document_find_problem (mw_workspace_get_document (self->workspace), scene, NULL)
          : NULL;

  return problem && problem->level == MW_PROBLEM_ERROR ? problem : NULL;
}

static void
show_problem (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwScenePane *self = user_data;
  const MwProblem *problem = find_error (self);

  if (problem)
    mw_workspace_reveal (self->workspace, problem->row, problem->field);
}

static void
refresh (MwScenePane *self)
{
  const MwProblem *problem = find_error (self);

  mw_row_chooser_offer_table (self->scene_chooser, mw_workspace_get_document (self->workspace),
                              MW_ROW_SCENE);
  mw_row_chooser_set_row (self->scene_chooser, mw_preview_get_scene (self->preview));
  offer_tools (self);

  gtk_widget_set_visible (self->problem_bar, problem != NULL);
  if (problem) {
    g_autofree char *text =
      g_strdup_printf (_ ("Changes to this scene wait until this is fixed: %s"), problem->message);

    gtk_label_set_text (self->problem, text);
  }
}

static void
offer_relations (MwScenePane *self, const MwFrame *frame)
{
  gboolean is_social = mw_frame_has_society (frame);

  gtk_widget_set_visible (GTK_WIDGET (self->relations_button), is_social);
  if (!is_social)
    gtk_toggle_button_set_active (self->relations_button, FALSE);
}

static void
view_switched (MwScenePane *self)
{
  gtk_stack_set_visible_child_name (
    self->views, gtk_toggle_button_get_active (self->relations_button) ? "relations" : "map");
}

static void
frame_arrived (MwScenePane *self)
{
  const char *trouble = mw_preview_get_trouble (self->preview);

  if (mw_preview_get_frame (self->preview))
    offer_relations (self, mw_preview_get_frame (self->preview));
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), trouble != NULL);
  if (trouble)
    gtk_label_set_text (self->trouble, trouble);
}

/* --- Go to Anything --- */

static const char *
list_commands (MwCommander *commander, GMenu *menu)
{
  MwScenePane *self = MW_SCENE_PANE (commander);
  g_autoptr (GMenuModel) tools = mw_toolbox_new_menu (GTK_BOX (self->tools));

  if (self->editing)
    g_menu_append_section (menu, NULL, self->selection_menu);
  g_menu_append (menu, _ ("Show the Whole Scene"), "scene.fit");
  g_menu_append_submenu (menu, _ ("Tools"), tools);
  g_menu_append_submenu (menu, _ ("Overlays"), self->overlays);
  return _ ("Scene");
}

static gboolean
can_do (MwCommander *commander, const char *action)
{
  MwScenePane *self = MW_SCENE_PANE (commander);

  return g_action_group_get_action_enabled (G_ACTION_GROUP (self->actions), action)
         || g_action_group_get_action_enabled (G_ACTION_GROUP (self->selection_actions), action);
}

static void
commander_init (MwCommanderInterface *interface)
{
  interface->list = list_commands;
  interface->can = can_do;
}

/* --- The widget --- */

static void
mw_scene_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_EDITING)
    g_value_set_boolean (value, MW_SCENE_PANE (object)->editing);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mw_scene_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_EDITING)
    mw_scene_pane_set_editing (MW_SCENE_PANE (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mw_scene_pane_dispose (GObject *object)
{
  MwScenePane *self = MW_SCENE_PANE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_SCENE_PANE);
  g_clear_object (&self->actions);
  g_clear_object (&self->selection_actions);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_scene_pane_parent_class)->dispose (object);
}

static gboolean
mw_scene_pane_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MW_SCENE_PANE (widget)->canvas));
}

static void
mw_scene_pane_class_init (MwScenePaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mw_scene_pane_get_property;
  object_class->set_property = mw_scene_pane_set_property;
  object_class->dispose = mw_scene_pane_dispose;

  properties[PROP_EDITING] =
    g_param_spec_boolean ("editing", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  g_type_ensure (MW_TYPE_ROW_CHOOSER);
  gtk_widget_class_set_css_name (widget_class, "scenepane");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  widget_class->focus = mw_widget_focus_children;
  widget_class->grab_focus = mw_scene_pane_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/scene-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, box);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, scene_chooser);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, record_chooser);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, tools);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, tool_options);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, hint);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, stage);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, problem_bar);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, problem);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, trouble);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, cone_button);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, outline_button);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, snap_button);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, paned);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, relations_button);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, context_menu);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, selection_menu);
  gtk_widget_class_bind_template_child (widget_class, MwScenePane, overlays);
  gtk_widget_class_bind_template_callback (widget_class, snapping_switched);
  gtk_widget_class_bind_template_callback (widget_class, show_outline);
  gtk_widget_class_bind_template_callback (widget_class, view_switched);
  gtk_widget_class_bind_template_callback (widget_class, scene_chosen);
  gtk_widget_class_bind_template_callback (widget_class, offer_records);
}

static void
mw_scene_pane_init (MwScenePane *self)
{
  static const GActionEntry entries[] = {
    { .name = "tool", .parameter_type = "s", .state = "'select'", .change_state = tool_chosen },
    { .name = "fit", .activate = fit },
    { .name = "show-problem", .activate = show_problem },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  for (guint i = 0; i < G_N_ELEMENTS (overlay_actions); i++) {
    g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (overlay_actions[i].action, NULL, g_variant_new_boolean (TRUE));

    g_signal_connect (action, "activate", G_CALLBACK (overlay_switched), self);
    g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
  }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "scene", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_toolbox_fill (GTK_BOX (self->tools), GTK_WIDGET (self->stage));
}

static void
add_views (MwScenePane *self)
{
  self->views = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, NULL);
  gtk_stack_add_named (self->views, GTK_WIDGET (self->canvas), "map");
  gtk_stack_add_named (self->views, mw_relations_pane_new (self->workspace), "relations");
  gtk_overlay_set_child (self->stage, GTK_WIDGET (self->views));
}

static void
add_exposure_map (MwScenePane *self)
{
  g_autoptr (GPropertyAction) action =
    g_property_action_new ("show-exposure", mw_exposure_overlay_get (self->workspace), "shown");

  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
  gtk_overlay_add_overlay (self->stage, mw_exposure_legend_new (self->workspace));
}

GtkWidget *
mw_scene_pane_new (MwWorkspace *workspace)
{
  MwScenePane *self = g_object_new (MW_TYPE_SCENE_PANE, NULL);

  self->workspace = g_object_ref (workspace);
  self->preview = mw_workspace_get_preview (workspace);
  self->canvas = MW_CANVAS (mw_canvas_new (workspace));
  add_views (self);
  add_exposure_map (self);
  set_up_editing (self);
  gtk_box_append (GTK_BOX (self->box), mw_word_bar_new (workspace, self->canvas));

  g_signal_connect_object (self->canvas, "tool-used", G_CALLBACK (show_hint), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "notify::scene", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "frame", G_CALLBACK (frame_arrived), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "notify::overlays", G_CALLBACK (tick_overlays), self,
                           G_CONNECT_SWAPPED);
  tick_overlays (self);
  refresh (self);
  frame_arrived (self);
  return GTK_WIDGET (self);
}

void
mw_scene_pane_set_editing (MwScenePane *self, gboolean editing)
{
  if (self->editing == (editing != FALSE))
    return;
  self->editing = editing != FALSE;
  use_tool (self, &mw_select_tool);
  offer_tools (self);
  show_outline (self);
  mw_canvas_fit (self->canvas);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EDITING]);
}

static gboolean
is_within_selection (MwScenePane *self, const MwRow *row)
{
  g_autoptr (GArray) rows = mw_preview_dup_selected (self->preview);
  g_autoptr (GHashTable) selected =
    mw_scene_rows_collect (mw_workspace_get_document (self->workspace), rows);

  return g_hash_table_contains (selected, row)
         || g_hash_table_contains (selected, mw_row_get_owner (row));
}

void
mw_scene_pane_reveal (MwScenePane *self, MwRowId row)
{
  const MwRow *revealed = mw_workspace_get_row (self->workspace, row);
  const MwRow *scene = revealed ? mw_row_get_ancestor (revealed, MW_ROW_SCENE) : NULL;
  MwSpot place;

  if (!scene)
    return;
  mw_preview_set_scene (self->preview, mw_row_get_id (scene));

  /* A patrol has no place, so its agent stands for it. */
  while (revealed != scene && !mw_scene_row_get_anchor (revealed, &place))
    revealed = mw_row_get_owner (revealed);
  if (!is_within_selection (self, revealed))
    mw_preview_set_selection (self->preview, revealed == scene ? 0 : mw_row_get_id (revealed));
  if (revealed != scene)
    mw_canvas_show_place (self->canvas, place);
}
