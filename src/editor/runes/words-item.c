#include "config.h"

#include "editor/runes/words-item.h"

#include <glib/gi18n.h>

#include "document/words.h"
#include "editor/form/widgets.h"
#include "editor/runes/word-completion.h"

struct _MwWordsItem {
  GtkBox parent_instance;

  MwWorkspace *workspace;
  MwRowId row;
  char *shown; /* the row's words when they were last put in the entry */

  GtkEntry *entry;
  GtkLabel *problem;
};

static void form_item_init (MwFormItemInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwWordsItem, mw_words_item, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_FORM_ITEM, form_item_init))

static void
show_problem (MwWordsItem *self, const char *message)
{
  gtk_label_set_text (self->problem, message ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), message != NULL);
}

/* What cannot be read stays in the entry, to be put right. */
static void
commit (MwWordsItem *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_autoptr (GError) error = NULL;
  MwWordList list;

  if (!self->workspace || !mw_workspace_get_row (self->workspace, self->row)
      || g_strcmp0 (text, self->shown) == 0)
    return;

  MwDocument *document = mw_workspace_get_document (self->workspace);
  if (mw_words_parse (document, text, &list, &error)
      && mw_document_set_words (document, self->row, &list, &error)) {
    g_free (self->shown);
    self->shown = g_strdup (text);
  }
  show_problem (self, error ? error->message : NULL);
}

static const char *
find_problem (MwWordsItem *self, const MwRow *row)
{
  for (guint i = 0; i < mw_row_get_n_children (row, "words"); i++) {
    const MwProblem *problem =
      mw_document_find_problem (mw_workspace_get_document (self->workspace),
                                mw_row_get_id (mw_row_get_child (row, "words", i)), NULL);

    if (problem)
      return problem->message;
  }
  return NULL;
}

static void
show_row (MwFormItem *item, const MwRow *row)
{
  MwWordsItem *self = MW_WORDS_ITEM (item);
  gboolean is_another = mw_row_get_id (row) != self->row;

  if (is_another)
    commit (self);
  self->row = mw_row_get_id (row);

  g_autofree char *words = row ? mw_row_dup_words (row) : g_strdup ("");
  if (is_another || g_strcmp0 (words, self->shown) != 0) {
    gtk_editable_set_text (GTK_EDITABLE (self->entry), words);
    g_free (self->shown);
    self->shown = g_steal_pointer (&words);
  }
  if (g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->entry)), self->shown))
    show_problem (self, row ? find_problem (self, row) : NULL);
}

static gboolean
reveal (MwFormItem *item, const MwRow *row, const MwField *field)
{
  gtk_widget_grab_focus (GTK_WIDGET (MW_WORDS_ITEM (item)->entry));
  mw_widget_scroll_into_view (GTK_WIDGET (item));
  return TRUE;
}

static void
form_item_init (MwFormItemInterface *iface)
{
  iface->show_row = show_row;
  iface->reveal = reveal;
}

static void
mw_words_item_dispose (GObject *object)
{
  MwWordsItem *self = MW_WORDS_ITEM (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->shown, g_free);
  G_OBJECT_CLASS (mw_words_item_parent_class)->dispose (object);
}

static void
mw_words_item_class_init (MwWordsItemClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_words_item_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/words-item.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWordsItem, entry);
  gtk_widget_class_bind_template_child (widget_class, MwWordsItem, problem);
  gtk_widget_class_bind_template_callback (widget_class, commit);
}

static void
mw_words_item_init (MwWordsItem *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwFormItem *
mw_words_item_new (MwWorkspace *workspace, const MwField *field)
{
  MwWordsItem *self = g_object_new (MW_TYPE_WORDS_ITEM, NULL);

  self->workspace = g_object_ref (workspace);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->entry), _ (field->help));
  mw_entry_complete_words (self->entry, mw_workspace_get_document (workspace));
  return MW_FORM_ITEM (self);
}
