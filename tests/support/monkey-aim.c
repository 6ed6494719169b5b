#include "support/monkey-aim.h"

#include "editor/canvas/canvas.h"
#include "editor/canvas/scene-rows.h"
#include "editor/preview/preview.h"
#include "support/desktop-input.h"

#define ATTEMPTS 8
#define NEARBY 60 /* pixels */
#define EDGE 12   /* pixels along a window's sides, where a press would resize it */

typedef gboolean (*Suits) (GtkWidget *widget);

static gboolean
is_ours (GtkWidget *widget)
{
  return g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Mw");
}

static gboolean
has_controller (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (G_TYPE_CHECK_INSTANCE_TYPE (controller, type))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_picture (GtkWidget *widget)
{
  return is_ours (widget)
         && (has_controller (widget, GTK_TYPE_GESTURE_DRAG)
             || has_controller (widget, GTK_TYPE_DRAG_SOURCE));
}

/* The title bar's own buttons and its bare parts move or hide the window. */
static gboolean
is_control (GtkWidget *widget)
{
  if (GTK_IS_WINDOW_HANDLE (widget) || GTK_IS_NATIVE (widget) || GTK_IS_SCROLLED_WINDOW (widget)
      || GTK_IS_PANED (widget) || gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS))
    return FALSE;
  return gtk_widget_get_focusable (widget)
         || (is_ours (widget) && has_controller (widget, GTK_TYPE_GESTURE));
}

/* The nearest of the editor's own widgets round it, which tells one use of a type from another. */
static GtkWidget *
get_part (GtkWidget *widget)
{
  while (!is_ours (widget) && gtk_widget_get_parent (widget))
    widget = gtk_widget_get_parent (widget);
  return widget;
}

static gboolean
is_same_kind (gconstpointer a, gconstpointer b)
{
  return G_OBJECT_TYPE (a) == G_OBJECT_TYPE (b)
         && G_OBJECT_TYPE (get_part ((GtkWidget *) a))
              == G_OBJECT_TYPE (get_part ((GtkWidget *) b));
}

static gpointer
choose (GRand *random, GPtrArray *items)
{
  return items->len > 0 ? items->pdata[g_rand_int_range (random, 0, (int) items->len)] : NULL;
}

static GtkWidget *
choose_widget (GRand *random, GtkWidget *within, GType type, Suits suits)
{
  g_autoptr (GPtrArray) all = mw_peek_all (within, type);
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();
  g_autoptr (GPtrArray) alike = g_ptr_array_new ();
  GtkWidget *kind;

  for (guint i = all->len; i-- > 0;) {
    if (!gtk_widget_is_sensitive (all->pdata[i]) || !suits (all->pdata[i]))
      g_ptr_array_remove_index (all, i);
    else if (!g_ptr_array_find_with_equal_func (kinds, all->pdata[i], is_same_kind, NULL))
      g_ptr_array_add (kinds, all->pdata[i]);
  }
  kind = choose (random, kinds);
  for (guint i = 0; i < all->len; i++) {
    if (is_same_kind (all->pdata[i], kind))
      g_ptr_array_add (alike, all->pdata[i]);
  }
  return choose (random, alike);
}

static void
collect_place (const MwRow *row, gpointer places)
{
  MwSpot place;

  if (mw_scene_row_get_anchor (row, &place))
    g_array_append_val (places, place);
}

/* Somewhere that the scene has a thing; chance alone would seldom hit one. */
static void
choose_in_scene (GRand *random, MwCanvas *canvas, graphene_point_t *point)
{
  MwWorkspace *workspace =
    mw_window_get_workspace (MW_WINDOW (gtk_widget_get_root (GTK_WIDGET (canvas))));
  const MwRow *scene =
    mw_workspace_get_row (workspace, mw_preview_get_scene (mw_workspace_get_preview (workspace)));
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (MwSpot));
  MwSpot spot;

  if (scene)
    mw_row_walk (scene, collect_place, places);
  if (places->len == 0)
    return;
  spot = g_array_index (places, MwSpot, g_rand_int_range (random, 0, (int) places->len));
  spot = mw_scene_view_to_pixels (mw_canvas_get_view (canvas), spot);
  *point = GRAPHENE_POINT_INIT (spot.x, spot.y);
}

static graphene_point_t
choose_point (GRand *random, GtkWidget *widget)
{
  graphene_point_t point =
    GRAPHENE_POINT_INIT (g_rand_double_range (random, 0.05, 0.95) * gtk_widget_get_width (widget),
                         g_rand_double_range (random, 0.05, 0.95) * gtk_widget_get_height (widget));

  if (MW_IS_CANVAS (widget) && g_rand_boolean (random))
    choose_in_scene (random, MW_CANVAS (widget), &point);
  return point;
}

static gboolean
is_exposed_at (GtkWidget *widget, graphene_point_t point)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  GtkWidget *hit;

  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_allocated_width (widget) == 0
      || !gtk_widget_compute_point (widget, native, &point, &point))
    return FALSE;
  hit = gtk_widget_pick (native, point.x, point.y, GTK_PICK_DEFAULT);
  return hit && (hit == widget || gtk_widget_is_ancestor (hit, widget));
}

static gboolean
aim (MwAim *self, GRand *random, GtkWidget *within, GType type, Suits suits)
{
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    GtkWidget *chosen = choose_widget (random, within, type, suits);
    g_autoptr (GtkWidget) widget = chosen ? g_object_ref (chosen) : NULL;

    if (!widget)
      return FALSE;
    mw_scroll_into_sight (widget);
    if (!gtk_widget_get_mapped (widget))
      continue;

    graphene_point_t point = choose_point (random, widget);
    g_autofree char *name = mw_widget_dup_name (widget);

    if (!is_exposed_at (widget, point))
      continue;
    self->point = mw_locate_on_screen (widget, point.x, point.y);
    self->words = g_strdup_printf ("%s “%s” of %s", G_OBJECT_TYPE_NAME (widget), name ? name : "",
                                   G_OBJECT_TYPE_NAME (get_part (widget)));
    self->widget = g_steal_pointer (&widget);
    return TRUE;
  }
  return FALSE;
}

gboolean
mw_aim_at_control (MwAim *self, GRand *random, GtkWidget *within, GType type)
{
  return aim (self, random, within, type, is_control);
}

gboolean
mw_aim_at_picture (MwAim *self, GRand *random, GtkWidget *within)
{
  return aim (self, random, within, GTK_TYPE_WIDGET, is_picture);
}

void
mw_aim_shift (MwAim *self, GRand *random)
{
  if (!gtk_widget_get_mapped (self->widget) || gtk_widget_get_allocated_width (self->widget) == 0)
    return;

  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (self->widget));
  graphene_point_t corner = mw_locate_on_screen (native, EDGE, EDGE);
  graphene_point_t point = choose_point (random, self->widget);

  if (g_rand_boolean (random)) {
    point = mw_locate_on_screen (self->widget, point.x, point.y);
  } else {
    point.x = self->point.x + g_rand_int_range (random, -NEARBY, NEARBY);
    point.y = self->point.y + g_rand_int_range (random, -NEARBY, NEARBY);
  }
  self->point.x = CLAMP (point.x, corner.x, corner.x + gtk_widget_get_width (native) - 2 * EDGE);
  self->point.y = CLAMP (point.y, corner.y, corner.y + gtk_widget_get_height (native) - 2 * EDGE);
}

void
mw_aim_clear (MwAim *self)
{
  g_clear_object (&self->widget);
  g_clear_pointer (&self->words, g_free);
}
