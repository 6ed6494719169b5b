#include "support/cards.h"

#include "editor/strategy/step-card.h"
#include "editor/tree/catalog.h"

void
mw_answer (GtkWidget *within, const char *words, const char *answer)
{
  mw_click (mw_find_type (within, GTK_TYPE_LABEL, words));
  mw_click (
    mw_find_type (mw_find_type (NULL, MW_TYPE_CATALOG, NULL), GTK_TYPE_LIST_BOX_ROW, answer));
  mw_wait_until (!mw_peek_type (NULL, MW_TYPE_CATALOG, NULL));
  mw_settle ();
}

static GtkWidget *
peek_card (guint number)
{
  g_autoptr (GPtrArray) cards = mw_peek_all (NULL, MW_TYPE_STEP_CARD);

  return number <= cards->len ? cards->pdata[number - 1] : NULL;
}

GtkWidget *
mw_find_card (guint number)
{
  mw_wait_until (peek_card (number));
  return peek_card (number);
}
