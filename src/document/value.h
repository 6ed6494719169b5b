/* The value of one field. It is passed by value, and its text is borrowed. */
#pragma once

#include <glib.h>

/* Names a row for as long as its document is open, through moves, renames and undo. 0 is none. */
typedef guint32 MwRowId;

typedef enum MwValueKind {
  MW_VALUE_EMPTY, /* an unset optional field; set on any other, it means "back to the default" */
  MW_VALUE_BOOLEAN,
  MW_VALUE_NUMBER, /* also a step's number, from 1, while no step has it */
  MW_VALUE_TEXT,   /* also a choice's key, and a reference's name while nothing has it */
  MW_VALUE_ROW,    /* what a reference, a scene name or a step points at */
} MwValueKind;

typedef struct MwValue {
  MwValueKind kind;
  union {
    gboolean boolean;
    double number;
    const char *text;
    MwRowId row;
  };
} MwValue;

static inline MwValue
mw_value_empty (void)
{
  return (MwValue){ .kind = MW_VALUE_EMPTY };
}

static inline MwValue
mw_value_boolean (gboolean boolean)
{
  return (MwValue){ .kind = MW_VALUE_BOOLEAN, .boolean = boolean != FALSE };
}

static inline MwValue
mw_value_number (double number)
{
  /* Adding 0 turns -0 into 0, which SQLite would not keep apart. */
  return (MwValue){ .kind = MW_VALUE_NUMBER, .number = number + 0.0 };
}

static inline MwValue
mw_value_text (const char *text)
{
  return text ? (MwValue){ .kind = MW_VALUE_TEXT, .text = text } : mw_value_empty ();
}

static inline MwValue
mw_value_row (MwRowId row)
{
  return row ? (MwValue){ .kind = MW_VALUE_ROW, .row = row } : mw_value_empty ();
}

gboolean mw_value_equal (MwValue a, MwValue b);

/* A value that owns its text is made by these two, and ended by mw_value_clear(). */
MwValue mw_value_copy (MwValue value);
MwValue mw_value_take_text (char *text);
void mw_value_clear (MwValue *value);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwValue, mw_value_clear)

/* The shortest text that reads back as exactly `number`, in any locale. Returns `buffer`. */
const char *mw_number_to_text (double number, char buffer[static G_ASCII_DTOSTR_BUF_SIZE]);
