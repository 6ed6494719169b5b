#include "support/cards.h"

#include "editor/strategy/step-card.h"
#include "editor/tree/catalog.h"
#include "support/canvas.h"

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

static const MwRunEvent *
peek_event (MwDesktop *desktop, MwEventKind kind, const char *agent, const char *record)
{
  const MwFrame *frame = mw_preview_get_frame (mw_desktop_get_preview (desktop));

  for (const MwRunEvent *event = frame ? frame->last_event : NULL; event; event = event->previous) {
    if (event->kind == kind && g_strcmp0 (event->agent, agent) == 0
        && (!record || g_strcmp0 (event->record, record) == 0))
      return event;
  }
  return NULL;
}

const MwRunEvent *
mw_desktop_await_event (MwDesktop *desktop, MwEventKind kind, const char *agent, const char *record)
{
  mw_wait_until (peek_event (desktop, kind, agent, record));
  return peek_event (desktop, kind, agent, record);
}
