/* What the files of the document share. Only for src/document. */
#pragma once

#include "document/document.h"
#include "document/references.h"
#include "document/row-private.h"

/* Where a row is; with no owner, nowhere. */
typedef struct MwPlace {
  MwRow *owner;
  const MwField *list;
  guint position;
} MwPlace;

typedef struct MwHistory MwHistory;

struct _MwDocument {
  GObject parent_instance;

  MwRow *project;
  GPtrArray *registry; /* id → row, or NULL while that row is out of the project */
  MwHistory *history;
  char *folder; /* see files.h */
  guint64 revision;
  guint64 table_revisions[MW_N_ROW_KINDS]; /* when a record of each kind last changed or went */
  GHashTable *unbound;    /* references that match nothing, as in uses.c; NULL if none */
  GHashTable *key_hashes; /* of every key that a record has ever had here */
};

/* --- document.c: the only changes there are. Each swaps, so each is its own inverse. --- */

void mw_document_exchange_value (MwDocument *self, MwRow *row, const MwField *field,
                                 MwValue *value);
void mw_document_exchange_place (MwDocument *self, MwRow *row, MwPlace *place);
void mw_document_exchange_extras (MwDocument *self, MwRow *row, GPtrArray **extras);
/* For a value that was changed in place, and means what it did. */
void mw_document_announce_value (MwDocument *self, MwRow *row, const MwField *field);
void mw_document_notify_history (MwDocument *self);

/* --- history.c: the same, recorded in the open step --- */

MwHistory *mw_history_new (void);
void mw_history_free (MwHistory *history);
/* Visits what undo and redo could bring back: each value, and each row with a NULL field. */
typedef void (*MwHistoryVisitor) (MwRow *row, const MwField *field, MwValue *value,
                                  gpointer user_data);
void mw_history_visit (MwHistory *history, MwHistoryVisitor visit, gpointer user_data);
void mw_document_record_value (MwDocument *self, const MwRow *row, const MwField *field,
                               MwValue value);
/* Takes `row` if it is a draft. */
void mw_document_record_place (MwDocument *self, const MwRow *row, MwPlace place);
/* Gives `row` the unknown keys that `model` has. */
void mw_document_record_extras (MwDocument *self, const MwRow *row, const MwRow *model);

/* --- uses.c --- */

/* Any field may be given, with its value in place. */
void mw_document_add_use (MwDocument *self, const MwRow *row, const MwField *field);
void mw_document_drop_use (MwDocument *self, const MwRow *row, const MwField *field);

/* The MwUses in `set`, which may be NULL, that pass the test, in the project's order. */
typedef gboolean (*MwUseTest) (const MwRow *row, const MwField *field, const MwRow *subject);
GArray *mw_document_list_uses (MwDocument *self, GHashTable *set, MwUseTest test,
                               const MwRow *subject);

/* --- references.c --- */

/* The row that a name or a step's number stands for; any other value is returned as it is. */
MwValue mw_row_bind_value (const MwRow *row, const MwField *field, MwValue value);
gboolean mw_row_can_point_at (const MwRow *row, const MwField *field, const MwRow *target);
/* The row within which references to `row` can be; NULL if there can be none. */
const MwRow *mw_row_get_scope (const MwRow *row);
/* These record edits. */
void mw_document_bind_within (MwDocument *self, const MwRow *scope);
void mw_document_bind_uses (MwDocument *self, const GArray *uses);
void mw_document_unbind_uses (MwDocument *self, const GArray *uses, const MwRow *row);
/* Unbinds the scene names that point at something that they no longer could. */
void mw_document_unbind_unfit (MwDocument *self, const MwRow *scene);
/* If `changed` is the scene that an expectation plays, points its scene names into that scene. */
void mw_document_follow_scene (MwDocument *self, const MwRow *row, const MwField *changed);
void mw_document_follow_rename (MwDocument *self, const MwRow *row, const char *old_name);

/* --- keys.c --- */

/* Gives every record of a project that was just read a key. */
void mw_project_settle_keys (MwRow *project);
/* A key that no other record of the table has, as near as can be to the record's name. */
char *mw_record_dup_free_key (const MwRow *project, const MwRow *record);
/* Together these spare a search of the whole table for each record that an import adds. */
void mw_document_note_key (MwDocument *self, const MwRow *record);
gboolean mw_document_may_have_key (MwDocument *self, const char *key);
gboolean mw_record_shares_key (const MwRow *record);

/* --- limits.c: whether a file could hold it and be opened again --- */

gboolean mw_check_value_limits (const MwField *field, MwValue value, GError **error);
/* Of a whole project; the message names the place. */
gboolean mw_check_project_limits (const MwRow *project, GError **error);
/* Of a draft or a moved row, were it in the list `list` of `owner`. */
gboolean mw_check_place_limits (const MwRow *row, const MwRow *owner, const MwField *list,
                                GError **error);
/* The same for adding all these drafts to one of a scene's lists. */
gboolean mw_check_scene_limits (const GPtrArray *drafts, const MwRow *scene, const MwField *list,
                                GError **error);
