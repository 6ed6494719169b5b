/* A scene for benchmarks: Night Watch's guards, by the thousand. */
#pragma once

#include <glib.h>

/* The text of Night Watch with one scene, Barracks, in place of its own. Each room is 10 m square,
 * with four doors and a pillar, and has two guards who patrol through it and the next. There is an
 * intruder for every 50 guards, and a stone is thrown each second for two minutes. */
char *mw_test_dup_barracks (guint n_guards);
