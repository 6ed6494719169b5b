#include "support/preview.h"

MwPreview *
mw_desktop_get_preview (MwDesktop *desktop)
{
  return mw_workspace_get_preview (mw_desktop_get_workspace (desktop));
}

const MwFrame *
mw_desktop_get_frame (MwDesktop *desktop)
{
  mw_wait_until (mw_preview_get_frame (mw_desktop_get_preview (desktop)));
  return mw_preview_get_frame (mw_desktop_get_preview (desktop));
}

const MwFrameAgent *
mw_desktop_peek_agent (MwDesktop *desktop, const char *name)
{
  const MwFrame *frame = mw_desktop_get_frame (desktop);

  for (guint i = 0; i < frame->n_agents; i++)
    if (g_str_equal (frame->agents[i].name, name))
      return &frame->agents[i];
  return NULL;
}

gboolean
mw_desktop_is_doing (MwDesktop *desktop, const char *agent, const char *task)
{
  const MwFrameAgent *found = mw_desktop_peek_agent (desktop, agent);

  return found && g_strcmp0 (found->label, task) == 0;
}

void
mw_desktop_hold_at_start (MwDesktop *desktop)
{
  MwPreview *preview = mw_desktop_get_preview (desktop);

  mw_preview_step (preview);
  mw_wait_until (mw_desktop_get_frame (desktop)->step_count > 0);
  mw_preview_restart (preview);
  mw_wait_until (mw_desktop_get_frame (desktop)->step_count == 0);
  mw_settle ();
}

void
mw_desktop_take_steps (MwDesktop *desktop, guint steps)
{
  guint goal = mw_desktop_get_frame (desktop)->step_count + steps;

  g_assert_cmpfloat (mw_desktop_get_frame (desktop)->time, <, 60);
  for (guint i = 0; i < steps; i++)
    mw_preview_step (mw_desktop_get_preview (desktop));
  mw_wait_until (mw_desktop_get_frame (desktop)->step_count == goal);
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
