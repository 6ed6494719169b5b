#include "editor/strategy/failure-drag.h"

#include "editor/society/edit-drag.h"
#include "editor/strategy/step-card.h"
#include "editor/tree/outline.h"

#define AIM_KEY "mw-failure-aim"

typedef struct Aim {
  MwWorkspace *workspace;
  double start_y; /* in the handle */
} Aim;

static MwRowId
get_step (GtkWidget *inner)
{
  GtkWidget *card = inner ? gtk_widget_get_ancestor (inner, MW_TYPE_STEP_CARD) : NULL;

  return card ? mw_step_card_get_step (MW_STEP_CARD (card)) : 0;
}

/* The handle takes the focus only to hear Escape; the keyboard has the menu beside it. */
static gboolean
grab (GtkWidget *handle, double x, double y)
{
  Aim *aim = g_object_get_data (G_OBJECT (handle), AIM_KEY);

  aim->start_y = y;
  gtk_widget_set_focusable (handle, TRUE);
  return gtk_widget_grab_focus (handle);
}

static void
focus_changed (GtkWidget *handle)
{
  if (!gtk_widget_is_focus (handle))
    gtk_widget_set_focusable (handle, FALSE);
}

/* The arrow follows the card at the pointer's height. Its own card stands for the usual way. */
static void
move (GtkWidget *handle, double right, double down)
{
  const Aim *aim = g_object_get_data (G_OBJECT (handle), AIM_KEY);
  GtkWidget *list = gtk_widget_get_ancestor (handle, GTK_TYPE_LIST_BOX);
  double x, y;

  if ((right == 0 && down == 0)
      || !gtk_widget_translate_coordinates (handle, list, 0, aim->start_y + down, &x, &y))
    return;

  MwRowId from = get_step (handle);
  MwRowId to = get_step (gtk_widget_pick (list, x, y, GTK_PICK_DEFAULT));

  if (to)
    mw_workspace_set (aim->workspace, from, mw_schema_get_field (MW_ROW_STEP, "on_failure"),
                      mw_value_row (to == from ? 0 : to));
}

void
mw_failure_drag_attach (GtkWidget *handle, MwWorkspace *workspace)
{
  Aim *aim = g_new0 (Aim, 1);

  aim->workspace = workspace;
  g_object_set_data_full (G_OBJECT (handle), AIM_KEY, aim, g_free);
  gtk_widget_add_css_class (handle, MW_OUTLINE_HANDLE_CLASS);
  g_signal_connect (handle, "notify::has-focus", G_CALLBACK (focus_changed), NULL);
  mw_edit_drag_attach (handle, mw_workspace_get_document (workspace),
                       (MwEditDragFuncs){ grab, move });
}
