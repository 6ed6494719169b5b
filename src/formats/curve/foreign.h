/* A curve as a game engine has it, on any scale, and the way from there to a record. */
#pragma once

#include "document/document.h"
#include "engine/mindwright.h"
#include "formats/error.h"
#include "formats/import-report.h"

typedef struct MwForeignKey {
  double x, y;
  MwKeyMode mode;
  double arrive, leave; /* slopes, which only a cubic segment uses */
} MwForeignKey;

typedef struct MwForeignCurve {
  char *name;
  GArray *keys;         /* of MwForeignKey, in any order */
  gboolean is_weighted; /* it had tangents with weights, which a key here cannot hold */
  gboolean goes_on;     /* it repeated or went on beyond its ends */
} MwForeignCurve;

void mw_foreign_curve_free (MwForeignCurve *self);
/* Fails past the limit of keys, and for a number too large to scale. */
gboolean mw_foreign_curve_add_key (MwForeignCurve *self, MwForeignKey key, GError **error);

/* A draft for the Curves table. An axis with keys outside 0 to 1 is scaled to fit. Says in `report`
 * by how much, and what could not be kept. */
MwRow *mw_foreign_curve_to_draft (const MwForeignCurve *self, MwImportReport *report);

/* An empty array that owns its curves. */
GPtrArray *mw_foreign_curves_new (void);
/* Adds a curve and gives it, borrowed. Fails if no project could hold so many. */
MwForeignCurve *mw_foreign_curves_add (GPtrArray *curves, const char *name, GError **error);
/* Adds them as records in one undo step, or changes nothing. */
gboolean mw_foreign_curves_import (const GPtrArray *curves, MwDocument *document,
                                   MwImportReport *report, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwForeignCurve, mw_foreign_curve_free)
