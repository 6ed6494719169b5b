/* The project being edited: its rows, the edits that change them, and unlimited undo.
 *
 * Signals:
 *   changed (const MwChange *)  after each single change, whether from an edit, an undo or a redo.
 *                               One edit may make many. A handler must not edit.
 * Read-only properties: can-undo, can-redo, modified.
 *
 * A document belongs to one thread.
 */
#pragma once

#include <glib-object.h>

#include "document/row.h"

G_BEGIN_DECLS

#define MW_DOCUMENT_ERROR (mw_document_error_quark ())
GQuark mw_document_error_quark (void);

typedef enum MwDocumentError {
  MW_DOCUMENT_ERROR_VALUE,    /* the field cannot hold it */
  MW_DOCUMENT_ERROR_NAME,     /* a record's name is empty or taken */
  MW_DOCUMENT_ERROR_LIMIT,    /* one of engine/library/bounds.h would be passed */
  MW_DOCUMENT_ERROR_PLACE,    /* the row is gone, or cannot go there */
  MW_DOCUMENT_ERROR_PROBLEMS, /* the project has errors */
} MwDocumentError;

typedef enum MwChangeKind {
  MW_CHANGE_SET,      /* `field` of `owner` has another value; `row` is `owner` too */
  MW_CHANGE_INSERTED, /* `row` is now at `position` in the list `field` of `owner` */
  MW_CHANGE_REMOVED,  /* `row` was there. A move is a removal and then an insertion */
  MW_CHANGE_EXTRAS,   /* `owner` has other unknown keys; `row` is `owner` too, and `field` NULL */
} MwChangeKind;

typedef struct MwChange {
  MwChangeKind kind;
  MwRowId row;
  MwRowId owner;
  const MwField *field;
  guint position;
  MwRowId record; /* the record that is or holds `row`; 0 for the project and its settings */
} MwChange;

#define MW_TYPE_DOCUMENT (mw_document_get_type ())
G_DECLARE_FINAL_TYPE (MwDocument, mw_document, MW, DOCUMENT, GObject)

/* A project with no records. See also starter.h. */
MwDocument *mw_document_new (void);

/* Takes a draft of MW_ROW_PROJECT, even on failure, and binds its references. Fails, naming the
 * place, if it passes a limit or holds a number that is not finite or text that is not UTF-8. */
MwDocument *mw_document_new_from_draft (MwRow *project, GError **error);

/* --- Reading --- */

const MwRow *mw_document_get_project (MwDocument *self);
/* NULL if that row is not in the project now. */
const MwRow *mw_document_get_row (MwDocument *self, MwRowId id);
guint mw_document_get_n_records (MwDocument *self, MwRowKind kind);
const MwRow *mw_document_get_record (MwDocument *self, MwRowKind kind, guint position);
/* By name, ignoring case; or NULL. */
const MwRow *mw_document_find_record (MwDocument *self, MwRowKind kind, const char *name);
/* Grows with every change. */
guint64 mw_document_get_revision (MwDocument *self);

/* --- Edits. Each is one undo step, and a refused one changes nothing. --- */

/* A value out of range is taken, and shows as a problem. A name or a step's number is bound to
 * its row. Setting what is already there is no edit. */
gboolean mw_document_set (MwDocument *self, MwRowId row, const MwField *field, MwValue value,
                          GError **error);
gboolean mw_document_set_number (MwDocument *self, MwRowId row, const char *key, double number,
                                 GError **error);
gboolean mw_document_set_boolean (MwDocument *self, MwRowId row, const char *key, gboolean boolean,
                                  GError **error);
gboolean mw_document_set_text (MwDocument *self, MwRowId row, const char *key, const char *text,
                               GError **error);
/* Puts any field, even a list or a part, back to its default. */
gboolean mw_document_reset (MwDocument *self, MwRowId row, const MwField *field, GError **error);

#define MW_AT_END G_MAXUINT

/* Takes `draft`, even on failure, and returns its id, or 0. A name that is taken gets a number
 * after it, and a record with none is named after its kind. */
MwRowId mw_document_insert (MwDocument *self, MwRowId owner, const MwField *list, guint position,
                            MwRow *draft, GError **error);
/* Inserts drafts at the end of one of a scene's lists, all or none, in much less time than one by
 * one. Leaves `drafts` empty unless it fails. */
gboolean mw_document_append_to_scene (MwDocument *self, MwRowId scene, const MwField *list,
                                      GPtrArray *drafts, GError **error);
/* Inserts at the end of the draft's table. */
MwRowId mw_document_add_record (MwDocument *self, MwRow *draft, GError **error);
/* Inserts a copy just after the row. */
MwRowId mw_document_duplicate (MwDocument *self, MwRowId row, GError **error);
/* References to the row keep its name, as problems. Does nothing if the row is gone. */
void mw_document_remove (MwDocument *self, MwRowId row);
/* Moves a row, keeping its id, within its list or to another of the same kind in the same record.
 * `position` is the row before which it lands, counted before the move, as a drop is. */
gboolean mw_document_move (MwDocument *self, MwRowId row, MwRowId owner, const MwField *list,
                           guint position, GError **error);

/* --- Undo --- */

/* The edits between a begin and its end are one step, however long it stays open, as a drag does.
 * These nest. Cancel ends it too, after taking back the edits since the matching begin. */
void mw_document_begin_step (MwDocument *self);
void mw_document_end_step (MwDocument *self);
void mw_document_cancel_step (MwDocument *self);
/* Ends the step if it `succeeded` and cancels it if not. Returns `succeeded`. */
gboolean mw_document_finish_step (MwDocument *self, gboolean succeeded);

gboolean mw_document_is_in_step (MwDocument *self);

/* Both are FALSE while a step is open. */
gboolean mw_document_can_undo (MwDocument *self);
gboolean mw_document_can_redo (MwDocument *self);
/* Each returns a row that it touched and that is still there, for the window to show; or 0. */
MwRowId mw_document_undo (MwDocument *self);
MwRowId mw_document_redo (MwDocument *self);
/* Whether it differs from what was last saved or opened. Undoing back to there clears it. */
gboolean mw_document_is_modified (MwDocument *self);
/* Call after a save. From here on the keys of new records no longer follow their names. */
void mw_document_mark_saved (MwDocument *self);
/* Says that no state that undo or redo can reach is the file's. */
void mw_document_mark_unsaved (MwDocument *self);

G_END_DECLS
