#include "editor/runes/word-completion.h"

#include "document/words.h"

typedef struct Completion {
  GtkEditable *entry; /* which owns this */
  MwDocument *document;
  guint source;
  int offered_from; /* where the ending starts that was offered since the last key, or 0 */
} Completion;

static void
completion_free (gpointer data)
{
  Completion *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_object_unref (self->document);
  g_free (self);
}

static int
count_letters (const char *text)
{
  return (int) g_utf8_strlen (text, -1);
}

static gboolean
complete (gpointer user_data)
{
  Completion *self = user_data;
  const char *typed = gtk_editable_get_text (self->entry);

  if (gtk_editable_get_position (self->entry) == count_letters (typed)) {
    g_autofree char *spelled = mw_word_dup_spelling (typed);
    g_autofree char *ending = mw_words_complete (self->document, typed);
    g_autofree char *whole = g_strconcat (spelled, ending, NULL);

    gtk_editable_set_text (self->entry, whole);
    gtk_editable_select_region (self->entry, count_letters (spelled), -1);
    self->offered_from = count_letters (spelled);
  }
  self->source = 0;
  return G_SOURCE_REMOVE;
}

/* The cursor moves only after the signal, so this waits, though not for as long as the next key. */
static void
text_inserted (Completion *self, const char *text)
{
  if (!self->source && count_letters (text) == 1
      && gtk_widget_has_focus (GTK_WIDGET (gtk_editable_get_delegate (self->entry))))
    self->source = g_idle_add_full (G_PRIORITY_HIGH, complete, self, NULL);
}

/* GTK unselects text that loses the primary selection, as it can on X11 between two quick keys.
 * The ending would then be left behind what is typed. */
static void
reselect_ending (Completion *self)
{
  if (self->offered_from > 0 && gtk_editable_get_position (self->entry) == self->offered_from)
    gtk_editable_select_region (self->entry, self->offered_from, -1);
  self->offered_from = 0;
}

static gboolean
key_pressed (Completion *self, guint key)
{
  int start, end;

  reselect_ending (self);
  if ((key != GDK_KEY_space && key != GDK_KEY_Tab)
      || !gtk_editable_get_selection_bounds (self->entry, &start, &end) || start == 0
      || end != count_letters (gtk_editable_get_text (self->entry)))
    return GDK_EVENT_PROPAGATE;
  gtk_editable_insert_text (self->entry, " ", 1, &end);
  gtk_editable_set_position (self->entry, end);
  return GDK_EVENT_STOP;
}

void
mw_entry_complete_words (GtkEntry *entry, MwDocument *document)
{
  Completion *self = g_new (Completion, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  *self = (Completion){ .entry = GTK_EDITABLE (entry), .document = g_object_ref (document) };
  g_object_set_data_full (G_OBJECT (entry), "word-completion", self, completion_free);
  g_signal_connect_swapped (gtk_editable_get_delegate (self->entry), "insert-text",
                            G_CALLBACK (text_inserted), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (entry), keys);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_AUTOCOMPLETE,
                                  GTK_ACCESSIBLE_AUTOCOMPLETE_INLINE, -1);
}
