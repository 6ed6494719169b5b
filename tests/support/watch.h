/* A small project for asking why.
 *
 * Gus stands at the origin and faces along x, with a cone of 10 m and 90°. A wall at x = 4 runs
 * from y = 1 to 5, and Tess is behind it. His hunger rises from 20 by 10 a second. He would Eat
 * from the pot 9 m behind him, the more the hungrier and the nearer; until then he stays Idle. */
#pragma once

#include "support/rows.h"

#define MW_TEST_WATCH                                                                              \
  "{'variables': [{'name': 'Hunger', 'initial': 20, 'drift': 10}],"                                \
  " 'nouns': [{'name': 'Pot'}, {'name': 'Crate', 'blocks_sight': true}],"                          \
  " 'factions': [{'name': 'Watch'}], 'cones': [{'name': 'Eyes', 'range': 10, 'falloff': 1}],"      \
  " 'tasks': [{'name': 'Idle', 'weight': 0.305},"                                                  \
  "   {'name': 'Eat', 'target': 'object', 'target_noun': 'Pot', 'considerations': ["               \
  "     {'input': 'variable', 'variable': 'Hunger', 'to': 100},"                                   \
  "     {'input': 'distance', 'from': 20, 'to': 0}]}],"                                            \
  " 'brains': [{'name': 'Mind', 'tasks': ['Idle', 'Eat'], 'cones': ['Eyes'],"                      \
  "   'think_interval': 1, 'compensate': false}],"                                                 \
  " 'characters': [{'name': 'Guard', 'brain': 'Mind', 'faction': 'Watch'}, {'name': 'Thief'},"     \
  "   {'name': 'Cook', 'faction': 'Watch'}],"                                                      \
  " 'scenes': [{'name': 'Yard', 'duration': 4, 'tick_rate': 10,"                                   \
  "   'walls': [{'points': [{'x': 4, 'y': 1}, {'x': 4, 'y': 5}]}],"                                \
  "   'objects': [{'name': 'Pot', 'noun': 'Pot', 'x': -9},"                                        \
  "     {'name': 'Box', 'noun': 'Crate', 'x': 4, 'y': -2}],"                                       \
  "   'agents': [{'name': 'Gus', 'character': 'Guard'},"                                           \
  "     {'name': 'Tess', 'character': 'Thief', 'x': 8, 'y': 4}]}]}"

#define MW_TEST_GUS "scenes/Yard/agents/Gus"

static inline void
mw_test_place_tess (MwDocument *document, double x, double y)
{
  mw_test_set_number (document, "scenes/Yard/agents/Tess", "x", x);
  mw_test_set_number (document, "scenes/Yard/agents/Tess", "y", y);
}
