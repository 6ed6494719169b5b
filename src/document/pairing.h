/* Which rows of two versions of a project are the same row. Only for src/document.
 *
 * Records go by key, other named rows by name, and the rest by content and order, as the lines of a
 * text do. A pairing lasts until either document changes. */
#pragma once

#include "document/document.h"

typedef struct MwPairing MwPairing;

MwPairing *mw_pairing_new (MwDocument *before, MwDocument *after);
void mw_pairing_free (MwPairing *self);

MwDocument *mw_pairing_get_later (const MwPairing *self);
/* The row's other version, in either direction; NULL if it was added or removed. */
const MwRow *mw_pairing_get_other (const MwPairing *self, const MwRow *row);

/* Whether it has another place among its neighbors. Of rows that changed places, as few as
 * possible count as moved. */
gboolean mw_pairing_has_moved (const MwPairing *self, const MwRow *after);
/* Whether the value differs. A reference to something that was renamed or removed does not. */
gboolean mw_pairing_value_differs (const MwPairing *self, const MwRow *before,
                                   const MwField *field);
/* Whether anything within a paired row differs. */
gboolean mw_pairing_row_differs (const MwPairing *self, const MwRow *before);

/* Digests of a row with all that it holds, and of one field. References count by the names that
 * their targets had before, so pairings with the same earlier version agree. */
guint64 mw_pairing_digest_row (const MwPairing *self, const MwRow *row);
guint64 mw_pairing_digest_field (const MwPairing *self, const MwRow *row, const MwField *field);

/* Of the fields that either row has set, its name aside, the share on which they agree. */
double mw_pairing_weigh_likeness (const MwPairing *pairing, const MwRow *before,
                                  const MwRow *after);

/* Rows that wait for an equal, by their digest. Popping gives the earliest, or NULL. */
GHashTable *mw_digest_queues_new (void);
void mw_digest_queues_push (GHashTable *queues, guint64 digest, const MwRow *row);
const MwRow *mw_digest_queues_pop (GHashTable *queues, guint64 digest);

/* The field that says what such a row is about, as a starting value is about a variable; or NULL.
 */
const MwField *mw_pairing_get_subject (const MwRowType *type);

/* For pairing-lists.c */
void mw_pairing_join (MwPairing *self, const MwRow *before, const MwRow *after);
void mw_pairing_mark_moved (MwPairing *self, const MwRow *after);
void mw_pairing_pair_lists (MwPairing *self, const MwRow *before, const MwRow *after,
                            const MwField *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPairing, mw_pairing_free)
