/* Rows: the project, its records, the rows of their lists, and sub-records, all alike.
 *
 * A row in a document is const, and changes only through the edits of document.h. Hold its id,
 * not the pointer, across edits. A draft is a row that is in no document yet: readers and
 * importers build drafts freely, with references as names, and then hand them over.
 *
 * Functions that take a `key` are shorthand for code that knows its kind of row. A key that the
 * row lacks is a programming error.
 */
#pragma once

#include "document/schema.h"
#include "document/value.h"

typedef struct MwRow MwRow;

/* --- What and where --- */

const MwRowType *mw_row_get_type (const MwRow *row);
MwRowKind mw_row_get_kind (const MwRow *row);
/* 0 for a draft, and for NULL. */
MwRowId mw_row_get_id (const MwRow *row);
/* The row that holds this one, and the list or part through which it does. NULL at the top. */
const MwRow *mw_row_get_owner (const MwRow *row);
const MwField *mw_row_get_owner_field (const MwRow *row);
/* From 0, in its list. */
guint mw_row_get_position (const MwRow *row);
/* The nearest row of `kind`, or the nearest record, going up from `row` itself; or NULL. */
const MwRow *mw_row_get_ancestor (const MwRow *row, MwRowKind kind);
const MwRow *mw_row_get_record (const MwRow *row);
/* Whether `row` is `ancestor` or lies somewhere inside it. */
gboolean mw_row_is_within (const MwRow *row, const MwRow *ancestor);

/* --- Values --- */

const MwField *mw_row_get_field (const MwRow *row, const char *key);

/* The value, or the default if it has none. Text lasts until the field next changes. */
MwValue mw_row_get (const MwRow *row, const MwField *field);
MwValue mw_row_get_default (const MwRow *row, const MwField *field);
/* As files hold it: a reference is a name, a step is a number, and a key is always there. */
MwValue mw_row_get_portable (const MwRow *row, const MwField *field);
/* Of any field. A part is at its default if all its fields are, a list if it has its default
 * rows, and a key if it equals the name. */
gboolean mw_row_is_default (const MwRow *row, const MwField *field);
/* Whether the field means anything, given the others. One that does not is kept and ignored. */
gboolean mw_row_applies (const MwRow *row, const MwField *field);
/* Whether it is an error to leave the field empty, if it applies. */
gboolean mw_row_requires (const MwRow *row, const MwField *field);

/* Whether it is neither empty nor an empty text. */
gboolean mw_row_has (const MwRow *row, const char *key);
/* 0 if empty. */
double mw_row_get_number (const MwRow *row, const char *key);
gboolean mw_row_get_boolean (const MwRow *row, const char *key);
/* A text, a choice's key or a reference's name; "" if empty. */
const char *mw_row_get_text (const MwRow *row, const char *key);
/* A choice's enum value; -1 if it is empty or unknown. */
int mw_row_get_choice (const MwRow *row, const char *key);
/* What a reference, scene name or step points at; NULL if nothing. */
const MwRow *mw_row_get_target (const MwRow *row, const char *key);
/* "" if its kind has no name. */
const char *mw_row_get_name (const MwRow *row);
/* TRUE if its kind cannot be disabled. */
gboolean mw_row_is_enabled (const MwRow *row);

/* --- Lists and parts --- */

/* The rows of a list. A part counts as a list of one, and any other field as one of none. */
guint mw_row_count (const MwRow *row, const MwField *field);
const MwRow *mw_row_at (const MwRow *row, const MwField *field, guint position);

guint mw_row_get_n_children (const MwRow *row, const char *key);
const MwRow *mw_row_get_child (const MwRow *row, const char *key, guint position);
const MwRow *mw_row_get_part (const MwRow *row, const char *key);
/* The first row of a list with this name, ignoring case; or NULL. */
const MwRow *mw_row_find_child (const MwRow *row, const char *key, const char *name);
/* `wanted` if no row of the list has that name, else "wanted 2", "wanted 3" and so on. */
char *mw_row_dup_free_name (const MwRow *row, const MwField *list, const char *wanted);
/* "name 2", cut so that it is still a legal name. */
char *mw_name_with_number (const char *name, guint number);
/* Whether two rows of one list could not both have these names. */
gboolean mw_names_match (const char *a, const char *b);

/* Calls `visit` on `row` and then on everything inside it, in order. */
typedef void (*MwRowVisitor) (const MwRow *row, gpointer user_data);
void mw_row_walk (const MwRow *row, MwRowVisitor visit, gpointer user_data);

/* --- Unknown keys, which a file held and gets back, in their order --- */

guint mw_row_get_n_extras (const MwRow *row);
const char *mw_row_get_extra_key (const MwRow *row, guint position);
/* The value, as JSON text. */
const char *mw_row_get_extra_json (const MwRow *row, guint position);
/* The same by key; NULL if the row has none such. */
const char *mw_row_find_extra (const MwRow *row, const char *key);

/* --- Drafts --- */

/* Every field is at its default, so a curve already has two keys and a brain three severities. */
MwRow *mw_row_new (MwRowKind kind);
/* A draft that is a deep copy of any row, with references spelled out. */
MwRow *mw_row_copy (const MwRow *row);
/* Only for a draft that nothing owns. */
void mw_row_free (MwRow *draft);

/* The value's kind must suit the field. Text is copied. */
void mw_row_set (MwRow *draft, const MwField *field, MwValue value);
void mw_row_set_number (MwRow *draft, const char *key, double number);
void mw_row_set_boolean (MwRow *draft, const char *key, gboolean boolean);
/* A text, a choice's key or a reference's name. */
void mw_row_set_text (MwRow *draft, const char *key, const char *text);
void mw_row_add_extra (MwRow *draft, const char *key, const char *json);

MwRow *mw_row_edit_part (MwRow *draft, const char *key);
/* Adds a new row to the end of a list, and returns it, borrowed. */
MwRow *mw_row_append_new (MwRow *draft, const char *key);
/* Takes `child`. */
void mw_row_append (MwRow *draft, const char *key, MwRow *child);
void mw_row_clear_list (MwRow *draft, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRow, mw_row_free)
