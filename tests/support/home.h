/* A small project for tests of zones, owners and the fields that are seldom used.
 *
 * In the Yard, 30 by 20 meters, Ann owns the Cot, but is too near to sleep in it. The Nook is a
 * zone in one corner. */
#pragma once

#define MW_TEST_HOME                                                                               \
  "{'variables': [{'name': 'Plain'}, {'name': 'Hour', 'wraps': true},"                             \
  "               {'name': 'Noted', 'notes': 'Hi'}],"                                              \
  " 'nouns': [{'name': 'Bed', 'use_at': {'x': 2}}],"                                               \
  " 'tasks': [{'name': 'Sleep', 'target': 'object',"                                               \
  "            'conditions': [{'input': 'distance', 'low': 90}]}],"                                \
  " 'brains': [{'name': 'Folk', 'tasks': ['Sleep']}],"                                             \
  " 'characters': [{'name': 'Folk', 'brain': 'Folk'}],"                                            \
  " 'scenes': [{'name': 'Yard',"                                                                   \
  "   'walls': [{'closed': true, 'points': [{}, {'x': 30}, {'x': 30, 'y': 20}, {'y': 20}]}],"      \
  "   'zones': [{'name': 'Nook', 'points': [{'x': 20}, {'x': 30}, {'x': 30, 'y': 8}]}],"           \
  "   'agents': [{'name': 'Ann', 'character': 'Folk', 'x': 4, 'y': 4}],"                           \
  "   'objects': [{'name': 'Cot', 'noun': 'Bed', 'x': 10, 'y': 10, 'owner': 'Ann'}]}]}"
