/* A loaded library that runs, frames and threads share. It never changes. */
#pragma once

#include <glib.h>

#include "lab/game-module.h"

#define MW_LAB_ERROR (mw_lab_error_quark ())
GQuark mw_lab_error_quark (void);

typedef enum MwLabError {
  MW_LAB_ERROR_ENGINE,    /* the engine refused */
  MW_LAB_ERROR_NO_SCENE,  /* the scene is missing or disabled */
  MW_LAB_ERROR_CANCELLED, /* another thread asked to stop */
  MW_LAB_ERROR_MODULE,    /* a file holds no handlers of a game */
  MW_LAB_ERROR_FULL,      /* a rehearsal can remember no more */
} MwLabError;

/* TRUE for MW_OK. Any other result becomes an error. */
gboolean mw_lab_check (MwResult result, GError **error);

typedef struct MwPack MwPack;

MwPack *mw_pack_new (GBytes *bytes, GError **error);
MwPack *mw_pack_ref (MwPack *self);
void mw_pack_unref (MwPack *self);

/* Has all that is played from it use a game's handlers. Call it once, before the pack is shared. */
void mw_pack_set_module (MwPack *self, MwGameModule *module);
/* NULL for none. */
MwGameModule *mw_pack_get_module (const MwPack *self);

const MwLibrary *mw_pack_get_library (const MwPack *self);
/* The length of the bytes that it was loaded from. */
gsize mw_pack_get_size (const MwPack *self);

/* The enabled scene with this source row id, or with 0 the first enabled one. 0 if there is none.
 */
MwSceneId mw_pack_find_scene (const MwPack *self, guint32 source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPack, mw_pack_unref)
