/* All that Go to Anything can find, and the order in which it lists the matches. */
#pragma once

#include <gtk/gtk.h>

#include "editor/navigate/journey.h"

G_BEGIN_DECLS

/* Of matches that are equally good, the earlier kind comes first. */
typedef enum MwDestinationKind {
  MW_DESTINATION_PAGE,
  MW_DESTINATION_RECORD,
  MW_DESTINATION_COMMAND,
  MW_DESTINATION_CONTENT, /* an agent or the like, inside a scene */
} MwDestinationKind;

typedef struct MwDestination {
  MwDestinationKind kind;
  char *title;
  char *detail;       /* where it is, and a command's shortcut; "" for neither */
  const MwPage *page; /* NULL for a command */
  MwRowId row;        /* 0 for a page or a command */
  char *action;       /* a command's, with its `target` or NULL */
  GVariant *target;
  GtkWidget *origin; /* that has the action; NULL for the window's own */
  guint recency;     /* greater for a place that was left later; 0 if it is not recent */
} MwDestination;

typedef struct MwDestinations MwDestinations;

MwDestinations *mw_destinations_new (void);
void mw_destinations_free (MwDestinations *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDestinations, mw_destinations_free)

/* The pages, the records, and what has a name in the scenes, as they are now. `recent` is as from
 * mw_journey_dup_recent(). */
void mw_destinations_add_project (MwDestinations *self, MwDocument *document, const GArray *recent);
/* `detail`, `origin` and `target` may be NULL. A command that is there already is left out. */
void mw_destinations_add_command (MwDestinations *self, const char *title, const char *detail,
                                  GtkWidget *origin, const char *action, GVariant *target);

/* The matches, the best first, as const MwDestination that last as long as `self`. With nothing
 * typed they are the recent places, the pages and the commands. */
GPtrArray *mw_destinations_search (MwDestinations *self, const char *typed);

G_END_DECLS
