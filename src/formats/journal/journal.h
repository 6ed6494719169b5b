/* Keeps a document's unsaved edits on disk, each as soon as it is finished, so that they outlive a
 * crash. A journal has a file only while its document is modified.
 *
 * Signals:
 *   failed (const char *message)  it cannot write, and rests until it is next restarted
 */
#pragma once

#include <gio/gio.h>

#include "document/document.h"

G_BEGIN_DECLS

#define MW_TYPE_JOURNAL (mw_journal_get_type ())
G_DECLARE_FINAL_TYPE (MwJournal, mw_journal, MW, JOURNAL, GObject)

/* Where the editor keeps them: under the user's state folder. */
char *mw_journal_dup_default_folder (void);

/* It begins with the first restart. Its file goes when it does. */
MwJournal *mw_journal_new (MwDocument *document, const char *folder);

/* Says that the project was last read from or written to `file`, which held `saved`. For a project
 * that was never saved, `file` is NULL and `saved` is how it began. */
void mw_journal_restart (MwJournal *self, GFile *file, GBytes *saved);

/* Whether every finished edit so far is on disk. */
gboolean mw_journal_is_whole (MwJournal *self);

/* --- What a crash left --- */

typedef struct MwRecovery {
  char *name;      /* the project's; may be empty */
  GFile *file;     /* NULL if it was never saved */
  GDateTime *time; /* of the last edit */
  GError *damage;  /* after loading: why the later edits are missing, or NULL if none is */
  /*< private >*/
  char *path;
  struct sqlite3 *database;
} MwRecovery;

/* The MwRecoveries in the folder that no running editor holds, the latest first. Each is held in
 * turn until it is freed. */
GPtrArray *mw_recovery_list (const char *folder);
void mw_recovery_free (MwRecovery *self);

/* The project after its last finished edit; each edit can be undone. Of a damaged journal it has
 * the edits before the damage, and fails if there are none. `out_saved` is as it was for
 * mw_journal_restart(). */
MwDocument *mw_recovery_load (MwRecovery *self, GBytes **out_saved, GError **error);
/* Deletes its file. */
void mw_recovery_discard (MwRecovery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRecovery, mw_recovery_free)

G_END_DECLS
