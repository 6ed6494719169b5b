/* The field descriptions of engine/library/tables, as data to loop over.
 *
 * Everything here is static and may be read from any thread. Labels and help are untranslated:
 * pass them through _().
 */
#pragma once

#include <glib.h>

#include "engine/library/row-kinds.h"

typedef struct MwRowType MwRowType;

typedef enum MwFieldType {
  MW_FIELD_REAL,
  MW_FIELD_INTEGER,
  MW_FIELD_LEVEL, /* a number, or the name of a severity */
  MW_FIELD_BOOLEAN,
  MW_FIELD_TEXT,
  MW_FIELD_COLOR, /* text of the form #rrggbb */
  MW_FIELD_CHOICE,
  MW_FIELD_REFERENCE,  /* to a record of the table of `kind` */
  MW_FIELD_SCENE_NAME, /* to a row of the same scene, in the lists named by `among` */
  MW_FIELD_STEP,       /* to a step of the same strategy */
  MW_FIELD_PART,       /* one row of `kind`, always there */
  MW_FIELD_LIST,       /* rows of `kind` */
} MwFieldType;

typedef enum MwFieldFlags {
  MW_FIELD_COLUMN = 1 << 0,         /* worth a column in a table */
  MW_FIELD_RARE = 1 << 1,           /* a form folds it away */
  MW_FIELD_REQUIRED = 1 << 2,       /* empty is an error, where the field applies */
  MW_FIELD_MULTILINE = 1 << 3,      /* text that may hold line ends */
  MW_FIELD_HIDDEN = 1 << 4,         /* in files, never in the window */
  MW_FIELD_ALWAYS_WRITTEN = 1 << 5, /* says what its row is, so text has it even at its default */
  MW_FIELD_NAME = 1 << 6,           /* at most MW_MAX_NAME characters */
  MW_FIELD_BARE = 1 << 7,           /* a list whose rows text writes as their first field alone */
  MW_FIELD_COLUMN_IF_SET = 1 << 8,  /* gets a column once a row has it, as it changes the others */
} MwFieldFlags;

typedef enum MwUnit {
  MW_UNIT_NONE,
  MW_UNIT_METERS,
  MW_UNIT_SECONDS,
  MW_UNIT_DEGREES,
  MW_UNIT_PER_SECOND,
  MW_UNIT_METERS_PER_SECOND,
  MW_UNIT_DEGREES_PER_SECOND,
  MW_UNIT_PERCENT,
  MW_UNIT_FACTOR,
  MW_UNIT_OF_INPUT,    /* whatever the row's input measures */
  MW_UNIT_OF_VARIABLE, /* the unit of the row's variable */
} MwUnit;

/* One answer to a choice. A set of them ends with a NULL key; the position is the enum value. */
typedef struct MwOption {
  const char *key;
  const char *label;
  const char *help; /* may be NULL */
} MwOption;

/* The enums of choices.def (MwNodeKind, MwInputKind and so on) come with engine/library/choices.h.
 */

typedef struct MwField {
  const char *key;
  const char *label;
  const char *help;
  const char *section; /* a form starts a group with this title here; may be NULL */
  const char *empty;   /* what an empty value means, such as "Any"; may be NULL */
  MwFieldType type;
  MwFieldFlags flags;
  MwUnit unit;
  guint tag;         /* its number in a pack; 0 if packs leave it out */
  gboolean optional; /* may be empty, and is by default */
  guint index;       /* in owner->fields */
  double min, max;   /* outside these a number is an error */
  guint limit;       /* the most rows in a list */
  MwRowKind kind;    /* what a reference points at, or a part or list holds */
  const MwOption *options;

  /* The default; read it with mw_row_get_default(). */
  double fallback;           /* a number, a boolean, or an option's position */
  const char *fallback_text; /* of a text */
  const char *fallback_by;   /* exceptions by another field's choice: "node look_around=3" */
  const char *fallback_rows; /* of a list: "x=0 y=0, x=1 y=1" */

  /* When it applies; ask mw_row_applies(). Terms apart by spaces must all hold: "key" is set or
   * true, "!key" is not, "key=a|b" and "key!=a|b" test a choice. NULL is always. */
  const char *when;
  const char *required_when; /* in the same terms: where it is as if MW_FIELD_REQUIRED */
  const char *among;         /* a scene name's lists, apart by spaces */
  const char *suggestions;   /* usual values of a text, apart by spaces */
  const char *suffixes;      /* of a text that names a file, apart by spaces; else NULL */

  const MwRowType *owner;
} MwField;

typedef enum MwRowRole {
  MW_ROLE_RECORD, /* a row of a table, with a unique name */
  MW_ROLE_ITEM,   /* a row of any other list */
  MW_ROLE_PART,   /* a sub-record, or the project */
  MW_ROLE_GROUP,  /* fields that other kinds hold inline; there are no rows of it */
} MwRowRole;

struct MwRowType {
  const char *key;   /* "task" */
  const char *label; /* "Task" */
  const char *help;
  MwRowKind kind;
  MwRowRole role;
  const MwField *fields; /* inline groups are already spelled out */
  guint n_fields;
};

const MwRowType *mw_schema_get_type (MwRowKind kind);

/* The field, or NULL. */
const MwField *mw_row_type_find_field (const MwRowType *type, const char *key);

/* A field that is known to exist. */
const MwField *mw_schema_get_field (MwRowKind kind, const char *key);

/* The project's list of records of `kind`, or NULL if those are not records. */
const MwField *mw_schema_get_table (MwRowKind kind);

/* Whether the field has a value, as opposed to rows. */
static inline gboolean
mw_field_has_value (const MwField *field)
{
  return field->type != MW_FIELD_PART && field->type != MW_FIELD_LIST;
}

/* Whether its value can be a row: a reference, a scene name or a step. */
static inline gboolean
mw_field_refers (const MwField *field)
{
  return field->type == MW_FIELD_REFERENCE || field->type == MW_FIELD_SCENE_NAME
         || field->type == MW_FIELD_STEP;
}

/* The position of a choice's option, or -1. */
int mw_field_find_option (const MwField *field, const char *key);
