/* A small project for tests of the preview and the canvas, as mw_test_document_new() takes it.
 *
 * In the Yard, 30 by 20 meters, Ann patrols the Round until Tired is over 50 and she rests. Bo has
 * no route, and the Statue no brain. A stone falls at 0.5 s. The Court takes turns. */
#pragma once

#define MW_TEST_YARD                                                                               \
  "{'variables': [{'name': 'Tired', 'initial': 10}],"                                              \
  " 'noises': [{'name': 'Stone', 'radius': 8}],"                                                   \
  " 'cones': [{'name': 'Eyes', 'range': 6, 'angle': 60}],"                                         \
  " 'nouns': [{'name': 'Crate'}, {'name': 'Barrel'}],"                                             \
  " 'factions': [{'name': 'Watch', 'color': '#2060ff'}],"                                          \
  " 'tasks': [{'name': 'Patrol', 'weight': 0.5,"                                                   \
  "            'tree': [{'node': 'repeat', 'children': [{'node': 'next_waypoint'}]}]},"            \
  "           {'name': 'Rest', 'tree': [{'node': 'wait', 'seconds': 1000}],"                       \
  "            'considerations': [{'input': 'variable', 'variable': 'Tired', 'to': 100}]}],"       \
  " 'brains': [{'name': 'Sentry', 'tasks': ['Patrol', 'Rest'], 'cones': ['Eyes'], 'decay': 0}],"   \
  " 'characters': [{'name': 'Stone figure', 'faction': 'Watch'},"                                  \
  "                {'name': 'Guard', 'brain': 'Sentry', 'faction': 'Watch'},"                      \
  "                {'name': 'Judge', 'social': true}],"                                            \
  " 'scenes': [{'name': 'Yard', 'duration': 2,"                                                    \
  "   'walls': [{'closed': true, 'points': [{}, {'x': 30}, {'x': 30, 'y': 20}, {'y': 20}]},"       \
  "             {'points': [{'x': 20, 'y': 2}, {'x': 20, 'y': 8}]}],"                              \
  "   'routes': [{'name': 'Round', 'waypoints': [{'x': 12, 'y': 4}, {'x': 12, 'y': 10},"           \
  "                                              {'x': 4, 'y': 10}]}],"                            \
  "   'agents': [{'name': 'Statue', 'character': 'Stone figure', 'x': 26, 'y': 16},"               \
  "              {'name': 'Ann', 'character': 'Guard', 'x': 4, 'y': 4,"                            \
  "               'patrols': [{'route': 'Round'}]},"                                               \
  "              {'name': 'Bo', 'character': 'Guard', 'x': 17, 'y': 5}],"                          \
  "   'objects': [{'name': 'Box', 'noun': 'Crate', 'x': 6, 'y': 16}],"                             \
  "   'cues': [{'time': 0.5, 'cue': 'noise', 'noise': 'Stone', 'x': 5, 'y': 7}]},"                 \
  "  {'name': 'Court', 'mode': 'turns',"                                                           \
  "   'agents': [{'name': 'Cy', 'character': 'Judge', 'attitudes': [{'to': 'Di', 'value': -90}]}," \
  "              {'name': 'Di', 'character': 'Judge', 'attitudes': [{'to': 'Cy', 'value': "        \
  "80}]}]}]}"
