/* How much a project may hold. Input past one of these is refused. */
#pragma once

#define MW_MAX_FILE_SIZE 67108864 /* bytes, 64 MiB */
#define MW_MAX_RECORDS 100000     /* in all tables together */
#define MW_MAX_AGENTS 100000      /* in a scene */
#define MW_MAX_WALL_POINTS 200000 /* in a scene */
#define MW_MAX_BRAIN_TASKS 1024
#define MW_MAX_CONSIDERATIONS 64 /* in a task */
#define MW_MAX_CURVE_KEYS 256
#define MW_MAX_BOARDS 1024   /* in a scene */
#define MW_MAX_WORDS 16      /* on a board */
#define MW_MAX_STEPS 255     /* in a strategy */
#define MW_MAX_ROWS 200000   /* in any other list */
#define MW_MAX_NESTING 32    /* tree nodes within tree nodes */
#define MW_MAX_NAME 200      /* characters */
#define MW_MAX_METERS 100000 /* from the origin */
#define MW_MAX_SEEDS 100000  /* to try an expectation on */
#define MW_MAX_SECONDS 1e6
#define MW_MAX_NUMBER 1e9 /* where a number has no natural range */
