#include "config.h"

#include "editor/canvas/scene-outline.h"

#include <glib/gi18n.h>

#include "editor/canvas/contents-list.h"
#include "editor/canvas/scene-rows.h"
#include "editor/form/context-menu.h"
#include "editor/form/widgets.h"
#include "editor/preview/preview.h"

#define SWATCH_SIZE 9 /* pixels */
#define ITEM_KEY "mw-item"

struct _MwSceneOutline {
  GtkBox parent_instance;

  MwWorkspace *workspace;
  MwCanvas *canvas;
  MwContentsList *contents;

  GtkEditable *search;
  GtkListView *list;
  GtkLabel *nothing;
  MwRowId scene; /* the one listed */
};

G_DEFINE_FINAL_TYPE (MwSceneOutline, mw_scene_outline, GTK_TYPE_BOX)

static void
update (MwSceneOutline *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const char *search = gtk_editable_get_text (self->search);
  MwRowId scene = mw_preview_get_scene (mw_workspace_get_preview (self->workspace));

  mw_contents_list_update (self->contents, search);
  if (scene != self->scene && mw_contents_list_get_line (self->contents, 0))
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
  self->scene = scene;
  gtk_label_set_text (self->nothing, *search ? _ ("No matches") : _ ("Nothing here yet"));
  gtk_widget_set_visible (GTK_WIDGET (self->nothing),
                          !mw_contents_list_get_line (self->contents, 0));
}

/* Not while the list itself is being used, which would make it jump. */
static void
scroll_to_selection (MwSceneOutline *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self))
      || gtk_widget_get_focus_child (GTK_WIDGET (self->list)))
    return;

  guint position = mw_contents_list_find (
    self->contents, mw_preview_get_selection (mw_workspace_get_preview (self->workspace)));

  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
}

static void
show_on_canvas (MwSceneOutline *self, MwRowId id)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, id);
  MwSpot place;

  if (row && mw_scene_row_get_anchor (row, &place))
    mw_canvas_show_place (self->canvas, place);
}

static void
select_matches (MwSceneOutline *self)
{
  gtk_selection_model_select_all (GTK_SELECTION_MODEL (self->contents));
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
stop_search (MwSceneOutline *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

/* A heading folds, and a row hands the keys to the canvas. */
static void
line_activated (MwSceneOutline *self, guint position)
{
  const MwContentsLine *line = mw_contents_list_get_line (self->contents, position);

  if (!line)
    return;
  if (line->row) {
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
    return;
  }
  mw_contents_list_toggle_fold (self->contents, line->list);
  update (self);
}

/* The list's child for the line that is or holds `widget`; NULL if that is in no line. */
static GtkWidget *
find_line (MwSceneOutline *self, GtkWidget *widget)
{
  while (widget && gtk_widget_get_parent (widget) != GTK_WIDGET (self->list))
    widget = gtk_widget_get_parent (widget);
  return widget;
}

/* The line is selected first, unless it is part of the selection. */
static gboolean
aim_menu (GtkWidget *widget, gboolean by_pointer, graphene_point_t *at)
{
  MwSceneOutline *self = MW_SCENE_OUTLINE (widget);
  GtkWidget *list = GTK_WIDGET (self->list);
  GtkWidget *line =
    find_line (self, by_pointer ? gtk_widget_pick (list, at->x, at->y, GTK_PICK_DEFAULT)
                                : gtk_widget_get_focus_child (list));
  GtkListItem *item =
    line ? g_object_get_data (G_OBJECT (gtk_widget_get_first_child (line)), ITEM_KEY) : NULL;
  graphene_rect_t bounds;

  if (!item || !gtk_list_item_get_selectable (item))
    return FALSE;

  /* The tools that play edit nothing. */
  gtk_widget_activate_action (widget, "scene.tool", "s", mw_select_tool.name);
  if (!gtk_list_item_get_selected (item))
    gtk_selection_model_select_item (GTK_SELECTION_MODEL (self->contents),
                                     gtk_list_item_get_position (item), TRUE);
  gtk_widget_grab_focus (line);
  if (!by_pointer && gtk_widget_compute_bounds (line, list, &bounds))
    at->y = bounds.origin.y + bounds.size.height;
  return TRUE;
}

/* --- A line: an arrow, a swatch, the title and a count --- */

static void
line_clicked (GtkGesture *click, int count, double x, double y, GtkListItem *item)
{
  if (!gtk_list_item_get_selectable (item))
    gtk_widget_activate_action (gtk_list_item_get_child (item), "list.activate-item", "u",
                                gtk_list_item_get_position (item));
}

static void
set_up_line (MwSceneOutline *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *swatch = mw_swatch_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_object_set (swatch, "content-width", SWATCH_SIZE, "content-height", SWATCH_SIZE, "valign",
                GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "text-overflow",
                                GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "valign", GTK_ALIGN_CENTER,
                                NULL));
  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), gtk_label_new (NULL));
  g_signal_connect (click, "released", G_CALLBACK (line_clicked), item);
  gtk_widget_add_controller (box, GTK_EVENT_CONTROLLER (click));
  g_object_set_data (G_OBJECT (box), ITEM_KEY, item);
  gtk_list_item_set_child (item, box);
}

static void
bind_line (MwSceneOutline *self, GtkListItem *item)
{
  const MwContentsLine *line =
    mw_contents_list_get_line (self->contents, gtk_list_item_get_position (item));
  GtkWidget *box = gtk_list_item_get_child (item);
  GtkWidget *arrow = gtk_widget_get_first_child (box);
  GtkWidget *title = gtk_widget_get_next_sibling (arrow);
  g_autofree char *count = g_strdup_printf ("%u", line->count);
  const char *icon = line->folded ? "pan-end-symbolic" : "pan-down-symbolic";

  gtk_list_item_set_selectable (item, line->row != 0);
  mw_widget_set_css_class (box, "group", !line->row);
  gtk_image_set_from_icon_name (GTK_IMAGE (arrow), line->row ? NULL : icon);
  gtk_inscription_set_text (GTK_INSCRIPTION (title), line->title);
  mw_swatch_set_color (gtk_widget_get_next_sibling (title), line->color);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), count);
  gtk_widget_set_visible (gtk_widget_get_last_child (box), !line->row);
}

/* --- The widget --- */

static void
mw_scene_outline_dispose (GObject *object)
{
  MwSceneOutline *self = MW_SCENE_OUTLINE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_SCENE_OUTLINE);
  G_OBJECT_CLASS (mw_scene_outline_parent_class)->dispose (object);
  g_clear_object (&self->contents);
  g_clear_object (&self->workspace);
}

static void
mw_scene_outline_class_init (MwSceneOutlineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_scene_outline_dispose;
  gtk_widget_class_set_css_name (widget_class, "sceneoutline");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/scene-outline.ui");
  gtk_widget_class_bind_template_child (widget_class, MwSceneOutline, search);
  gtk_widget_class_bind_template_child (widget_class, MwSceneOutline, list);
  gtk_widget_class_bind_template_child (widget_class, MwSceneOutline, nothing);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, select_matches);
  gtk_widget_class_bind_template_callback (widget_class, stop_search);
  gtk_widget_class_bind_template_callback (widget_class, line_activated);
  gtk_widget_class_bind_template_callback (widget_class, set_up_line);
  gtk_widget_class_bind_template_callback (widget_class, bind_line);
}

static void
mw_scene_outline_init (MwSceneOutline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_scene_outline_new (MwWorkspace *workspace, MwCanvas *canvas, GMenuModel *menu)
{
  MwSceneOutline *self = g_object_new (MW_TYPE_SCENE_OUTLINE, NULL);
  MwPreview *preview = mw_workspace_get_preview (workspace);

  self->workspace = g_object_ref (workspace);
  self->canvas = canvas;
  self->contents = mw_contents_list_new (workspace);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->contents));
  mw_context_menu_attach (GTK_WIDGET (self), GTK_WIDGET (self->list), menu, aim_menu);

  g_signal_connect_object (self->contents, "chosen", G_CALLBACK (show_on_canvas), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "notify::scene", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "notify::selection", G_CALLBACK (scroll_to_selection), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
