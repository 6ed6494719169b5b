#include "config.h"

#include "lab/pack.h"

#include <glib/gi18n.h>

struct MwPack {
  MwLibrary *library;
  gsize size;
  MwGameModule *module;
};

G_DEFINE_QUARK (mw_lab_error, mw_lab_error)

gboolean
mw_lab_check (MwResult result, GError **error)
{
  if (result == MW_OK)
    return TRUE;
  g_set_error (error, MW_LAB_ERROR, MW_LAB_ERROR_ENGINE, _ ("The engine cannot go on: %s"),
               mw_result_get_message (result));
  return FALSE;
}

MwPack *
mw_pack_new (GBytes *bytes, GError **error)
{
  gsize size = 0;
  const void *data = g_bytes_get_data (bytes, &size);
  MwLibrary *library = NULL;
  if (!mw_lab_check (mw_library_load (data, size, NULL, &library), error))
    return NULL;

  MwPack *self = g_atomic_rc_box_new (MwPack);
  *self = (MwPack){ library, size, NULL };
  return self;
}

MwPack *
mw_pack_ref (MwPack *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
pack_clear (gpointer data)
{
  MwPack *self = data;
  mw_library_destroy (self->library);
  g_clear_pointer (&self->module, mw_game_module_unref);
}

void
mw_pack_unref (MwPack *self)
{
  g_atomic_rc_box_release_full (self, pack_clear);
}

void
mw_pack_set_module (MwPack *self, MwGameModule *module)
{
  self->module = module ? mw_game_module_ref (module) : NULL;
}

MwGameModule *
mw_pack_get_module (const MwPack *self)
{
  return self->module;
}

const MwLibrary *
mw_pack_get_library (const MwPack *self)
{
  return self->library;
}

gsize
mw_pack_get_size (const MwPack *self)
{
  return self->size;
}

MwSceneId
mw_pack_find_scene (const MwPack *self, guint32 source)
{
  for (MwSceneId scene = 1; scene <= mw_library_count (self->library, MW_RECORD_SCENE); scene++)
    if (mw_library_is_enabled (self->library, MW_RECORD_SCENE, scene)
        && (source == 0 || mw_library_get_source (self->library, MW_RECORD_SCENE, scene) == source))
      return scene;
  return 0;
}
