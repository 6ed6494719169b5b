/* A list of things said about rows, such as problems. Activating one goes to its row. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

/* How a kind of notice looks. It must outlast the list. */
typedef struct MwNoticeKind {
  const char *icon_name, *css_class;
  const char *label; /* for the icon; marked with N_() */
} MwNoticeKind;

typedef struct MwNotice {
  const MwNoticeKind *kind;
  MwRowId row;
  const MwField *field; /* may be NULL */
  const char *text;
  const char *place; /* NULL for that of the row and field */
} MwNotice;

#define MW_TYPE_NOTICE_LIST (mw_notice_list_get_type ())
G_DECLARE_FINAL_TYPE (MwNoticeList, mw_notice_list, MW, NOTICE_LIST, AdwBin)

/* `name` is its accessible name. */
MwNoticeList *mw_notice_list_new (MwWorkspace *workspace, const char *name);
/* Copies the MwNotices in place of those that it had. */
void mw_notice_list_set (MwNoticeList *self, const GArray *notices);

G_END_DECLS
