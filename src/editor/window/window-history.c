/* Undo and Redo, which go to what they changed and name it. */
#include "config.h"

#include "editor/window/window-private.h"

#include <glib/gi18n.h>

#include "document/wording.h"
#include "editor/canvas/canvas.h"

typedef MwRowId (*Travel) (MwDocument *document);

/* What one step of the history changed. */
typedef struct Trail {
  MwChange first;
  guint n_changes;
  const MwField *table;  /* the last that gained or lost a record */
  gboolean spans_tables; /* it is not the only one */
  gboolean one_field;    /* all its changes are to the first one's field */
  gboolean on_canvas;    /* one of them is to a cone, or adds to or takes from a scene */
} Trail;

static void
note_change (Trail *trail, const MwChange *change)
{
  if (trail->n_changes++ == 0)
    trail->first = *change;
  if (change->kind == MW_CHANGE_EXTRAS)
    return;
  if (change->kind != MW_CHANGE_SET && change->row == change->record) {
    trail->spans_tables |= trail->table && trail->table != change->field;
    trail->table = change->field;
  }
  trail->one_field &= change->owner == trail->first.owner && change->field == trail->first.field;
  trail->on_canvas |=
    change->kind == MW_CHANGE_SET
      ? change->field->owner->kind == MW_ROW_CONE
      : change->field->kind == MW_ROW_CONE || change->field->owner->kind == MW_ROW_SCENE;
}

/* Keys and what stands in a scene are shown in their pictures, rather than as numbers. */
static gboolean
is_drawn (const MwRow *row)
{
  const MwRow *scene = mw_row_get_ancestor (row, MW_ROW_SCENE);

  return mw_row_get_ancestor (row, MW_ROW_KEY) || (scene && scene != row);
}

/* Goes to what changed, and returns its place in words; NULL if nothing is left to show. */
static char *
show_change (MwWindow *self, MwRowId touched, const Trail *trail)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, touched);
  const MwField *field = NULL;

  if (!row)
    row = mw_workspace_get_row (self->workspace, trail->first.owner);
  if (!row)
    return NULL;

  /* The project has no page of its own, so the field must tell which of its tables is meant. */
  if (mw_row_get_id (row) == trail->first.owner && (trail->one_field || !mw_row_get_owner (row)))
    field = trail->first.field;
  else if (!mw_row_get_owner (row))
    field = trail->table;

  /* Records that went from several tables, as a trial's do, are missed on no one page. */
  if (!mw_row_get_owner (row) && trail->spans_tables)
    return g_strdup (_ ("changes to several tables"));

  /* The canvas edits records too, and shows them better than their tables do. */
  if (trail->on_canvas && mw_project_view_shows_canvas (self->view)
      && !mw_row_get_ancestor (row, MW_ROW_SCENE))
    return mw_row_dup_place (row, field);

  mw_workspace_reveal (self->workspace, mw_row_get_id (row), is_drawn (row) ? NULL : field);
  return mw_row_dup_place (row, field);
}

static char *
travel_and_show (MwWindow *self, Travel travel)
{
  MwDocument *document = mw_window_get_document (self);
  Trail trail = { .one_field = TRUE };
  gulong handler;
  MwRowId touched;

  /* Half-typed text becomes the latest edit, so that Undo takes back just that. */
  mw_window_commit_typing (self);

  handler = g_signal_connect_swapped (document, "changed", G_CALLBACK (note_change), &trail);
  touched = travel (document);
  g_signal_handler_disconnect (document, handler);

  return trail.n_changes > 0 ? show_change (self, touched, &trail) : NULL;
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *focus = gtk_root_get_focus (self);

  if (MW_IS_CANVAS (focus) && mw_canvas_take_back (MW_CANVAS (focus)))
    return;

  g_autofree char *place = travel_and_show (self, mw_document_undo);
  g_autofree char *news = place ? g_strdup_printf (_ ("Undone: %s"), place) : NULL;

  if (news)
    mw_window_say (self, news);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *place = travel_and_show (self, mw_document_redo);
  g_autofree char *news = place ? g_strdup_printf (_ ("Redone: %s"), place) : NULL;

  if (news)
    mw_window_say (self, news);
}

void
mw_window_add_history_actions (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "undo", .activate = on_undo },
    { .name = "redo", .activate = on_redo },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
