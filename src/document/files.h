/* The files that a project names, such as sounds. A name is relative to the project's folder. */
#pragma once

#include "document/document.h"

/* Says where the project was read from. `folder` is an absolute path. */
void mw_document_set_folder (MwDocument *self, const char *folder);
/* NULL until the project has been in a file. */
const char *mw_document_get_folder (MwDocument *self);
/* Changes the folder, and every name that leads to a file so that it still does, even in what undo
 * would bring back. This is no edit. `folder` may be NULL. */
void mw_document_move_to_folder (MwDocument *self, const char *folder);

/* The absolute path of the file with this name; NULL if there is no such file. */
char *mw_document_locate_file (MwDocument *self, const char *name);
/* What the project calls the file at an absolute path. */
char *mw_document_name_file (MwDocument *self, const char *path);
