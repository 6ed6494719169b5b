/* A popover to pick from: choices in groups, each with its help, under a search entry.
 *
 * Signals:
 *   fill ()                         it is opening, empty: add the choices now
 *   picked (int code, guint row)    as given to mw_catalog_add()
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_CATALOG (mw_catalog_get_type ())
G_DECLARE_FINAL_TYPE (MwCatalog, mw_catalog, MW, CATALOG, GtkPopover)

/* The choices added next go under this title. */
void mw_catalog_start_group (MwCatalog *self, const char *title);
/* `help` may be NULL. */
void mw_catalog_add (MwCatalog *self, const char *title, const char *help, int code, MwRowId row);
/* Marks the choice just added as the one in force. */
void mw_catalog_tick_last (MwCatalog *self);

/* Puts a widget between the search entry and the choices. */
void mw_catalog_set_extra (MwCatalog *self, GtkWidget *widget);

G_END_DECLS
