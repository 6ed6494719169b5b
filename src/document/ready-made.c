#include "config.h"

#include "document/ready-made.h"

#include <glib/gi18n.h>

#include "document/row-private.h"

static const struct {
  MwRowKind kind;
  const char *name, *notes;
  const char *terms; /* its own fields, and after each comma those of a limit */
} records[] = {
  { MW_ROW_ACTION, N_ ("Attack"), N_ ("A fight to the death, for the bold and wicked"),
    "type=vital outcome=kill courage=8 difficulty=30 wickedness=75 anarchy=50 "
    "attitude_change=-90 attitude_to=-10" },
  { MW_ROW_ACTION, N_ ("Threat"), N_ ("Demands a deed, or else"),
    "type=verbal speech=threat min_intelligence=8 courage=7 difficulty=3 wickedness=10 "
    "attitude_change=-8 attitude_to=40" },
  { MW_ROW_ACTION, N_ ("Give item"), N_ ("Hands something over"), "outcome=give_item" },
  { MW_ROW_ACTION, N_ ("Take item"), N_ ("Takes something, even from the dead"),
    "outcome=take_item" },
  { MW_ROW_ACTION, N_ ("Statement"), N_ ("Tells of a deed, truly or falsely"),
    "type=verbal speech=statement min_intelligence=6 courage=3 difficulty=3 attitude_from=-65" },
  { MW_ROW_ACTION, N_ ("Request"), N_ ("Asks for a deed as a favor"),
    "type=verbal speech=request min_intelligence=5 courage=3 difficulty=3 attitude_from=-30" },
  { MW_ROW_ACTION, N_ ("Trade offer"), N_ ("Offers one deed or item for another"),
    "type=commercial speech=deal min_intelligence=10 difficulty=2 attitude_change=2 "
    "attitude_from=-10" },
  { MW_ROW_ACTION, N_ ("Tease"), N_ ("Jeers at whatever the listener lacks"),
    "type=verbal speech=tease courage=4 difficulty=2 wickedness=20 attitude_change=-5 "
    "attitude_to=0" },

  { MW_ROW_GOAL, N_ ("Killing out of enmity"), N_ ("To be rid of someone I hate"),
    "importance=9, value=evaluator_to_target low=-100 high=-75" },
  { MW_ROW_GOAL, N_ ("Item acquisition"), N_ ("To get an item that appeals to me"),
    "subject=item" },
  { MW_ROW_GOAL, N_ ("Mockery"), N_ ("To belittle someone weaker whom I dislike"),
    "importance=2 cooldown=5 compare=relative_to_evaluator, "
    "value=evaluator_to_target low=-60 high=-30, value=meanness high=-10" },

  { MW_ROW_CRITERION, N_ ("Stronger than the objective"), N_ ("Likely to win a fight between them"),
    "compare=relative_to_objective, value=meanness low=1" },
  { MW_ROW_CRITERION, N_ ("Friend of the listener"), N_ ("Dear to whoever is spoken to"),
    ", value=step_target_to_target low=75" },
  { MW_ROW_CRITERION, N_ ("Friend of mine"), N_ ("Someone I am fond of"),
    ", value=evaluator_to_target low=50" },
  { MW_ROW_CRITERION, N_ ("Enemy of the objective"),
    N_ ("Someone who bears the objective a grudge"), ", value=target_to_objective high=-50" },
  { MW_ROW_CRITERION, N_ ("Money"), N_ ("An item whose User 1 is at least 1"),
    "subject=item, value=user_1 low=1" },
};

GPtrArray *
mw_ready_made_list (MwDocument *document, MwRowKind kind)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_row_free);

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++) {
    if (records[i].kind != kind || mw_document_find_record (document, kind, _ (records[i].name)))
      continue;

    MwRow *draft = mw_row_new (kind);

    mw_row_set_text (draft, "name", _ (records[i].name));
    mw_row_set_text (draft, "notes", _ (records[i].notes));
    for (const char *rest = mw_row_fill (draft, records[i].terms); *rest;)
      rest = mw_row_fill (mw_row_append_new (draft, "limits"), rest);
    g_ptr_array_add (drafts, draft);
  }
  return drafts;
}

void
mw_ready_made_add_insults (MwDocument *document)
{
  static const char *const insults[][2] = {
    { "meanness", N_ ("Weakling!") },
    { "intelligence", N_ ("Dolt!") },
    { "wealth", N_ ("Beggar!") },
    { "beauty", N_ ("Scarecrow!") },
  };
  const MwRow *settings = mw_row_get_part (mw_document_get_project (document), "settings");
  MwRowId owner = mw_row_get_id (settings);
  const MwField *list = mw_row_get_field (settings, "insults");

  if (mw_row_count (settings, list) > 0)
    return;

  mw_document_begin_step (document);
  for (gsize i = 0; i < G_N_ELEMENTS (insults); i++) {
    MwRow *insult = mw_row_new (MW_ROW_INSULT);

    mw_row_set_text (insult, "stat", insults[i][0]);
    mw_row_set_text (insult, "text", _ (insults[i][1]));
    mw_document_insert (document, owner, list, MW_AT_END, insult, NULL);
  }
  mw_document_end_step (document);
}
