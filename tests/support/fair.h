/* A project for the handlers in module.c. Without them, Ann only rests. */
#pragma once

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
