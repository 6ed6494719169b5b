#include "config.h"

#include "document/node-wording.h"

#include <glib/gi18n.h>

#include "document/row-private.h"
#include "document/wording.h"
#include "document/words.h"

/* A sentence, for the nodes of one kind that pass `when`. Each {key} stands for that field. */
typedef struct Phrase {
  MwNodeKind node;
  const char *when; /* in the language of MwField.when */
  const char *text;
} Phrase;

static const Phrase phrases[] = {
  /* Translators: in these, keep each word in braces as it is; it stands for a value. */
  { MW_NODE_SEQUENCE, "reactive", N_ ("Sequence, rechecking") },
  { MW_NODE_SELECTOR, "reactive", N_ ("Selector, rechecking") },
  { MW_NODE_RANDOM, NULL, N_ ("One at random") },
  { MW_NODE_PARALLEL, "until=any", N_ ("In parallel, until one succeeds") },
  { MW_NODE_PARALLEL, NULL, N_ ("In parallel, until all succeed") },
  { MW_NODE_REPEAT, "times", N_ ("Repeat × {times}") },
  { MW_NODE_REPEAT, NULL, N_ ("Repeat forever") },
  { MW_NODE_TIMEOUT, NULL, N_ ("Give up after {seconds}") },
  { MW_NODE_COOLDOWN, NULL, N_ ("At most once in {seconds}") },
  { MW_NODE_WAIT, "up_to", N_ ("Wait {seconds} to {up_to}") },
  { MW_NODE_WAIT, NULL, N_ ("Wait {seconds}") },
  { MW_NODE_MOVE_TO, "where=home", N_ ("Move home") },
  { MW_NODE_MOVE_TO, NULL, N_ ("Move to target") },
  { MW_NODE_FLEE, NULL, N_ ("Flee until {distance} away") },
  { MW_NODE_WANDER, "around=home", N_ ("Wander within {radius} of home") },
  { MW_NODE_WANDER, "around=target", N_ ("Wander within {radius} of the target") },
  { MW_NODE_WANDER, NULL, N_ ("Wander within {radius}") },
  { MW_NODE_NEXT_WAYPOINT, NULL, N_ ("Walk to the next waypoint") },
  { MW_NODE_FACE, NULL, N_ ("Face the target") },
  { MW_NODE_LOOK_AROUND, NULL, N_ ("Look around for {seconds}") },
  { MW_NODE_SAY, NULL, N_ ("Say “{text}”") },
  { MW_NODE_MAKE_NOISE, "shares_target", N_ ("Make the noise {noise}, sharing the target") },
  { MW_NODE_MAKE_NOISE, NULL, N_ ("Make the noise {noise}") },
  { MW_NODE_SET_VARIABLE, "of=target", N_ ("Set the target’s {variable} to {value}") },
  { MW_NODE_SET_VARIABLE, NULL, N_ ("Set {variable} to {value}") },
  { MW_NODE_CHANGE_VARIABLE, "of=target", N_ ("Change the target’s {variable} by {value}") },
  { MW_NODE_CHANGE_VARIABLE, NULL, N_ ("Change {variable} by {value}") },
  { MW_NODE_SET_STAT, "of=target", N_ ("Set the target’s {stat} to {value}") },
  { MW_NODE_SET_STAT, NULL, N_ ("Set {stat} to {value}") },
  { MW_NODE_SET_ATTITUDE, "of=target", N_ ("Set the target’s attitude to me to {value}") },
  { MW_NODE_SET_ATTITUDE, NULL, N_ ("Set my attitude to the target to {value}") },
  { MW_NODE_GIVE_TASK, "of=target", N_ ("Give the target the task {task}") },
  { MW_NODE_GIVE_TASK, NULL, N_ ("Take on the task {task}") },
  { MW_NODE_PERFORM, NULL, N_ ("Perform {action}") },
  { MW_NODE_SUBTREE, NULL, N_ ("Run the tree of {task}") },
  { MW_NODE_HOST, NULL, N_ ("Game action {handler}") },
};

char *
mw_row_dup_phrase (const MwRow *row, const char *text, MwWordFunc dup_word)
{
  GString *title = g_string_new (NULL);

  while (*text) {
    const char *end = *text == '{' ? strchr (text, '}') : NULL;
    g_autofree char *key = end ? g_strndup (text + 1, end - text - 1) : NULL;

    if (key && mw_row_type_find_field (mw_row_get_type (row), key)) {
      g_autofree char *word = dup_word (row, key);

      g_string_append (title, g_strchomp (word));
      text = end + 1;
    } else {
      g_string_append_c (title, *text++);
    }
  }
  g_string_replace (title, "\n", " / ", 0);
  return g_string_free (title, FALSE);
}

static char *
dup_if_title (const MwRow *node)
{
  g_autofree char *all = NULL;

  for (guint i = 0; i < mw_row_get_n_children (node, "conditions"); i++) {
    const MwRow *condition = mw_row_get_child (node, "conditions", i);

    if (!mw_row_is_enabled (condition))
      continue;

    g_autofree char *earlier = g_steal_pointer (&all);
    g_autofree char *title = mw_row_dup_title (condition);

    all = earlier ? g_strdup_printf (_ ("%s and %s"), earlier, title) : g_strdup (title);
  }
  return g_strdup_printf (_ ("If %s"), all ? all : "…");
}

static char *
dup_writing_title (const MwRow *node)
{
  g_autofree char *words = mw_row_dup_words (node);
  g_autofree char *board = mw_row_dup_word (node, "board");

  /* Translators: a sentence and the name of a board. */
  return *words ? g_strdup_printf (_ ("Write %s on %s"), words, board)
                : g_strdup_printf (_ ("Clear %s"), board);
}

char *
mw_node_dup_title (const MwRow *node)
{
  int kind = mw_row_get_choice (node, "node");

  if (kind == MW_NODE_IF)
    return dup_if_title (node);
  if (kind == MW_NODE_SET_WORDS)
    return dup_writing_title (node);

  if (kind == MW_NODE_FORGET_SIGNAL && mw_row_get_number (node, "ignore_for") > 0)
    return mw_row_dup_phrase (node, _ ("Forget the signal, and ignore it for {ignore_for}"),
                              mw_row_dup_word);

  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++) {
    if ((int) phrases[i].node == kind && mw_row_passes (node, phrases[i].when))
      return mw_row_dup_phrase (node, _ (phrases[i].text), mw_row_dup_word);
  }
  return mw_row_dup_word (node, "node");
}
