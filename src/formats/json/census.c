#include "config.h"

#include "formats/json/census.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/schema.h"
#include "engine/library/bounds.h"
#include "formats/file.h"
#include "formats/json/parse.h"

#define MAX_DEPTH 256      /* deeper than the parser goes */
#define MAX_VALUES 6000000 /* more than a file of the largest size has, as it is saved */
#define LONGEST_KEY 40

/* A list this little past its limit is left to the document, which names its record. */
#define SLACK 1000

/* An open bracket. */
typedef struct Level {
  const MwRowType *type; /* of an object that is a row */
  const MwField *field; /* in an object, that of the latest key; of an array, the list that it is */
  gboolean is_array;
  guint n_commas;
} Level;

typedef struct Census {
  Level levels[MAX_DEPTH];
  guint depth;
  guint n_values, n_records, n_wall_points;
} Census;

static void
read_key (Level *level, const char *start, const char *end)
{
  char key[LONGEST_KEY] = { 0 };

  if (!level->type || end[1 + strspn (end + 1, " \t\r\n")] != ':')
    return;
  memcpy (key, start, MIN ((gsize) (end - start), sizeof key - 1));
  level->field = mw_row_type_find_field (level->type, key);
}

static void
open_bracket (Census *self, gboolean is_array)
{
  const Level *outer = &self->levels[self->depth];
  const MwField *field = outer->field;
  Level level = { .is_array = is_array };

  if (is_array && !outer->is_array && field && field->type == MW_FIELD_LIST)
    level.field = field;
  else if (!is_array && self->depth == 0)
    level.type = mw_schema_get_type (MW_ROW_PROJECT);
  else if (!is_array && field && !mw_field_has_value (field))
    level.type = mw_schema_get_type (field->kind);

  if (level.type && level.type->kind == MW_ROW_SCENE)
    self->n_wall_points = 0;
  self->n_records += level.type && level.type->role == MW_ROLE_RECORD;
  self->n_wall_points += level.type && field && field->owner->kind == MW_ROW_WALL;
  self->levels[++self->depth] = level;
}

/* What has passed its limit, or NULL. */
static const char *
find_excess (const Census *self, guint *out_limit)
{
  const Level *level = &self->levels[self->depth];

  if (self->n_records > (*out_limit = MW_MAX_RECORDS))
    return _ ("Records in a project");
  if (self->n_wall_points > (*out_limit = MW_MAX_WALL_POINTS) + SLACK)
    return _ ("Wall points in a scene");
  if (self->n_values > (*out_limit = MAX_VALUES))
    return _ ("Values in a file");
  if (level->is_array && level->field
      && level->n_commas > (*out_limit = level->field->limit) + SLACK)
    return _ (level->field->label);
  return NULL;
}

gboolean
mw_json_check_project_counts (const char *text, GError **error)
{
  Census census = { 0 };

  for (const char *c = text; *(c += strcspn (c, "\"{}[],")) && census.depth + 1 < MAX_DEPTH; c++) {
    guint limit;

    if (*c == '"') {
      const char *start = c + 1;

      c = mw_json_find_closing_quote (c);
      if (!*c)
        break;
      read_key (&census.levels[census.depth], start, c);
      continue;
    }
    if (*c == '}' || *c == ']') {
      census.depth -= census.depth > 0;
      continue;
    }
    if (*c == ',')
      census.levels[census.depth].n_commas++;
    else
      open_bracket (&census, *c == '[');
    census.n_values++;

    const char *excess = find_excess (&census, &limit);
    if (excess)
      return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("Line %u: %s: the limit is %u"),
                             mw_text_count_lines (text, c), excess, limit);
  }
  return TRUE;
}
