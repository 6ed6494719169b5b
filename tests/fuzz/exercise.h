/* What the readers share: projects to start from, and putting to use whatever was read. */
#pragma once

#include "document/document.h"
#include "engine/mindwright.h"

/* The contents of a file under tests. */
GBytes *mw_fuzz_read_fixture (const char *path);

/* The small projects of tests/cases, then the examples. They last for ever, so edit them only
 * within a step that is then cancelled. */
const GPtrArray *mw_fuzz_get_projects (void);
#define MW_FUZZ_N_SMALL_PROJECTS 4

/* The pack that the preview would play. */
GBytes *mw_fuzz_compile (MwDocument *document);
/* NULL if the pack is refused. */
MwLibrary *mw_fuzz_load (GBytes *pack);
/* NULL if the scene cannot be played. */
MwWorld *mw_fuzz_create_world (const MwLibrary *library, MwSceneId scene);

/* Takes some steps, and checks that the world can then be saved and restored. */
void mw_fuzz_exercise_world (MwWorld *world);
void mw_fuzz_exercise_library (const MwLibrary *library);
/* Also checks that what it saves opens again as the same. */
void mw_fuzz_exercise_document (MwDocument *document);

GBytes *mw_fuzz_save (const MwWorld *world);
