/* How rows are stored. Only for src/document. */
#pragma once

#include "document/row.h"

typedef struct MwChildRows {
  GPtrArray *rows;     /* owned; NULL until the first */
  GHashTable *by_name; /* folded name → the first row with it; built when first needed */
} MwChildRows;

typedef union MwSlot {
  MwValue value; /* owned; empty stands for the default */
  MwRow *part;
  MwChildRows list;
} MwSlot;

struct MwRow {
  const MwRowType *type;
  MwRow *owner;
  const MwField *owner_field;
  const GPtrArray *registry; /* its document's rows by id; NULL in a draft */
  GPtrArray *extras;         /* key, JSON, key, JSON…; NULL if none */
  GHashTable *uses;          /* the fields that point at it, as in uses.c; NULL if none */
  guint64 revision;          /* of a record: the document's, when anything in it last changed */
  MwRowId id;
  guint position;
  gboolean has_provisional_key; /* a record that was never saved */
  MwSlot slots[];               /* one for each field */
};

/* The row with this id in the same document, or NULL. */
const MwRow *mw_row_lookup (const MwRow *row, MwRowId id);

/* Whether the value's kind suits the field. */
gboolean mw_field_accepts (const MwField *field, MwValue value);
/* Turns an empty text into no value, where the field is optional. */
MwValue mw_field_normalize (const MwField *field, MwValue value);

/* Swaps the stored value with `value`, both owned. */
void mw_row_exchange (MwRow *row, const MwField *field, MwValue *value);
void mw_row_attach (MwRow *owner, const MwField *list, guint position, MwRow *child);
void mw_row_detach (MwRow *child);
/* A copy of its `extras`. */
GPtrArray *mw_row_dup_extras (const MwRow *row);
/* Sets an unknown key, or with `json` NULL removes it. */
void mw_row_replace_extra (MwRow *row, const char *key, const char *json);

/* The `name` field of a kind whose rows differ in name within a list; else NULL. */
const MwField *mw_row_type_get_unique_name (const MwRowType *type);
/* The same for all names that differ only in case or in how their accents are encoded. */
char *mw_name_fold (const char *name);
gboolean mw_row_has_repeated_names (const MwRow *row, const MwField *list);

/* A free name for a copy of a row that is in a list. */
char *mw_row_dup_name_for_copy (const MwRow *row);

/* Whether the row meets terms in the language of MwField.when. */
gboolean mw_row_passes (const MwRow *row, const char *when);
/* Sets numbers, texts and choices from terms such as "x=0 y=0". Returns what follows a comma. */
const char *mw_row_fill (MwRow *draft, const char *terms);
/* Appends a list's `fallback_rows`. */
void mw_row_append_default_rows (MwRow *draft, const MwField *list);
