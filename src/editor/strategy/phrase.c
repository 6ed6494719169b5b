#include "editor/strategy/phrase.h"

#include "editor/form/widgets.h"
#include "editor/strategy/answers.h"
#include "editor/strategy/phrase-words.h"
#include "editor/tree/catalog.h"

struct _MwPhrase {
  AdwBin parent_instance;

  GtkWidget *button;
  GtkLabel *label;

  MwWorkspace *workspace; /* borrowed */
  MwRowId row;
  const MwField *field;
  GArray *answers; /* of the menu as it was last opened */
};

G_DEFINE_FINAL_TYPE (MwPhrase, mw_phrase, ADW_TYPE_BIN)

static void
fill_menu (MwPhrase *self, MwCatalog *catalog)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);
  const char *group = NULL;

  if (!row)
    return;
  g_clear_pointer (&self->answers, g_array_unref);
  self->answers =
    mw_phrase_answers_list (mw_workspace_get_document (self->workspace), row, self->field);
  for (guint i = 0; i < self->answers->len; i++) {
    const MwPhraseAnswer *answer = &g_array_index (self->answers, MwPhraseAnswer, i);

    if (answer->group != group)
      mw_catalog_start_group (catalog, group = answer->group);
    mw_catalog_add (catalog, answer->title, answer->help, (int) i, 0);
    if (answer->is_current)
      mw_catalog_tick_last (catalog);
  }
}

static void
answer_picked (MwPhrase *self, int position)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);
  g_autoptr (GError) error = NULL;

  if (!row)
    return;

  MwRowId shown = mw_phrase_answer_give (&g_array_index (self->answers, MwPhraseAnswer, position),
                                         mw_workspace_get_document (self->workspace), row, &error);

  mw_workspace_report (self->workspace, error);
  gtk_widget_grab_focus (self->button);
  if (shown)
    gtk_widget_activate_action (GTK_WIDGET (self), "strategy.show", "u", shown);
}

/* A card has many phrases, and most are never opened. */
static void
make_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover (button))
    return;

  GtkWidget *catalog = g_object_new (MW_TYPE_CATALOG, NULL);

  g_signal_connect_swapped (catalog, "fill", G_CALLBACK (fill_menu), self);
  g_signal_connect_swapped (catalog, "picked", G_CALLBACK (answer_picked), self);
  gtk_menu_button_set_popover (button, catalog);
}

static void
mw_phrase_finalize (GObject *object)
{
  g_clear_pointer (&MW_PHRASE (object)->answers, g_array_unref);
  G_OBJECT_CLASS (mw_phrase_parent_class)->finalize (object);
}

static void
mw_phrase_activate (MwPhrase *self)
{
  gtk_menu_button_popup (GTK_MENU_BUTTON (self->button));
}

static void
mw_phrase_class_init (MwPhraseClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_phrase_finalize;
  gtk_widget_class_set_activate_signal (
    widget_class,
    g_signal_new_class_handler ("activate", MW_TYPE_PHRASE, G_SIGNAL_RUN_FIRST | G_SIGNAL_ACTION,
                                G_CALLBACK (mw_phrase_activate), NULL, NULL, NULL, G_TYPE_NONE, 0));
  gtk_widget_class_set_css_name (widget_class, "phrase");
}

static void
mw_phrase_init (MwPhrase *self)
{
  self->label =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->button =
    g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->label, "valign", GTK_ALIGN_START, NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->button), make_menu, self, NULL);
  adw_bin_set_child (ADW_BIN (self), self->button);
}

void
mw_phrase_show (MwPhrase *self, MwWorkspace *workspace, const MwRow *row, const char *key)
{
  self->workspace = workspace;
  self->row = mw_row_get_id (row);
  self->field = mw_row_get_field (row, key);

  g_autofree char *words = mw_phrase_dup_words (row, self->field);
  g_autofree char *name = mw_phrase_dup_name (row, self->field);

  gtk_widget_set_visible (GTK_WIDGET (self), words != NULL);
  gtk_label_set_text (self->label, words);
  /* The button inside a menu button is what takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (self->button)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words ? words : "", -1);
  mw_widget_set_label (self->button, name);
  mw_widget_set_css_class (GTK_WIDGET (self), "unanswered",
                           (g_str_equal (key, "action") || g_str_equal (key, "goal"))
                             && !mw_row_get_target (row, key));
}

void
mw_phrase_fix_width (MwPhrase *self, int width)
{
  gtk_label_set_max_width_chars (self->label, 1);
  gtk_widget_set_size_request (GTK_WIDGET (self->label), width, -1);
}

gboolean
mw_phrase_focus_within (GtkWidget *widget, MwRowId row, const MwField *field)
{
  if (!gtk_widget_get_visible (widget))
    return FALSE;
  if (MW_IS_PHRASE (widget))
    return MW_PHRASE (widget)->row == row && mw_phrase_covers (MW_PHRASE (widget)->field, field)
           && gtk_widget_grab_focus (MW_PHRASE (widget)->button);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    if (mw_phrase_focus_within (child, row, field))
      return TRUE;
  }
  return FALSE;
}
