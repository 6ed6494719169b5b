#include "editor/window/scenes-page.h"

#include "editor/canvas/scene-pane.h"
#include "editor/preview/preview.h"
#include "editor/window/record-page.h"

struct _MwScenesPage {
  AdwBin parent_instance;

  GtkStack *stack;
  AdwBin *canvas_slot;
  AdwBin *lists_slot;
  GtkWidget *bar;

  MwWorkspace *workspace;
  const MwPage *page;
  MwRecordPage *lists; /* NULL until it is first shown */
};

G_DEFINE_FINAL_TYPE (MwScenesPage, mw_scenes_page, ADW_TYPE_BIN)

enum {
  PROP_SHOWS_CANVAS = 1
};

/* --- The scene that is selected in the table is the one that plays --- */

static void
play_selected_scene (MwScenesPage *self, MwTable *table)
{
  MwPreview *preview = mw_workspace_get_preview (self->workspace);
  MwRowId scene = mw_table_get_selected (table);

  if (scene && scene != mw_preview_get_scene (preview))
    mw_preview_set_scene (preview, scene);
}

static void
select_playing_scene (MwScenesPage *self)
{
  MwTable *table = mw_record_page_get_table (self->lists);
  MwRowId scene = mw_preview_get_scene (mw_workspace_get_preview (self->workspace));

  if (scene && scene != mw_table_get_selected (table))
    mw_table_set_selected (table, scene);
}

static void
build_lists (MwScenesPage *self)
{
  self->lists = MW_RECORD_PAGE (mw_record_page_new (self->workspace, self->page));
  adw_bin_set_child (self->lists_slot, GTK_WIDGET (self->lists));
  select_playing_scene (self);
  g_signal_connect_object (mw_record_page_get_table (self->lists), "selection-changed",
                           G_CALLBACK (play_selected_scene), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_workspace_get_preview (self->workspace), "notify::scene",
                           G_CALLBACK (select_playing_scene), self, G_CONNECT_SWAPPED);
}

static void
on_view_changed (MwScenesPage *self)
{
  if (!self->lists && gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->lists_slot))
    build_lists (self);
  g_object_notify (G_OBJECT (self), "shows-canvas");
}

/* With no scene there is nothing to draw on, and the empty table offers to add one. */
static void
refresh (MwScenesPage *self)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  gboolean has_scenes = mw_document_get_n_records (document, MW_ROW_SCENE) > 0;

  gtk_widget_set_visible (self->bar, has_scenes);
  if (!has_scenes)
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->lists_slot));
}

static void
mw_scenes_page_get_property (GObject *object, guint property, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, mw_scenes_page_get_shows_canvas (MW_SCENES_PAGE (object)));
}

static void
mw_scenes_page_dispose (GObject *object)
{
  MwScenesPage *self = MW_SCENES_PAGE (object);

  if (self->workspace)
    g_signal_handlers_disconnect_by_data (self->stack, self);
  G_OBJECT_CLASS (mw_scenes_page_parent_class)->dispose (object);
  g_clear_object (&self->workspace);
}

static void
mw_scenes_page_class_init (MwScenesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = mw_scenes_page_dispose;
  object_class->get_property = mw_scenes_page_get_property;
  g_object_class_install_property (
    object_class, PROP_SHOWS_CANVAS,
    g_param_spec_boolean ("shows-canvas", NULL, NULL, TRUE,
                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/scenes-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MwScenesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MwScenesPage, canvas_slot);
  gtk_widget_class_bind_template_child (widget_class, MwScenesPage, lists_slot);
  gtk_widget_class_bind_template_child (widget_class, MwScenesPage, bar);
}

static void
mw_scenes_page_init (MwScenesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_scenes_page_new (MwWorkspace *workspace, const MwPage *page)
{
  MwScenesPage *self = g_object_new (MW_TYPE_SCENES_PAGE, NULL);
  GtkWidget *canvas = mw_scene_pane_new (workspace);

  self->workspace = g_object_ref (workspace);
  self->page = page;
  mw_scene_pane_set_editing (MW_SCENE_PANE (canvas), TRUE);
  adw_bin_set_child (self->canvas_slot, canvas);
  /* A scene with boards opens ready to be played with. In any other this tool is refused. */
  gtk_widget_activate_action (canvas, "scene.tool", "s", "words");

  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (on_view_changed),
                            self);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}

gboolean
mw_scenes_page_get_shows_canvas (MwScenesPage *self)
{
  return gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->canvas_slot);
}

gboolean
mw_scenes_page_focus_canvas (MwScenesPage *self)
{
  return mw_scenes_page_get_shows_canvas (self)
         && gtk_widget_grab_focus (adw_bin_get_child (self->canvas_slot));
}

void
mw_scenes_page_reveal (MwScenesPage *self, const MwRow *row, const MwField *field)
{
  gboolean is_drawn =
    !mw_row_get_ancestor (row, MW_ROW_CUE) && (!field || !mw_field_has_value (field));

  if (!mw_row_get_record (row))
    return;

  if (is_drawn && mw_scenes_page_get_shows_canvas (self)) {
    mw_scene_pane_reveal (MW_SCENE_PANE (adw_bin_get_child (self->canvas_slot)),
                          mw_row_get_id (row));
    return;
  }
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->lists_slot));
  mw_record_page_reveal (self->lists, row, field);
}
