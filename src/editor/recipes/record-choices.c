#include "config.h"

#include "editor/recipes/record-choices.h"

#include <glib/gi18n.h>

#include "editor/form/matching.h"
#include "editor/form/widgets.h"
#include "formats/recipes.h"

struct _MwRecordChoices {
  AdwBin parent_instance;

  GtkEditable *search;
  GtkStringList *names; /* of those that the search shows */

  MwDocument *document;
  GPtrArray *shown;   /* their rows */
  GHashTable *ticked; /* a set of rows */
};

G_DEFINE_FINAL_TYPE (MwRecordChoices, mw_record_choices, ADW_TYPE_BIN)

static guint changed_signal;

static void
list_records (MwRecordChoices *self)
{
  if (!self->document)
    return;

  g_autoptr (GArray) records = mw_recipe_list_records (self->document, TRUE);
  g_auto (GStrv) words = mw_search_words_new (gtk_editable_get_text (self->search));
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  gtk_string_list_splice (self->names, 0, self->shown->len, NULL);
  g_ptr_array_set_size (self->shown, 0);
  for (guint i = 0; i < records->len; i++) {
    const MwRow *row = mw_document_get_row (self->document, g_array_index (records, MwRowId, i));
    g_autofree char *text = g_strjoin (" ", mw_row_get_name (row), mw_row_get_text (row, "folder"),
                                       _ (mw_row_get_owner_field (row)->label), NULL);

    if (mw_search_words_match (words, text)) {
      g_ptr_array_add (self->shown, (gpointer) row);
      g_ptr_array_add (names, (gpointer) mw_row_get_name (row));
    }
  }
  g_ptr_array_add (names, NULL);
  gtk_string_list_splice (self->names, 0, 0, (const char *const *) names->pdata);
}

/* The entry keeps Escape to itself. */
static void
on_stop_search (MwRecordChoices *self)
{
  if (*gtk_editable_get_text (self->search))
    gtk_editable_set_text (self->search, "");
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
}

/* Returns whether that is a change. */
static gboolean
set_ticked (MwRecordChoices *self, const MwRow *row, gboolean is_ticked)
{
  return is_ticked ? g_hash_table_add (self->ticked, (gpointer) row)
                   : g_hash_table_remove (self->ticked, row);
}

static void
on_toggled (GtkCheckButton *check, GtkListItem *item)
{
  GtkWidget *ancestor = gtk_widget_get_ancestor (GTK_WIDGET (check), MW_TYPE_RECORD_CHOICES);
  MwRecordChoices *self = MW_RECORD_CHOICES (ancestor);

  if (self
      && set_ticked (self, self->shown->pdata[gtk_list_item_get_position (item)],
                     gtk_check_button_get_active (check)))
    g_signal_emit (self, changed_signal, 0);
}

/* Ticks all that are shown, or if they are, none of them. */
static void
on_all_clicked (MwRecordChoices *self)
{
  gboolean has_added = FALSE;

  for (guint i = 0; i < self->shown->len; i++)
    has_added |= set_ticked (self, self->shown->pdata[i], TRUE);
  for (guint i = 0; !has_added && i < self->shown->len; i++)
    set_ticked (self, self->shown->pdata[i], FALSE);
  list_records (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_setup (MwRecordChoices *self, GtkListItem *item)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *name =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "hexpand", TRUE, "child", name, NULL);

  g_signal_connect_object (check, "toggled", G_CALLBACK (on_toggled), item, 0);
  gtk_box_append (row, check);
  gtk_box_append (
    row, g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "dim-label", NULL }, NULL));
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static GtkCheckButton *
get_check (GtkListItem *item)
{
  return GTK_CHECK_BUTTON (gtk_widget_get_first_child (gtk_list_item_get_child (item)));
}

static void
on_bind (MwRecordChoices *self, GtkListItem *item)
{
  const MwRow *row = self->shown->pdata[gtk_list_item_get_position (item)];
  const char *kind = _ (mw_row_get_type (row)->label);
  GtkCheckButton *check = get_check (item);
  /* Translators: a record's name, and its kind. */
  g_autofree char *label = g_strdup_printf (_ ("%s (%s)"), mw_row_get_name (row), kind);

  gtk_label_set_text (GTK_LABEL (gtk_check_button_get_child (check)), mw_row_get_name (row));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (GTK_WIDGET (check))), kind);
  mw_widget_set_label (GTK_WIDGET (check), label);
  gtk_check_button_set_active (check, g_hash_table_contains (self->ticked, row));
}

static void
mw_record_choices_finalize (GObject *object)
{
  MwRecordChoices *self = MW_RECORD_CHOICES (object);

  g_clear_object (&self->document);
  g_ptr_array_unref (self->shown);
  g_hash_table_unref (self->ticked);
  G_OBJECT_CLASS (mw_record_choices_parent_class)->finalize (object);
}

static void
mw_record_choices_class_init (MwRecordChoicesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_record_choices_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_RECORD_CHOICES, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/record-choices.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRecordChoices, search);
  gtk_widget_class_bind_template_child (widget_class, MwRecordChoices, names);
  gtk_widget_class_bind_template_callback (widget_class, list_records);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback (widget_class, on_all_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
}

static void
mw_record_choices_init (MwRecordChoices *self)
{
  self->shown = g_ptr_array_new ();
  self->ticked = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_record_choices_fill (MwRecordChoices *self, MwDocument *document)
{
  g_hash_table_remove_all (self->ticked);
  g_set_object (&self->document, document);
  list_records (self);
  gtk_editable_set_text (self->search, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

GArray *
mw_record_choices_dup_ticked (MwRecordChoices *self)
{
  GArray *records = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, self->ticked);
  while (g_hash_table_iter_next (&iter, &row, NULL))
    g_array_append_vals (records, &(MwRowId){ mw_row_get_id (row) }, 1);
  return records;
}
