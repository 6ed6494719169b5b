/* A picture of one moment of a run. It is immutable, may cross threads, and can be drawn with
 * nothing else.
 *
 * Lengths are meters, angles degrees and times seconds. A `source` is the id of the document row
 * that something came from, or 0. Texts are never NULL unless a comment says so. */
#pragma once

#include "lab/events.h"
#include "lab/run.h"
#include "lab/social-why.h"
#include "lab/span.h"
#include "lab/unseen.h"
#include "lab/why.h"

/* How long speech and noises stay in frames, in seconds. */
#define MW_SPEECH_SECONDS 3.0
#define MW_NOISE_SECONDS 1.5

/* In a crowd, only this many agents and the selected one get cones, paths and attitudes. Those
 * whom the selected one has met get attitudes too. */
#define MW_DETAILED_AGENTS 64

/* Each from 0 to 1. Where the project gives no color, a frame has an automatic one. */
typedef struct MwColor {
  float red, green, blue;
} MwColor;

typedef struct MwBounds {
  float left, top, right, bottom;
} MwBounds;

typedef struct MwFrameWall {
  guint32 source;
  const MwVec3 *points;
  guint n_points;
  gboolean closed, blocks_sight, blocks_movement;
} MwFrameWall;

typedef struct MwFrameZone {
  guint32 source;
  const char *name;
  const MwVec3 *points;
  guint n_points;
  float visibility;
  const char *step_noise; /* NULL for none */
} MwFrameZone;

typedef struct MwFrameRoute {
  guint32 source;
  const char *name;
  MwColor color;
  MwRouteMode mode;
  const MwWaypoint *waypoints;
  guint n_waypoints;
} MwFrameRoute;

/* What world rules have made of an object or an agent. */
typedef struct MwFrameNature {
  const char *new_noun; /* NULL while it is what it was at first */
  MwColor new_color;
  bool is_burning, is_wet, is_floating, is_hidden;
} MwFrameNature;

typedef struct MwFrameWord {
  guint32 source;   /* its noun or verb */
  const char *text; /* as its tile has it */
  gboolean is_noun;
  MwColor color; /* of a noun */
} MwFrameWord;

typedef struct MwFrameBoard {
  guint32 source;
  const char *name; /* may be empty */
  MwVec3 position;
  const MwFrameWord *words;
  guint n_words;
  MwSentenceKind kind;
  MwBoardStatus status;
  const char *sentence, *verdict, *meaning; /* as in sentences.h */
  float ring_radius;                        /* infinite if it has no ring */
} MwFrameBoard;

typedef struct MwFrameObject {
  guint32 source;
  const char *name; /* may be empty */
  const char *noun;
  MwVec3 position;
  float radius;
  MwColor color;
  gboolean blocks_sight, blocks_movement;
  const char *details; /* translated: its owner and its variables; NULL if it has neither */
  gboolean has_use_point;
  MwVec3 use_point;
  MwFrameNature nature;
} MwFrameObject;

typedef struct MwFrameCone {
  guint32 source; /* the cone's record */
  float range, angle, offset;
  const MwVec3 *outline; /* a polygon, clipped as the engine sees */
  guint n_outline;
} MwFrameCone;

typedef struct MwFrameAgent {
  MwAgentId id;
  guint32 source; /* the scene's agent row, or its spawn cue */
  const char *name;
  MwVec3 position;
  float facing; /* 0 is +x and 90 is +y */
  float radius;
  MwColor color; /* its faction's */
  guint faction; /* its place among the factions, from 1; 0 for none */
  gboolean alive, social, steered;

  const char *label;    /* its task or strategy; NULL while it does nothing */
  guint32 label_source; /* that record */
  const char *target;   /* of that; may be NULL */
  guint32 step_source;  /* the step of its strategy that is next or under way, or 0 */

  float top_weight;
  guint severity, n_severities; /* 0 for none, 1 for the first */
  const char *severity_name;    /* NULL for none */

  const MwFrameCone *cones;
  guint n_cones;
  const MwVec3 *path; /* the corners still ahead of it */
  guint n_path;

  const char *speech; /* NULL unless it lives and spoke in the last MW_SPEECH_SECONDS */
  double speech_age;

  const MwSpan *spans; /* the newest, which lasts until the frame's `recorded_time`; may be NULL */

  gboolean is_wounded; /* a variable has gone part of the way to where it dies */
  float health;        /* what is then left of that way, from 0 to 1 */
  MwFrameNature nature;
} MwFrameAgent;

/* An agent's place at the target of a task that only so many may do to it. */
typedef struct MwFrameClaim {
  guint agent; /* its place in the frame's agents */
  MwVec3 target;
  float target_radius;
  guint seat, n_seats; /* its place among those at that target, from 0, and how many there may be */
} MwFrameClaim;

typedef struct MwFrameNoise {
  guint32 source; /* the noise's record */
  const char *name;
  MwVec3 position;
  float radius;
  guint32 step; /* on which it sounded */
  double age;   /* below MW_NOISE_SECONDS */
  gboolean alerts, has_maker;
} MwFrameNoise;

/* How one social agent feels about another that it knows. */
typedef struct MwFrameAttitude {
  guint from, to;    /* places in the frame's agents */
  int value, seemed; /* -100 to 100 */
} MwFrameAttitude;

typedef struct MwFrameSignal {
  const char *name; /* its source, else its noise, else its sense */
  const char *sense;
  MwVec3 position;
  float weight, age;
  gboolean in_sight, is_top;
} MwFrameSignal;

typedef struct MwFrameSeverity {
  const char *name;
  float from;
} MwFrameSeverity;

typedef struct MwFrameVariable {
  guint32 source;
  const char *name, *unit;
  float value, min, max;
  gboolean of_world;
} MwFrameVariable;

typedef struct MwFrameStrategy {
  const char *name; /* NULL if it has none */
  guint32 source;   /* 0 for a promise */
  const char *objective;
  guint step;     /* counted from 1 */
  int importance; /* 1 to 10 */
  guint n_steps;
  guint32 step_source; /* that step's row; 0 for a promise */
  const char *goal;    /* NULL for a promise */
  guint32 goal_source;
  const char *item; /* what it is after; may be NULL */
} MwFrameStrategy;

typedef struct MwFrameStat {
  MwStat stat;
  const char *name; /* translated */
  int value, seemed;
} MwFrameStat;

typedef struct MwFrameHolding {
  guint32 source; /* the item's record */
  const char *name;
  int amount;
} MwFrameHolding;

/* A promise, or something remembered. */
typedef struct MwFrameNote {
  const char *text; /* translated: "To attack Wat, importance 9", "Wat tried to attack Edda" */
  guint32 source;   /* its action, item or strategy */
} MwFrameNote;

/* What a social agent has beside its strategy. All zero for any other. */
typedef struct MwFrameSociety {
  MwSocialWhy *why;    /* NULL for the dead */
  const char *mindset; /* NULL if the project has none */
  guint32 mindset_source;
  const MwFrameStat *stats; /* in the order of MwStat */
  const MwFrameHolding *holdings;
  const MwFrameNote *promises; /* oldest first */
  const MwFrameNote *history;  /* newest first */
  guint n_stats, n_holdings, n_promises, n_history;
} MwFrameSociety;

/* The inside of the selected agent. */
typedef struct MwFrameMind {
  const MwFrameAgent *agent;
  MwWhy *why; /* scored against the library in force; NULL for the dead and in a `turns` scene */
  const char *alertness;        /* NULL while calm */
  const MwFrameSignal *signals; /* oldest first */
  guint n_signals;
  const MwFrameSeverity *severities; /* weakest first */
  guint n_severities;
  const MwFrameVariable *variables;
  guint n_variables;
  const MwNodeReport *nodes; /* the running task's tree, from top to bottom */
  guint n_nodes;
  MwFrameStrategy strategy; /* even while a task comes first */
  MwFrameSociety society;
  const MwUnseen *unseen; /* the nearest few whom it does not see */
  guint n_unseen;
} MwFrameMind;

typedef struct MwFrame {
  const char *scene;
  guint32 scene_source;
  gboolean takes_turns; /* a `turns` scene: there is no space, and a second is a round */
  guint64 seed;
  guint32 step_count; /* steps taken */
  guint tick_rate;
  double time;
  double
    recorded_time; /* how far the run has been, which is later than `time` after seeking back */
  double duration; /* the scene's */
  MwBounds bounds; /* of what the scene starts with, so it holds still while playing; never empty */

  const MwFrameWall *walls;
  const MwFrameRoute *routes;
  const MwFrameObject *objects;
  const MwFrameAgent *agents;
  const MwFrameNoise *noises;
  const MwFrameAttitude *attitudes;
  guint n_walls, n_routes, n_objects, n_agents, n_noises, n_attitudes;

  const MwFrameZone *zones;
  const MwFrameClaim *claims;
  guint n_zones, n_claims;
  const MwFrameBoard *boards;
  guint n_boards;
  const MwFrameVariable *clocks; /* the world's variables that wrap */
  guint n_clocks;

  const MwPlayedCue *cues; /* played by hand, and not in the scene */
  guint n_cues;

  const MwRunEvent *last_event; /* the newest up to `time`; may be NULL */
  const MwFrameMind *mind;      /* NULL if nobody is selected */
} MwFrame;

/* Pictures the run as it stands. `selected` is an agent's source, or 0 for nobody. */
MwFrame *mw_frame_new (MwRun *run, guint32 selected);
MwFrame *mw_frame_ref (MwFrame *self);
void mw_frame_unref (MwFrame *self);

/* The agent with this source, or NULL. */
const MwFrameAgent *mw_frame_find_agent (const MwFrame *self, guint32 source);
/* The same for a board. `self` may be NULL. */
const MwFrameBoard *mw_frame_find_board (const MwFrame *self, guint32 source);
/* Whether any agent is social. `self` may be NULL. */
gboolean mw_frame_has_society (const MwFrame *self);
/* How a node of the selected agent's running tree stands; idle for any other row. */
MwNodeStatus mw_frame_get_node_status (const MwFrame *self, guint32 source);
/* Whether any agent's strategy is at this step. */
gboolean mw_frame_is_step_running (const MwFrame *self, guint32 source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFrame, mw_frame_unref)
