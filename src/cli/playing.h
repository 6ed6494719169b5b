/* What the commands that play a scene share. */
#pragma once

#include "cli/command.h"
#include "lab/run.h"

/* A run of a scene of the project, which must have no errors. `seed` is the text of --seed, or NULL
 * for the scene's own. */
MwRun *mw_cli_start_run (MwDocument *document, const MwRow *scene, const char *seed,
                         GError **error);
