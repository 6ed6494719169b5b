/* The context menu of a mark, a bar or a cue. */

#include "config.h"

#include "editor/timeline/lanes-private.h"

#include <glib/gi18n.h>

#include "editor/expect/expect-this.h"
#include "editor/form/widgets.h"

static void
expect (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwLanes *self = MW_LANES (widget);

  if (self->menu_event)
    mw_workspace_expect (self->workspace, self->menu_event);
}

static void
reveal (GtkWidget *widget, const char *action, GVariant *row)
{
  mw_workspace_reveal (MW_LANES (widget)->workspace, g_variant_get_uint32 (row), NULL);
}

static void
delete_cue (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwLanes *self = MW_LANES (widget);

  if (mw_lanes_find_cue (self) < 0)
    return;
  mw_cue_mark_delete (&self->cue, self->workspace);
  mw_lanes_select_cue (self, NULL);
}

static void
move_cue_to_playhead (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwLanes *self = MW_LANES (widget);

  if (mw_lanes_find_cue (self) >= 0)
    mw_cue_mark_move (&self->cue, self->workspace, mw_lanes_get_step (self));
}

void
mw_lanes_class_install_menu (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "lanes.expect", NULL, expect);
  gtk_widget_class_install_action (widget_class, "lanes.reveal", "u", reveal);
  gtk_widget_class_install_action (widget_class, "lanes.delete-cue", NULL, delete_cue);
  gtk_widget_class_install_action (widget_class, "lanes.move-cue", NULL, move_cue_to_playhead);
}

static void
append (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
append_reveal (MwLanes *self, GMenu *menu, const char *label, MwRowId row)
{
  if (mw_workspace_get_row (self->workspace, row))
    append (menu, label, "lanes.reveal", g_variant_new_uint32 (row));
}

static void
append_event_items (MwLanes *self, GMenu *menu, const MwRunEvent *event, guint32 agent)
{
  append (menu, _ ("_Expect This"), "lanes.expect", NULL);
  append (menu, _ ("_Pause When This Happens"), "timeline.watch",
          g_variant_new ("((uuu)b)", event->kind, agent, event->record_source, TRUE));
  if (event->kind == MW_EVENT_TASK_STARTED)
    append (menu, _ ("Plot Its _Total"), "timeline.plot",
            g_variant_new ("((uuuu)b)", MW_PLOT_TOTAL, agent, event->record_source, 0, TRUE));
  if (event->kind == MW_EVENT_HEARD)
    append (menu, _ ("Plot Its _Signal"), "timeline.plot",
            g_variant_new ("((uuuu)b)", MW_PLOT_SIGNAL, agent, event->record_source, 0, TRUE));
  append_reveal (self, menu, _ ("_Go to Record"), event->record_source);
}

static GMenu *
make_subject_section (MwLanes *self, const MwTimelinePick *pick)
{
  GMenu *menu = g_menu_new ();

  if (pick->part == MW_TIMELINE_CUE) {
    append_reveal (self, menu, _ ("_Edit Cue"), self->cue.source);
    append (menu, _ ("_Move to Playhead"), "lanes.move-cue", NULL);
    append (menu, _ ("_Delete Cue"), "lanes.delete-cue", NULL);
  } else if (self->menu_event) {
    append_event_items (self, menu, self->menu_event, pick->lane->source);
  }
  return menu;
}

void
mw_lanes_open_menu (MwLanes *self, const MwTimelinePick *pick, MwSpot spot)
{
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_pointer (&self->menu_timeline, mw_timeline_unref);
  self->menu_timeline = mw_timeline_ref (mw_preview_get_timeline (self->preview));
  self->menu_event = pick->mark;
  if (!pick->mark && pick->span)
    self->menu_event =
      mw_run_history_find_start (&self->menu_timeline->now, pick->lane, pick->span);

  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) subject = make_subject_section (self, pick);
  g_autoptr (GMenu) zoom = g_menu_new ();

  append (zoom, _ ("Zoom _In"), "timeline.zoom", g_variant_new_double (2));
  append (zoom, _ ("Zoom _Out"), "timeline.zoom", g_variant_new_double (0.5));
  append (zoom, _ ("Show _Whole Run"), "timeline.zoom", g_variant_new_double (0));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (subject));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (zoom));

  self->menu = mw_widget_open_menu (GTK_WIDGET (self), G_MENU_MODEL (menu),
                                    &(GdkRectangle){ (int) spot.x, (int) spot.y, 1, 1 });
}
