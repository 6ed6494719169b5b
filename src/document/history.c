/* Undo and redo. An edit holds the state that its row does not have at the moment, so doing,
 * undoing and redoing it are all the same swap. */
#include "document/document-private.h"

#define NEVER G_MAXUINT

/* How far back in a step to look for an earlier edit of the same number. Enough for any drag, and
 * keeps a paste of many rows linear. */
#define MERGE_REACH 256

typedef enum EditKind {
  EDIT_VALUE,
  EDIT_PLACE,
  EDIT_EXTRAS,
} EditKind;

typedef struct Edit {
  MwRow *row;           /* owned by the one edit whose swap last took it out of the project */
  const MwField *field; /* NULL unless the edit is of a value */
  EditKind kind;
  gboolean holds_row;
  union {
    MwValue other_value;
    MwPlace other_place;
    GPtrArray *other_extras;
  };
} Edit;

struct MwHistory {
  GPtrArray *steps; /* each a GArray of Edit */
  guint n_done;     /* the steps after these can be redone */
  guint saved_at;   /* n_done when the project was as its file is, or NEVER */
  GArray *open;     /* the edits of the step being made */
  GArray *marks;    /* open->len at each begin that has not ended */
};

static void
edit_swap (Edit *edit, MwDocument *document)
{
  switch (edit->kind) {
  case EDIT_VALUE:
    mw_document_exchange_value (document, edit->row, edit->field, &edit->other_value);
    break;
  case EDIT_PLACE:
    edit->holds_row = edit->other_place.owner == NULL;
    mw_document_exchange_place (document, edit->row, &edit->other_place);
    break;
  case EDIT_EXTRAS:
    mw_document_exchange_extras (document, edit->row, &edit->other_extras);
    break;
  }
}

static void
edit_clear (gpointer data)
{
  Edit *edit = data;

  if (edit->kind == EDIT_VALUE)
    mw_value_clear (&edit->other_value);
  else if (edit->kind == EDIT_EXTRAS)
    g_clear_pointer (&edit->other_extras, g_ptr_array_unref);
  else if (edit->holds_row)
    mw_row_free (edit->row);
}

static GArray *
step_new (void)
{
  GArray *step = g_array_new (FALSE, FALSE, sizeof (Edit));

  g_array_set_clear_func (step, edit_clear);
  return step;
}

static Edit *
step_get (GArray *step, guint position)
{
  return &g_array_index (step, Edit, position);
}

MwHistory *
mw_history_new (void)
{
  MwHistory *history = g_new0 (MwHistory, 1);

  history->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  history->open = step_new ();
  history->marks = g_array_new (FALSE, FALSE, sizeof (guint));
  return history;
}

void
mw_history_free (MwHistory *history)
{
  g_ptr_array_unref (history->steps);
  g_array_unref (history->open);
  g_array_unref (history->marks);
  g_free (history);
}

static void
visit_step (GArray *step, MwHistoryVisitor visit, gpointer user_data)
{
  for (guint i = 0; i < step->len; i++) {
    Edit *edit = step_get (step, i);

    if (edit->field || edit->holds_row)
      visit (edit->row, edit->field, &edit->other_value, user_data);
  }
}

void
mw_history_visit (MwHistory *history, MwHistoryVisitor visit, gpointer user_data)
{
  for (guint i = 0; i < history->steps->len; i++)
    visit_step (history->steps->pdata[i], visit, user_data);
  visit_step (history->open, visit, user_data);
}

static void
record (MwDocument *self, Edit edit)
{
  g_assert (self->history->marks->len > 0);

  edit_swap (&edit, self);
  g_array_append_val (self->history->open, edit);
}

void
mw_document_record_value (MwDocument *self, const MwRow *row, const MwField *field, MwValue value)
{
  record (self, (Edit){ .row = (MwRow *) row,
                        .field = field,
                        .kind = EDIT_VALUE,
                        .other_value = mw_value_copy (value) });
}

void
mw_document_record_place (MwDocument *self, const MwRow *row, MwPlace place)
{
  record (self, (Edit){ .row = (MwRow *) row, .kind = EDIT_PLACE, .other_place = place });
}

void
mw_document_record_extras (MwDocument *self, const MwRow *row, const MwRow *model)
{
  GPtrArray *extras = mw_row_dup_extras (model);

  record (self, (Edit){ .row = (MwRow *) row, .kind = EDIT_EXTRAS, .other_extras = extras });
}

static gboolean
edits_a_number (const Edit *edit)
{
  return edit->field && edit->field->type == MW_FIELD_REAL;
}

/* A drag sets the same numbers hundreds of times, and only the first of each need be kept. */
static void
merge_last_edit (GArray *open, guint since)
{
  if (open->len <= since || !edits_a_number (step_get (open, open->len - 1)))
    return;

  guint last = open->len - 1;
  const Edit *edit = step_get (open, last);

  for (guint i = last; i-- > since && last - i <= MERGE_REACH;) {
    if (step_get (open, i)->row == edit->row && step_get (open, i)->field == edit->field) {
      g_array_remove_index (open, last);
      return;
    }
  }
}

/* Whether the step has no edits, or is a drag that ended where it began. */
static gboolean
step_changes_nothing (GArray *step)
{
  for (guint i = 0; i < step->len; i++) {
    const Edit *edit = step_get (step, i);

    if (!edits_a_number (edit))
      return FALSE;

    MwValue before = edit->other_value.kind == MW_VALUE_EMPTY
                       ? mw_row_get_default (edit->row, edit->field)
                       : edit->other_value;

    if (!mw_value_equal (before, mw_row_get (edit->row, edit->field)))
      return FALSE;
  }
  return TRUE;
}

static void
commit_step (MwHistory *history)
{
  if (step_changes_nothing (history->open)) {
    g_array_set_size (history->open, 0);
    return;
  }

  if (history->saved_at > history->n_done)
    history->saved_at = NEVER;
  g_ptr_array_set_size (history->steps, (int) history->n_done);
  g_ptr_array_add (history->steps, history->open);
  history->n_done++;
  history->open = step_new ();
}

static guint
get_last_mark (const MwHistory *history)
{
  return g_array_index (history->marks, guint, history->marks->len - 1);
}

void
mw_document_begin_step (MwDocument *self)
{
  g_array_append_val (self->history->marks, self->history->open->len);
}

void
mw_document_end_step (MwDocument *self)
{
  MwHistory *history = self->history;

  g_return_if_fail (history->marks->len > 0);

  g_array_set_size (history->marks, history->marks->len - 1);
  if (history->marks->len > 0) {
    merge_last_edit (history->open, get_last_mark (history));
  } else {
    commit_step (history);
    mw_document_notify_history (self);
  }
}

void
mw_document_cancel_step (MwDocument *self)
{
  MwHistory *history = self->history;

  g_return_if_fail (history->marks->len > 0);

  while (history->open->len > get_last_mark (history)) {
    edit_swap (step_get (history->open, history->open->len - 1), self);
    g_array_remove_index (history->open, history->open->len - 1);
  }
  mw_document_end_step (self);
}

gboolean
mw_document_finish_step (MwDocument *self, gboolean succeeded)
{
  if (succeeded)
    mw_document_end_step (self);
  else
    mw_document_cancel_step (self);
  return succeeded;
}

gboolean
mw_document_is_in_step (MwDocument *self)
{
  return self->history->marks->len > 0;
}

gboolean
mw_document_can_undo (MwDocument *self)
{
  return self->history->marks->len == 0 && self->history->n_done > 0;
}

gboolean
mw_document_can_redo (MwDocument *self)
{
  return self->history->marks->len == 0 && self->history->n_done < self->history->steps->len;
}

/* The row to show for a step: the one that was added or moved, the owner of the one that went,
 * or else the first that changed. */
static MwRowId
find_touched_row (MwDocument *self, GArray *step)
{
  MwRowId changed = 0;

  for (guint i = 0; i < step->len; i++) {
    const Edit *edit = step_get (step, i);
    const MwRow *row = edit->holds_row ? edit->other_place.owner : edit->row;

    if (!mw_document_get_row (self, row->id))
      continue;
    if (edit->kind == EDIT_PLACE)
      return row->id;
    if (!changed)
      changed = row->id;
  }
  return changed;
}

MwRowId
mw_document_undo (MwDocument *self)
{
  if (!mw_document_can_undo (self))
    return 0;

  GArray *step = self->history->steps->pdata[--self->history->n_done];

  for (guint i = step->len; i-- > 0;)
    edit_swap (step_get (step, i), self);
  mw_document_notify_history (self);
  return find_touched_row (self, step);
}

MwRowId
mw_document_redo (MwDocument *self)
{
  if (!mw_document_can_redo (self))
    return 0;

  GArray *step = self->history->steps->pdata[self->history->n_done++];

  for (guint i = 0; i < step->len; i++)
    edit_swap (step_get (step, i), self);
  mw_document_notify_history (self);
  return find_touched_row (self, step);
}

gboolean
mw_document_is_modified (MwDocument *self)
{
  return self->history->n_done != self->history->saved_at || self->history->open->len > 0;
}

void
mw_document_mark_saved (MwDocument *self)
{
  for (guint id = 0; id < self->registry->len; id++) {
    MwRow *row = self->registry->pdata[id];

    if (row)
      row->has_provisional_key = FALSE;
  }

  /* In the middle of a drag the file has a state that no undo can reach. */
  self->history->saved_at = self->history->open->len == 0 ? self->history->n_done : NEVER;
  mw_document_notify_history (self);
}

void
mw_document_mark_unsaved (MwDocument *self)
{
  self->history->saved_at = NEVER;
  mw_document_notify_history (self);
}
