/* Rows in a designer's words, translated. */
#pragma once

#include "document/row.h"
#include "engine/library/choices.h"

/* One line for any row: its name if it has one, "Move to target" for a node, "Hunger is at least
 * 50" for a condition, "Distance to target" for a consideration, else "Waypoint 3". */
char *mw_row_dup_title (const MwRow *row);

/* Where a row is, for people: "Tasks › Eat › Hunger". `field` may be NULL, or is named last. */
char *mw_row_dup_place (const MwRow *row, const MwField *field);

/* The same in keys, for messages about files: "tasks/Eat/considerations.2.variable". Positions
 * count from 1. Works on drafts. `key` may be NULL. */
char *mw_row_dup_path (const MwRow *row, const char *key);

/* What an input measures: "Hunger", "Target’s Health", "Time since Eat". `argument` is the name
 * of its variable, stat, task, noun, handler, or noise or else sense; it may be NULL. */
char *mw_input_dup_title (MwInputKind input, const char *argument, MwOf of);

/* The unit of any input but a variable, which has its own. */
MwUnit mw_input_get_unit (MwInputKind input);

/* The title of a `count`: "Enemies within 10 m". `noun` may be NULL. */
char *mw_count_dup_title (MwFactionRelation relation, const char *noun, double range,
                          gboolean known, MwOf of);
/* The title of `odds`: "Enemy-to-ally ratio within 10 m". */
char *mw_odds_dup_title (double range, gboolean known);

/* Whether it reads only 0 or 1. */
gboolean mw_input_is_yes_or_no (MwInputKind input);
