#include "config.h"

#include "editor/form/file-button.h"

#include <glib/gi18n.h>

#include "document/files.h"
#include "editor/dialogs.h"
#include "editor/form/widgets.h"
#include "editor/media.h"

struct _MwFileButton {
  GtkButton parent_instance;
  MwWorkspace *workspace;
  const MwField *field;
  MwRowId row;
};

G_DEFINE_FINAL_TYPE (MwFileButton, mw_file_button, GTK_TYPE_BUTTON)

static void
on_file_chosen (GFile *file, gpointer user_data)
{
  MwFileButton *self = user_data;
  const char *path = file ? g_file_peek_path (file) : NULL;
  g_autofree char *name =
    path ? mw_document_name_file (mw_workspace_get_document (self->workspace), path) : NULL;

  if (name)
    mw_workspace_set (self->workspace, self->row, self->field, mw_value_text (name));
  else if (file)
    mw_workspace_say (self->workspace, _ ("Only a file on this computer can be used."));
}

static void
mw_file_button_clicked (GtkButton *button)
{
  MwFileButton *self = MW_FILE_BUTTON (button);
  const MwFileFilter filters[] = { { _ (self->field->label), self->field->suffixes }, { 0 } };

  mw_choose_file_to_open (GTK_WIDGET (self), _ ("Choose a File"), filters, on_file_chosen, self);
}

static void
mw_file_button_finalize (GObject *object)
{
  g_object_unref (MW_FILE_BUTTON (object)->workspace);
  G_OBJECT_CLASS (mw_file_button_parent_class)->finalize (object);
}

static void
mw_file_button_class_init (MwFileButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_file_button_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = mw_file_button_clicked;
}

static void
mw_file_button_init (MwFileButton *self)
{
  gtk_button_set_has_frame (GTK_BUTTON (self), FALSE);
}

GtkWidget *
mw_file_button_new (MwWorkspace *workspace, const MwField *field)
{
  MwFileButton *self = g_object_new (MW_TYPE_FILE_BUTTON, NULL);

  self->workspace = g_object_ref (workspace);
  self->field = field;
  return GTK_WIDGET (self);
}

void
mw_file_button_show_row (MwFileButton *self, MwRowId row)
{
  const MwRow *shown = mw_workspace_get_row (self->workspace, row);
  const char *name = shown ? mw_row_get_text (shown, self->field->key) : "";
  g_autoptr (GFile) file = mw_media_find (mw_workspace_get_document (self->workspace), name);
  gboolean is_missing = *name && !file;
  const char *label = is_missing ? _ ("File Not Found; Choose Another…") : _ ("Choose a File…");

  self->row = row;
  gtk_button_set_icon_name (GTK_BUTTON (self),
                            is_missing ? "dialog-warning-symbolic" : "document-open-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), label);
  mw_widget_set_label (GTK_WIDGET (self), label);
  mw_widget_set_css_class (GTK_WIDGET (self), "warning", is_missing);
}
