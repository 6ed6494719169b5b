#include "config.h"

#include "editor/task/brain-button.h"

#include <glib/gi18n.h>

#include "document/references.h"
#include "editor/tree/catalog.h"

struct _MwBrainButton {
  AdwBin parent_instance;

  MwCatalog *catalog;

  MwWorkspace *workspace;
  MwRowId task;
};

G_DEFINE_FINAL_TYPE (MwBrainButton, mw_brain_button, ADW_TYPE_BIN)

static void
refresh (MwBrainButton *self)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  g_autoptr (GArray) uses = NULL;

  if (mw_document_get_row (document, self->task)
      && mw_document_get_n_records (document, MW_ROW_BRAIN) > 0)
    uses = mw_document_find_uses (document, self->task);
  gtk_widget_set_visible (GTK_WIDGET (self), uses && uses->len == 0);
}

static void
fill_catalog (MwBrainButton *self)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);

  mw_catalog_start_group (self->catalog, _ ("Brains"));
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_BRAIN); i++) {
    const MwRow *brain = mw_document_get_record (document, MW_ROW_BRAIN, i);

    mw_catalog_add (self->catalog, mw_row_get_name (brain), NULL, 0, mw_row_get_id (brain));
  }
}

static void
brain_picked (MwBrainButton *self, int code, MwRowId brain)
{
  const MwField *list = mw_schema_get_field (MW_ROW_BRAIN, "tasks");
  const MwRow *task = mw_workspace_get_row (self->workspace, self->task);
  g_autoptr (GError) error = NULL;
  MwRow *draft;

  if (!task)
    return;
  draft = mw_row_new (list->kind);
  mw_row_set_text (draft, "task", mw_row_get_name (task));
  mw_document_insert (mw_workspace_get_document (self->workspace), brain, list, MW_AT_END, draft,
                      &error);
  mw_workspace_report (self->workspace, error);
}

static void
mw_brain_button_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_brain_button_parent_class)->dispose (object);
  g_clear_object (&MW_BRAIN_BUTTON (object)->workspace);
}

static void
mw_brain_button_class_init (MwBrainButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_brain_button_dispose;
  g_type_ensure (MW_TYPE_CATALOG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/brain-button.ui");
  gtk_widget_class_bind_template_child (widget_class, MwBrainButton, catalog);
  gtk_widget_class_bind_template_callback (widget_class, fill_catalog);
  gtk_widget_class_bind_template_callback (widget_class, brain_picked);
}

static void
mw_brain_button_init (MwBrainButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwBrainButton *
mw_brain_button_new (MwWorkspace *workspace)
{
  MwBrainButton *self = g_object_new (MW_TYPE_BRAIN_BUTTON, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return self;
}

void
mw_brain_button_set_task (MwBrainButton *self, MwRowId task)
{
  self->task = task;
  refresh (self);
}
