#include "editor/preview/live-entry.h"

#include "document/cell.h"
#include "editor/form/widgets.h"
#include "editor/preview/preview.h"
#include "editor/unselect.h"

struct _MwLiveEntry {
  GtkEntry parent_instance;

  MwWorkspace *workspace;
  MwLiveCue cue;
  char *figure; /* the run's latest */
  gboolean has_focus, is_typed;
};

G_DEFINE_FINAL_TYPE (MwLiveEntry, mw_live_entry, GTK_TYPE_ENTRY)

static void
show_figure (MwLiveEntry *self)
{
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self)), self->figure))
    gtk_editable_set_text (GTK_EDITABLE (self), self->figure);
  self->is_typed = FALSE;
}

static void
commit (MwLiveEntry *self)
{
  g_autoptr (GError) error = NULL;
  double number = 0;

  if (!self->is_typed)
    return;
  if (mw_parse_number (gtk_editable_get_text (GTK_EDITABLE (self)), "", &number, &error)) {
    self->cue.value = CLAMP (number, -G_MAXFLOAT, G_MAXFLOAT);
    mw_preview_cue (mw_workspace_get_preview (self->workspace), &self->cue);
  }
  mw_workspace_report (self->workspace, error);
  self->is_typed = FALSE;
}

static void
text_changed (MwLiveEntry *self)
{
  self->is_typed = self->has_focus;
}

static void
focus_entered (MwLiveEntry *self)
{
  self->has_focus = TRUE;
}

static void
focus_left (MwLiveEntry *self)
{
  commit (self);
  self->has_focus = FALSE;
  mw_unselect_after_leaving (GTK_EDITABLE (self));
  show_figure (self);
}

/* The focus goes to its line, so that the figure follows the run again. */
static void
finish (MwLiveEntry *self)
{
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_LIST_BOX_ROW));
}

static gboolean
cancel (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  MW_LIVE_ENTRY (widget)->is_typed = FALSE;
  finish (MW_LIVE_ENTRY (widget));
  return GDK_EVENT_STOP;
}

static void
mw_live_entry_finalize (GObject *object)
{
  g_object_unref (MW_LIVE_ENTRY (object)->workspace);
  g_free (MW_LIVE_ENTRY (object)->figure);
  G_OBJECT_CLASS (mw_live_entry_parent_class)->finalize (object);
}

static void
mw_live_entry_class_init (MwLiveEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_live_entry_finalize;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, cancel, NULL);
}

static void
mw_live_entry_init (MwLiveEntry *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->figure = g_strdup ("");
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (focus_entered), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  g_signal_connect (self, "changed", G_CALLBACK (text_changed), NULL);
  g_signal_connect (self, "activate", G_CALLBACK (finish), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");
}

GtkWidget *
mw_live_entry_new (MwWorkspace *workspace)
{
  MwLiveEntry *self = g_object_new (MW_TYPE_LIVE_ENTRY, "xalign", 1.0, "width-chars", 5,
                                    "max-width-chars", 5, "enable-undo", FALSE, NULL);

  self->workspace = g_object_ref (workspace);
  return GTK_WIDGET (self);
}

static gboolean
have_same_aim (const MwLiveCue *a, const MwLiveCue *b)
{
  return a->kind == b->kind && a->agent == b->agent && a->record == b->record && a->to == b->to
         && a->stat == b->stat && a->which == b->which;
}

void
mw_live_entry_show (MwLiveEntry *self, const char *name, const char *figure, const MwLiveCue *cue)
{
  gboolean is_other = !have_same_aim (cue, &self->cue);

  self->cue = *cue;
  g_free (self->figure);
  self->figure = g_strdup (figure);
  if (is_other)
    mw_widget_set_label (GTK_WIDGET (self), name);
  if (is_other || !self->has_focus)
    show_figure (self);
}
