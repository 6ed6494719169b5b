/* The verbs that a project gets with its first board. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/starter.h"

static const struct {
  const char *verb, *effect, *kind;
  const char *key; /* of the verb's field that has the effect */
} starters[] = {
  { NC_ ("verb", "Is"), NULL, NULL, NULL },
  { NC_ ("verb", "Burn"), N_ ("Fire"), "burn", "two_word_effect" },
  { NC_ ("verb", "Wet"), N_ ("Damp"), "wet", "two_word_effect" },
  { NC_ ("verb", "Float"), N_ ("Floating"), "float", "two_word_effect" },
  { NC_ ("verb", "Hide"), N_ ("Hidden"), "hide", "two_word_effect" },
  { NC_ ("verb", "Follow"), N_ ("Following"), "move_toward", "three_word_effect" },
  { NC_ ("verb", "Fear"), N_ ("Fleeing"), "move_away", "three_word_effect" },
};

static const MwRow *
add_effect (MwDocument *document, const char *name, const char *kind, GError **error)
{
  MwRow *draft = mw_row_new (MW_ROW_EFFECT);

  mw_row_set_text (draft, "name", name);
  mw_row_set_text (draft, "kind", kind);
  return mw_document_get_row (document, mw_document_add_record (document, draft, error));
}

static gboolean
add_verb (MwDocument *document, gsize position, GError **error)
{
  g_autoptr (MwRow) draft = mw_row_new (MW_ROW_VERB);

  mw_row_set_text (draft, "name", g_dpgettext2 (NULL, "verb", starters[position].verb));
  if (starters[position].effect) {
    const MwRow *effect =
      add_effect (document, _ (starters[position].effect), starters[position].kind, error);

    if (!effect)
      return FALSE;
    mw_row_set_text (draft, starters[position].key, mw_row_get_name (effect));
  }
  return mw_document_add_record (document, g_steal_pointer (&draft), error) != 0;
}

gboolean
mw_starter_add_verbs (MwDocument *document, GError **error)
{
  gboolean done = TRUE;

  mw_document_begin_step (document);
  for (gsize i = 0; done && i < G_N_ELEMENTS (starters); i++)
    done = add_verb (document, i, error);
  return mw_document_finish_step (document, done);
}
