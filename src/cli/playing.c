#include "config.h"

#include "cli/playing.h"

#include <glib/gi18n.h>

/* A command seldom looks back, so it needs few snapshots. */
#define BUDGET ((gsize) 16 << 20)

static gboolean
parse_seed (const char *text, gint64 *out_seed, GError **error)
{
  if (!text || g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, out_seed, NULL))
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--seed must be a whole number from 0 up, not “%s”."), text);
  return FALSE;
}

MwPack *
mw_cli_prepare_pack (MwDocument *document, const char *module_path, GError **error)
{
  if (!mw_cli_refuse_errors (document, error))
    return NULL;

  g_autoptr (MwPack) pack = mw_cli_compile (document, error);
  g_autoptr (MwGameModule) module =
    pack && module_path ? mw_game_module_open (module_path, error) : NULL;
  if (!pack || (module_path && !module))
    return NULL;
  mw_pack_set_module (pack, module);
  return g_steal_pointer (&pack);
}

MwRun *
mw_cli_start_run (MwDocument *document, const MwRow *scene, const char *seed,
                  const char *module_path, GError **error)
{
  gint64 seed_number = MW_SCENE_SEED;
  g_autoptr (MwPack) pack = parse_seed (seed, &seed_number, error)
                              ? mw_cli_prepare_pack (document, module_path, error)
                              : NULL;
  if (!pack)
    return NULL;

  MwRun *run =
    mw_run_new (pack, mw_pack_find_scene (pack, mw_row_get_id (scene)), seed_number, error);
  if (run)
    mw_run_set_budget (run, BUDGET);
  return run;
}
