/* Go to Anything, and Back and Forward. */
#include "config.h"

#include "editor/window/window-private.h"

#include <glib/gi18n.h>

#include "editor/navigate/commands.h"
#include "editor/side-buttons.h"
#include "editor/window/record-page.h"

/* --- Go to Anything --- */

static void
add_project (MwWindow *self, MwDestinations *destinations)
{
  g_autoptr (GArray) recent = mw_project_view_dup_recent (self->view);

  mw_destinations_add_project (destinations, mw_window_get_document (self), recent);
  mw_commands_add_menu (destinations, self->project_commands, GTK_APPLICATION_WINDOW (self));
  for (guint i = 0; i < mw_pages_count (); i++) {
    const MwPage *page = mw_pages_get (i);

    if (page->start)
      mw_destinations_add_command (destinations, _ (page->start), NULL, NULL, "win.add-record",
                                   g_variant_new_string (page->id));
  }
  mw_commands_add_commanders (destinations, GTK_APPLICATION_WINDOW (self));
}

static void
on_go_to_anything (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwWindow *self = user_data;

  if (gtk_widget_get_visible (GTK_WIDGET (self->palette))) {
    mw_palette_close (self->palette);
    return;
  }
  mw_window_commit_typing (self);

  MwDestinations *destinations = mw_destinations_new ();

  mw_commands_add_menu (destinations, self->commands, GTK_APPLICATION_WINDOW (self));
  mw_commands_add_menu (destinations, self->main_menu, GTK_APPLICATION_WINDOW (self));
  if (self->view)
    add_project (self, destinations);
  mw_palette_open (self->palette, destinations);
}

static void
on_chosen (MwWindow *self, const MwDestination *destination)
{
  /* From there, the window's actions are in reach as well as those of the preview. */
  GtkWidget *usual = self->view ? mw_project_view_get_transport (self->view) : GTK_WIDGET (self);
  GtkWidget *origin = destination->origin ? destination->origin : usual;

  /* An undo may have taken a command's widget away since it was listed. */
  if (destination->kind != MW_DESTINATION_COMMAND)
    mw_project_view_visit (self->view, destination->page, destination->row);
  else if (origin == usual || gtk_widget_get_mapped (origin))
    gtk_widget_activate_action_variant (origin, destination->action, destination->target);
}

static void
on_add_record (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  MwWindow *self = user_data;
  const MwPage *page = mw_pages_find (g_variant_get_string (id, NULL));

  if (page && mw_page_get_table (page))
    mw_record_page_add_record (self->workspace, mw_page_get_table (page));
}

/* --- Back and Forward --- */

static void
go (MwWindow *self, MwWay way)
{
  mw_palette_close (self->palette);
  mw_window_commit_typing (self);
  mw_project_view_go (self->view, way);
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go (self, MW_WAY_BACK);
}

static void
on_go_forward (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go (self, MW_WAY_FORWARD);
}

/* --- The pointer --- */

/* Much of the window takes no focus, so a click there would leave the palette open. */
static gboolean
is_beside_palette (MwWindow *self, double x, double y)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  return target && gtk_widget_is_ancestor (target, GTK_WIDGET (self->toasts));
}

static void
on_pressed (MwWindow *self, int n_presses, double x, double y, GtkGesture *click)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (click));
  gboolean goes = button == MW_BUTTON_BACK || button == MW_BUTTON_FORWARD;

  gtk_gesture_set_state (click, goes ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (goes)
    g_action_group_activate_action (G_ACTION_GROUP (self),
                                    button == MW_BUTTON_BACK ? "go-back" : "go-forward", NULL);
  else if (is_beside_palette (self, x, y))
    mw_palette_close (self->palette);
}

void
mw_window_init_navigation (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "go-to-anything", .activate = on_go_to_anything },
    { .name = "add-record", .activate = on_add_record, .parameter_type = "s" },
    { .name = "go-back", .activate = on_go_back },
    { .name = "go-forward", .activate = on_go_forward },
  };
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0,
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->palette, "chosen", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
}
