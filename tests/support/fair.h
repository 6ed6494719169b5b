/* A project for the handlers in module.c. Without them, Ann only rests. */
#pragma once

#include "document/document.h"

#define MW_TEST_FAIR                                                                               \
  "{'name': 'Fair', 'tasks': [{'name': 'Rest', 'weight': 0.1, 'tree': [{'node': 'wait'}]},"        \
  "   {'name': 'Juggle', 'considerations': [{'input': 'host', 'handler': 'whim'}],"                \
  "    'tree': [{'node': 'host', 'handler': 'juggle'}]},"                                          \
  "   {'name': 'Pose', 'tree': [{'node': 'host', 'handler': 'hold'},"                              \
  "                             {'node': 'host', 'handler': 'bow', 'preview_seconds': 2}]}],"      \
  " 'brains': [{'name': 'Juggler', 'tasks': ['Rest', 'Juggle']},"                                  \
  "            {'name': 'Statue', 'tasks': ['Pose']}],"                                            \
  " 'characters': [{'name': 'Juggler', 'brain': 'Juggler'}, {'name': 'Statue', 'brain': "          \
  "'Statue'}],"                                                                                    \
  " 'scenes': [{'name': 'Square', 'agents': [{'name': 'Ann', 'character': 'Juggler'},"             \
  "                                          {'name': 'Bo', 'character': 'Statue', 'x': 3}]}]}"

/* Where the build has put that module. */
#define MW_TEST_MODULE g_test_get_filename (G_TEST_BUILT, "support", "test-module.so", NULL)

/* Adds an expectation that holds only with the module. */
static inline void
mw_test_expect_juggling (MwDocument *fair)
{
  MwRow *draft = mw_row_new (MW_ROW_EXPECTATION);

  mw_row_set_text (draft, "scene",
                   mw_row_get_name (mw_document_get_record (fair, MW_ROW_SCENE, 0)));
  mw_row_set_text (draft, "task", "Juggle");
  mw_document_add_record (fair, draft, NULL);
}
