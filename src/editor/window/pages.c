#include "config.h"

#include "editor/window/pages.h"

#include <glib/gi18n.h>

static const MwPage pages[] = {
  { "scenes", "docs/canvas.md", N_ ("Preview"), N_ ("No Scenes"),
    N_ ("A scene is a place to try characters out: walls, routes, and who stands where."),
    N_ ("Add a Scene") },
  { "characters", "docs/characters.md#characters", NULL, N_ ("No Characters"),
    N_ ("A character is a kind of person or creature. Give it a brain, then place it in a scene."),
    N_ ("Add a Character") },
  { "factions", "docs/characters.md#factions", NULL, N_ ("No Factions"),
    N_ ("Factions are the sides that characters are on. They decide who counts as an enemy."),
    N_ ("Add a Faction") },

  { "brains", "docs/characters.md#brains", N_ ("Decide"), N_ ("No Brains"),
    N_ ("A brain lists the tasks that a character chooses among, and the cones that it sees with."),
    N_ ("Add a Brain") },
  { "tasks", "docs/curves.md", NULL, N_ ("No Tasks"),
    N_ ("A task is something to do, such as patrol or eat. The one that scores best is done."),
    N_ ("Add a Task") },
  { "shared_considerations", "docs/curves.md#considerations", NULL, N_ ("No Shared Considerations"),
    N_ ("A consideration scores one fact, such as hunger. Keep one here to use it in many tasks."),
    N_ ("Add a Consideration") },
  { "curves", "docs/curves.md#the-curve-editor", NULL, N_ ("No Shared Curves"),
    N_ ("A curve turns an input into a score. Keep one here to tune all its uses at once."),
    N_ ("Add a Curve") },
  { "variables", "docs/characters.md#variables", NULL, N_ ("No Variables"),
    N_ ("A variable is a number that each agent or the world keeps, such as hunger or alarm."),
    N_ ("Add a Variable") },

  { "cones", "docs/characters.md#cones", N_ ("Sense"), N_ ("No Cones"),
    N_ ("A cone is a field of view. A brain may have several: one far and narrow, one near and "
        "wide."),
    N_ ("Add a Cone") },
  { "noises", "docs/characters.md#noises", NULL, N_ ("No Noises"),
    N_ ("A noise is a sound that agents hear and remember, such as a thrown stone."),
    N_ ("Add a Noise") },

  { "goals", "docs/society.md#the-other-pages", N_ ("Society"), N_ ("No Goals"),
    N_ ("A goal is what a character wants of another, and how much that matters."),
    N_ ("Add a Goal") },
  { "strategies", "docs/society.md#the-strategies-page", NULL, N_ ("No Strategies"),
    N_ ("A strategy is a way to reach a goal, one action after another."), N_ ("Add a Strategy") },
  { "actions", "docs/society.md#the-other-pages", NULL, N_ ("No Actions"),
    N_ ("An action is what one character does or says to another. Strategies are made of them."),
    N_ ("Add an Action") },
  { "criteria", "docs/society.md#the-other-pages", NULL, N_ ("No Criteria"),
    N_ ("A criterion describes whom a strategy looks for, such as a strong friend."),
    N_ ("Add a Criterion") },
  { "mindsets", "docs/society.md#the-other-pages", NULL, N_ ("No Mindsets"),
    N_ ("A mindset holds the tastes and scruples that characters share."), N_ ("Add a Mindset") },
  { "items", "docs/society.md#impressions-and-appeal", NULL, N_ ("No Items"),
    N_ ("An item is something to own, want, steal or trade."), N_ ("Add an Item") },

  { "nouns", "docs/world-rules.md#nouns", N_ ("World"), N_ ("No Nouns"),
    N_ ("A noun is a kind of thing to place in a scene, such as a crate or a bed."),
    N_ ("Add a Noun") },
  { "verbs", "docs/world-rules.md#sentences", NULL, N_ ("No Verbs"),
    N_ ("A verb is the middle of a sentence on a board, such as TREE BURN or TREE IS ROCK."),
    N_ ("Add a Verb") },
  { "effects", "docs/world-rules.md#effects", NULL, N_ ("No Effects"),
    N_ ("An effect is a state that verbs put things in, such as burning, wet or hidden."),
    N_ ("Add an Effect") },

  { MW_PAGE_EXPECTATIONS, "docs/expectations.md", NULL, N_ ("No Expectations"),
    N_ ("An expectation says what should happen in a scene, and is checked after every edit. The "
        "quickest way to one is “Expect This” on an event in the log."),
    N_ ("Add an Expectation") },
  { .id = MW_PAGE_SETTINGS, .manual = "docs/window.md#finding-your-way" },
  { .id = MW_PAGE_PROBLEMS, .manual = "docs/window.md#problems" },
};

guint
mw_pages_count (void)
{
  return G_N_ELEMENTS (pages);
}

const MwPage *
mw_pages_get (guint position)
{
  return &pages[position];
}

guint
mw_page_get_position (const MwPage *page)
{
  return page - pages;
}

const MwPage *
mw_pages_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    if (g_str_equal (pages[i].id, id))
      return &pages[i];
  }
  return NULL;
}

const MwPage *
mw_pages_find_for_row (const MwRow *row, const MwField *field)
{
  const MwRow *record = mw_row_get_record (row);

  if (record)
    return mw_pages_find (mw_row_get_owner_field (record)->key);
  if (field && field->type == MW_FIELD_LIST && mw_schema_get_table (field->kind) == field)
    return mw_pages_find (field->key);
  return mw_pages_find (MW_PAGE_SETTINGS);
}

const MwField *
mw_page_get_table (const MwPage *page)
{
  return page->purpose ? mw_schema_get_field (MW_ROW_PROJECT, page->id) : NULL;
}

const char *
mw_page_get_title (const MwPage *page)
{
  const MwField *table = mw_page_get_table (page);

  if (table)
    return _ (table->label);
  return g_str_equal (page->id, MW_PAGE_PROBLEMS) ? _ ("Problems") : _ ("Project Settings");
}

char *
mw_page_dup_icon_name (const MwPage *page)
{
  return g_strdelimit (g_strdup_printf ("mw-%s-symbolic", page->id), "_", '-');
}
