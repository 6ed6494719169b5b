#include "config.h"

#include "formats/json/parse.h"

#include <glib/gi18n.h>
#include <json_visit.h>
#include <string.h>

#include "formats/file.h"
#include "formats/project-limits.h"

/* Room for the deepest tree allowed, at two levels a node, so that it is refused by its name. */
#define MAX_DEPTH 200
/* Room for the most tiles that a level may have. */
#define MAX_VALUES 18000000
/* Whole numbers this long may not fit json-c's 64 bits. */
#define LONG_INTEGER 19
#define SPACES " \t\r\n"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_tokener, json_tokener_free)

static gboolean
fail_at (const char *text, const char *place, const char *cause, GError **error)
{
  return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("Line %u: %s"),
                         mw_text_count_lines (text, place), cause);
}

const char *
mw_json_find_closing_quote (const char *c)
{
  for (c++; *c && *c != '"'; c++)
    if (c[0] == '\\' && c[1])
      c++;
  return c;
}

char *
mw_json_skimmer_dup_next_key (MwJsonSkimmer *self)
{
  for (const char *c = self->place; *(c += strcspn (c, "\"{}[]")); c++) {
    const char *start = c + 1;

    if (*c != '"') {
      self->depth += *c == '{' || *c == '[' ? 1 : -1;
      continue;
    }
    c = mw_json_find_closing_quote (c);
    if (!*c)
      break;

    const char *colon = c + 1 + strspn (c + 1, SPACES);

    if (self->depth == 1 && *colon == ':') {
      self->place = colon + 1 + strspn (colon + 1, SPACES);
      return g_strndup (start, c - start);
    }
  }
  return NULL;
}

/* Every value takes many times its own length in memory, so they are counted first. */
static gboolean
check_counts (const char *text, GError **error)
{
  gsize n_objects = 0, n_values = 0;

  for (const char *c = text; *c; c++) {
    if (*c == '"' && !*(c = mw_json_find_closing_quote (c)))
      break;
    n_objects += *c == '{';
    n_values += *c == ',';
  }
  if (n_values > MAX_VALUES)
    return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("A file is limited to %d values"),
                           MAX_VALUES);
  return mw_format_check_row_count (n_objects, error);
}

/* --- Syntax errors, in plainer words than json-c has --- */

static const char *
find_previous_token (const char *text, const char *place)
{
  while (place > text && g_ascii_isspace (*--place))
    ;
  return place;
}

/* The first text in quotes that runs over a line end before `place`, or NULL. */
static const char *
find_unclosed_quote (const char *text, const char *place)
{
  for (const char *c = strchr (text, '"'); c && c < place; c = strchr (c + 1, '"')) {
    const char *end = mw_json_find_closing_quote (c);
    if (memchr (c, '\n', end - c))
      return c;
    if (!*(c = end))
      break;
  }
  return NULL;
}

static const char *
describe_syntax_error (enum json_tokener_error code, const char *place, char previous)
{
  if (code == json_tokener_error_depth)
    return _ ("Brackets are nested too deeply; nodes are limited to a nesting of 32");
  if (code == json_tokener_error_parse_string)
    return _ ("JSON has no such escape; a backslash itself is written twice");
  if (*place == '\0')
    return _ ("The text ends too soon; it is cut off, or a closing bracket is missing");
  if (*place == '/' || *place == '#')
    return _ ("JSON has no comments; use a record’s “notes”");
  if (g_str_has_prefix (place, "<<<<<<<"))
    return _ ("A merge conflict has not been resolved");
  if (previous == ',' && strchr ("]}", *place))
    return _ ("There is a comma too many before the closing bracket");
  if (previous == ',' && g_ascii_isdigit (*place))
    return _ ("A key in quotes was expected; a number takes a decimal point, not a comma");
  if (code == json_tokener_error_parse_object_key_sep)
    return _ ("A colon is missing after the key");
  if (code == json_tokener_error_parse_object_key_name)
    return _ ("A key in straight double quotes was expected");
  if (code == json_tokener_error_parse_object_value_sep || code == json_tokener_error_parse_array)
    return _ ("A comma or a closing bracket is missing before this");
  if (code == json_tokener_error_parse_number)
    return _ ("This is not a number as JSON writes them");
  return _ ("This is not valid JSON; text goes in straight double quotes");
}

static void
fail_for_syntax (const char *text, const char *place, json_tokener *tokener, GError **error)
{
  const char *unclosed = find_unclosed_quote (text, place);

  if (unclosed)
    fail_at (text, unclosed, _ ("A closing quote is missing"), error);
  else
    fail_at (text, place,
             describe_syntax_error (json_tokener_get_error (tokener), place,
                                    *find_previous_token (text, place)),
             error);
}

/* --- A second look at text that json-c took, for what it drops or alters --- */

typedef struct Audit {
  const char *text;
  GPtrArray *keys;           /* for each open object, the set of its keys so far */
  GHashTable *long_integers; /* their digits, by their position among all integers */
  guint n_integers;
} Audit;

static gboolean
is_surrogate_escape (const char *c, const char *second_digits)
{
  return c[0] == '\\' && c[1] == 'u' && g_ascii_tolower (c[2]) == 'd'
         && strchr (second_digits, g_ascii_tolower (c[3]));
}

static gboolean
audit_escapes (const Audit *audit, const char *start, const char *end, GError **error)
{
  for (const char *c = start; c < end; c++) {
    if (*c != '\\')
      continue;
    if (strncmp (c, "\\u0000", 6) == 0)
      return fail_at (audit->text, c, _ ("Text cannot hold the character \\u0000"), error);
    if (is_surrogate_escape (c, "89ab") && is_surrogate_escape (c + 6, "cdef"))
      c += 6;
    else if (is_surrogate_escape (c, "89abcdef"))
      return fail_at (audit->text, c, _ ("A \\u escape is only half of a character"), error);
    c++;
  }
  return TRUE;
}

static char *
dup_key (const char *start, const char *end)
{
  if (!memchr (start, '\\', end - start))
    return g_strndup (start + 1, end - start - 1);

  g_autofree char *quoted = g_strndup (start, end - start + 1);
  g_autoptr (json_object) key = json_tokener_parse (quoted);
  return g_strdup (json_object_get_string (key));
}

/* `start` and `end` are its quotes. */
static gboolean
audit_string (Audit *audit, const char *start, const char *end, GError **error)
{
  if (!audit_escapes (audit, start, end, error))
    return FALSE;
  if (end[1 + strspn (end + 1, SPACES)] != ':')
    return TRUE;

  char *key = dup_key (start, end);
  if (g_hash_table_add (audit->keys->pdata[audit->keys->len - 1], key))
    return TRUE;
  g_autofree char *cause = g_strdup_printf (_ ("“%s” is given twice; keep one"), key);
  return fail_at (audit->text, start, cause, error);
}

/* Gives the number's last character. */
static const char *
audit_number (Audit *audit, const char *start)
{
  gsize length = strspn (start, "0123456789+-.eE");

  if (length == strspn (start, "0123456789-")) {
    if (length >= LONG_INTEGER || (length == 2 && start[0] == '-' && start[1] == '0'))
      g_hash_table_insert (audit->long_integers, GUINT_TO_POINTER (audit->n_integers),
                           g_strndup (start, length));
    audit->n_integers++;
  }
  return start + length - 1;
}

static gboolean
audit_text (Audit *audit, GError **error)
{
  for (const char *c = audit->text; *c; c++) {
    if (*c == '{') {
      g_ptr_array_add (audit->keys, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL));
    } else if (*c == '}') {
      g_ptr_array_set_size (audit->keys, (int) audit->keys->len - 1);
    } else if (*c == '"') {
      const char *start = c;
      c = mw_json_find_closing_quote (start);
      if (!audit_string (audit, start, c, error))
        return FALSE;
    } else if (*c == '-' || g_ascii_isdigit (*c)) {
      c = audit_number (audit, c);
    } else if (*c == '\'') {
      return fail_at (audit->text, c, _ ("A key in straight double quotes was expected"), error);
    } else if (*c == 'N' || g_ascii_tolower (*c) == 'i') {
      return fail_at (audit->text, c, _ ("Numbers must be finite"), error);
    }
  }
  return TRUE;
}

static void
free_digits (json_object *number, void *digits)
{
  g_free (digits);
}

/* Gives a long integer its own digits, as json-c does for every number with a fraction. */
static int
restore_digits (json_object *value, int flags, json_object *parent, const char *key, size_t *index,
                void *user_data)
{
  Audit *audit = user_data;
  gpointer digits;

  if (json_object_is_type (value, json_type_int)
      && g_hash_table_steal_extended (audit->long_integers, GUINT_TO_POINTER (audit->n_integers++),
                                      NULL, &digits))
    json_object_set_serializer (value, json_object_userdata_to_json_string, digits, free_digits);
  return JSON_C_VISIT_RETURN_CONTINUE;
}

static gboolean
audit_parsed (const char *text, json_object *root, GError **error)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  g_autoptr (GHashTable) long_integers = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Audit audit = { .text = text, .keys = keys, .long_integers = long_integers };

  if (!audit_text (&audit, error))
    return FALSE;
  audit.n_integers = 0;
  if (g_hash_table_size (long_integers) > 0)
    json_c_visit (root, 0, restore_digits, &audit);
  return TRUE;
}

/* --- Parsing --- */

static gboolean
check_outline (const char *text, GError **error)
{
  const char *first = text + strspn (text, SPACES);

  if (*first == '\0')
    return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("The file is empty"));
  if (!strchr ("{[/#", *first)) /* a comment gets a message of its own */
    return fail_at (text, first, _ ("This is not JSON, which starts with “{” or “[”"), error);
  return check_counts (text, error);
}

static gboolean
is_printable_ascii (const char *start, const char *end)
{
  while (start < end && g_ascii_isprint (*start))
    start++;
  return start == end;
}

/* The inside of the next text in quotes that is not all printable ASCII, or the next long integer
 * with the character that ends it, or NULL. `*from` is outside quotes, and moves past it. */
static const char *
find_unusual (const char **from, const char **out_end)
{
  for (const char *c = *from; *c; c++) {
    const char *start = c;

    if (*c == '"') {
      *out_end = c = mw_json_find_closing_quote (start);
      if (!is_printable_ascii (start + 1, c)) {
        *from = *c ? c + 1 : c;
        return start + 1;
      }
      if (!*c)
        break;
    } else if (g_ascii_isdigit (*c)) {
      while (g_ascii_isdigit (c[1]))
        c++;
      if (c + 1 - start >= LONG_INTEGER && *start != '0' && c[1] && strchr (" \t\r\n,]}", c[1])) {
        *from = *out_end = c + 2;
        return start;
      }
    }
  }
  return NULL;
}

/* Parses on from `*place`, and moves that to where it stopped. Tells whether it wants more. */
static gboolean
feed (json_tokener *tokener, int flags, const char **place, const char *end, json_object **out_root)
{
  json_tokener_set_flags (tokener, flags | JSON_TOKENER_ALLOW_TRAILING_CHARS);
  *out_root = json_tokener_parse_ex (tokener, *place, (int) (end - *place));
  *place += json_tokener_get_parse_end (tokener);
  return json_tokener_get_error (tokener) == json_tokener_continue;
}

/* When strict, json-c 0.18 refuses integers beyond 64 bits, and takes every byte beyond ASCII for a
 * control character. So it is strict only around those. `*place` moves from the start to where it
 * stopped. */
static json_object *
tokenize (json_tokener *tokener, const char **place, const char *end)
{
  const char *from = *place, *unusual, *after = NULL;
  json_object *root;

  while ((unusual = find_unusual (&from, &after))) {
    if (!feed (tokener, JSON_TOKENER_STRICT, place, unusual, &root)
        || !feed (tokener, 0, place, after, &root))
      return root;
  }
  feed (tokener, JSON_TOKENER_STRICT, place, end + 1, &root);
  *place = MIN (*place, end);
  return root;
}

json_object *
mw_json_parse (const char *text, GError **error)
{
  gsize length = strlen (text);

  if (!mw_file_check_size (length, error) || !check_outline (text, error))
    return NULL;

  g_autoptr (json_tokener) tokener = json_tokener_new_ex (MAX_DEPTH);
  const char *rest = text;
  g_autoptr (json_object) root = tokenize (tokener, &rest, text + length);
  if (!root) {
    fail_for_syntax (text, rest, tokener, error);
    return NULL;
  }
  if (*rest) {
    fail_at (text, rest, _ ("There is more text after the last closing bracket"), error);
    return NULL;
  }
  return audit_parsed (text, root, error) ? g_steal_pointer (&root) : NULL;
}

double
mw_json_get_number (json_object *number)
{
  const char *digits = json_object_get_userdata (number);

  return digits ? g_ascii_strtod (digits, NULL) : json_object_get_double (number);
}

gboolean
mw_json_is_number (json_object *value)
{
  return json_object_is_type (value, json_type_int)
         || json_object_is_type (value, json_type_double);
}
