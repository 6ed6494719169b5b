/* What the commands that play a scene share. */
#pragma once

#include "cli/command.h"
#include "lab/run.h"

/* The pack of a project, which must have no errors, with the module of --module or with NULL none.
 */
MwPack *mw_cli_prepare_pack (MwDocument *document, const char *module_path, GError **error);

/* A run of a scene of the project, which must have no errors. `seed` is the text of --seed, or NULL
 * for the scene's own, and `module_path` that of --module, or NULL. */
MwRun *mw_cli_start_run (MwDocument *document, const MwRow *scene, const char *seed,
                         const char *module_path, GError **error);

#define MW_MODULE_OPTION(path)                                                                     \
  {                                                                                                \
    "module", 0, 0, G_OPTION_ARG_FILENAME, (path),                                                 \
      N_ ("Load the game’s handlers from this module"), N_ ("FILE")                                \
  }
