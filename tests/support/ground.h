/* Spaces to test in, with a plain list of their obstacles for brute force to check against. */
#pragma once

#include "engine/space/crowd.h"
#include "support/play.h"

#define SOLID (MW_BLOCKS_SIGHT | MW_BLOCKS_MOVEMENT)

typedef struct Ground {
  MwTestMemory memory;
  MwSpace *space;
  MwPathfinder *finder;
  MwCrowd *crowd;
  GArray *obstacles; /* of MwObstacle */
  GArray *members;   /* of the crowd, as guint */
} Ground;

Ground *ground_new (void);
void ground_free (Ground *ground);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Ground, ground_free)

MwObstacleId ground_add (Ground *ground, MwObstacle obstacle);
MwObstacleId ground_add_wall (Ground *ground, float x0, float y0, float x1, float y1);

/* Walls in the one-meter tiles marked '#', in rows that each end with a newline. */
void ground_add_tiles (Ground *ground, const char *rows);

/* Walls at all angles, and some circles, in a square of that size about the origin. */
void ground_scatter (Ground *ground, MwRandom *random, guint count, float size);

MwVec2 random_place (MwRandom *random, float size);

/* The distance to the nearest thing that blocks movement. */
float ground_clearance (const Ground *ground, MwVec2 place);

/* Fails the test unless a disc keeps clear of everything all along the line. */
void ground_assert_clear (const Ground *ground, MwVec2 from, MwVec2 to, float radius);
