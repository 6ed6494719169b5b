/* The editor that suits a kind of record: the form, unless the kind has one of its own. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_RECORD_EDITOR (mw_record_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwRecordEditor, mw_record_editor, MW, RECORD_EDITOR, AdwBin)

/* `kind` may also be MW_ROW_PROJECT, for its name and settings. */
GtkWidget *mw_record_editor_new (MwWorkspace *workspace, MwRowKind kind);

/* Shows a widget where the name of the record would be. */
void mw_record_editor_replace_title (MwRecordEditor *self, GtkWidget *widget);

/* 0 is none. */
void mw_record_editor_set_row (MwRecordEditor *self, MwRowId row);

/* Goes to `field`, which may be NULL, of the record or of a row inside it. */
void mw_record_editor_reveal (MwRecordEditor *self, const MwRow *row, const MwField *field);

G_END_DECLS
