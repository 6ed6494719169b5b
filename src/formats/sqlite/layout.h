/* The tables and columns of a project's database, worked out from the schema.
 *
 * The project is the one row of `project`. Each list is a table named by its path, such as `tasks`
 * and `tasks.considerations.curve.keys`, whose rows have an `id`, a `position` and, unless the
 * project holds them, an `owner`. A list that holds its own kind stays in the same table, and its
 * rows have a `parent`. The fields of a part are dotted columns, such as `curve.slope`. Unknown
 * keys are a JSON object in `extras`. A field whose key is `owner` is the column `.owner`.
 */
#pragma once

#include "document/row.h"

#define MW_SQL_APPLICATION_ID 0x4d696e64 /* "Mind" */

#define MW_SQL_PROJECT "project"
#define MW_SQL_ID "id"
#define MW_SQL_OWNER "owner"
#define MW_SQL_PARENT "parent"
#define MW_SQL_POSITION "position"
#define MW_SQL_EXTRAS "extras"
#define MW_SQL_BOOLEAN "BOOLEAN" /* the type of a column whose 0 and 1 mean false and true */

typedef struct MwSqlTable MwSqlTable;

/* A column, or a list that is another table. */
typedef struct MwSqlMember {
  char *name;           /* dotted, from the table's row */
  GPtrArray *parts;     /* the fields that lead from that row to the one that has `field` */
  const MwField *field; /* NULL for the unknown keys */
  MwSqlTable *table;    /* of a list */
} MwSqlMember;

struct MwSqlTable {
  char *name;
  guint index; /* in the layout */
  MwRowKind kind;
  const MwField *list;    /* NULL for the project */
  const MwField *nesting; /* the list in which its rows hold one another, or NULL */
  gboolean has_owner;
  GArray *columns, *lists; /* of MwSqlMember */
};

/* Every MwSqlTable, the project first and each before those that it owns. */
GPtrArray *mw_sql_layout_new (void);

/* The row that has the member's field: `row` or one of its parts. */
const MwRow *mw_sql_member_get_holder (const MwSqlMember *member, const MwRow *row);
