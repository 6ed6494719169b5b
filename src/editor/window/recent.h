/* The projects that were opened or saved lately, in the desktop's list of recent files. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void mw_recent_add (GFile *file);

/* Up to `limit` GFiles that still exist, the latest first. */
GPtrArray *mw_recent_list (guint limit);

/* The folder that holds a file, for people: "~/Games/Manor". */
char *mw_file_dup_folder_name (GFile *file);

G_END_DECLS
