#include "editor/workspace.h"

#include "document/starter.h"
#include "editor/preview/preview.h"

/* After input, and before GTK lays out and draws. */
#define REFRESH_PRIORITY (GDK_PRIORITY_REDRAW - 15)

struct _MwWorkspace {
  GObject parent_instance;

  MwDocument *document;
  MwPreview *preview;
  guint refresh_source;
  gulong frame_hook; /* like the source, only while a refresh is due */
};

G_DEFINE_FINAL_TYPE (MwWorkspace, mw_workspace, G_TYPE_OBJECT)

enum {
  REFRESH,
  REVEAL,
  MESSAGE,
  OFFER_UNDO,
  N_SIGNALS
};
static guint signals[N_SIGNALS];
static guint before_paint_signal; /* of GdkFrameClock */

static void
cancel_refresh (MwWorkspace *self)
{
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  if (self->frame_hook)
    g_signal_remove_emission_hook (before_paint_signal, self->frame_hook);
  self->frame_hook = 0;
}

static gboolean
refresh (gpointer self)
{
  cancel_refresh (self);
  g_signal_emit (self, signals[REFRESH], 0);
  return G_SOURCE_REMOVE;
}

static gboolean
refresh_before_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                      gpointer self)
{
  MW_WORKSPACE (self)->frame_hook = 0;
  return refresh (self);
}

/* GTK may begin the frame that follows a key at once, ahead of any idle source. */
static void
queue_refresh (MwWorkspace *self)
{
  if (self->refresh_source)
    return;
  self->refresh_source = g_idle_add_full (REFRESH_PRIORITY, refresh, self, NULL);
  self->frame_hook =
    g_signal_add_emission_hook (before_paint_signal, 0, refresh_before_frame, self, NULL);
}

static void
mw_workspace_dispose (GObject *object)
{
  MwWorkspace *self = MW_WORKSPACE (object);

  cancel_refresh (self);
  g_clear_object (&self->preview);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (mw_workspace_parent_class)->dispose (object);
}

static void
mw_workspace_class_init (MwWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_workspace_dispose;

  before_paint_signal =
    g_signal_lookup ("before-paint", G_TYPE_FROM_CLASS (g_type_class_ref (GDK_TYPE_FRAME_CLOCK)));
  signals[REFRESH] = g_signal_new ("refresh", MW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[REVEAL] = g_signal_new ("reveal", MW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
  signals[MESSAGE] = g_signal_new ("message", MW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[OFFER_UNDO] = g_signal_new ("offer-undo", MW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mw_workspace_init (MwWorkspace *self)
{
}

MwWorkspace *
mw_workspace_new (MwDocument *document)
{
  MwWorkspace *self = g_object_new (MW_TYPE_WORKSPACE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (queue_refresh), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MwDocument *
mw_workspace_get_document (MwWorkspace *self)
{
  return self->document;
}

MwPreview *
mw_workspace_get_preview (MwWorkspace *self)
{
  if (!self->preview)
    self->preview = mw_preview_new (self->document);
  return self->preview;
}

const MwRow *
mw_workspace_get_row (MwWorkspace *self, MwRowId row)
{
  return mw_document_get_row (self->document, row);
}

void
mw_workspace_reveal (MwWorkspace *self, MwRowId row, const MwField *field)
{
  /* The row may be newer than what the widgets show. */
  if (self->refresh_source)
    refresh (self);
  g_signal_emit (self, signals[REVEAL], 0, row, field);
}

void
mw_workspace_say (MwWorkspace *self, const char *text)
{
  g_signal_emit (self, signals[MESSAGE], 0, text);
}

void
mw_workspace_offer_undo (MwWorkspace *self, const char *text)
{
  g_signal_emit (self, signals[OFFER_UNDO], 0, text);
}

void
mw_workspace_report (MwWorkspace *self, const GError *error)
{
  if (error)
    mw_workspace_say (self, error->message);
}

gboolean
mw_workspace_set (MwWorkspace *self, MwRowId row, const MwField *field, MwValue value)
{
  g_autoptr (GError) error = NULL;
  gboolean done = mw_starter_set (self->document, row, field, value, &error);

  mw_workspace_report (self, error);
  return done;
}
