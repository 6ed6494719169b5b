/* A part in a form: its title and help, over a form of its own. */
#include "config.h"

#include <glib/gi18n.h>

#include "editor/form/form-item.h"
#include "editor/form/form.h"
#include "editor/form/widgets.h"

struct _MwPartItem {
  GtkBox parent_instance;
  MwWorkspace *workspace;
  const MwField *field;
  GtkWidget *mark;
  GtkWidget *help;
  MwForm *form;
};

static void form_item_init (MwFormItemInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwPartItem, mw_part_item, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_FORM_ITEM, form_item_init))

static void
show_row (MwFormItem *item, const MwRow *row)
{
  MwPartItem *self = MW_PART_ITEM (item);
  MwRowId id = mw_row_get_id (row);
  const MwProblem *problem =
    mw_document_find_problem (mw_workspace_get_document (self->workspace), id, self->field);

  /* A problem with one of its fields is shown there. */
  if (problem && problem->row != id)
    problem = NULL;
  mw_image_show_problem (GTK_IMAGE (self->mark), problem);
  gtk_label_set_text (GTK_LABEL (self->help), problem ? problem->message : _ (self->field->help));
  mw_form_set_row (self->form, row ? mw_row_get_id (mw_row_at (row, self->field, 0)) : 0);
}

static gboolean
reveal (MwFormItem *item, const MwRow *row, const MwField *field)
{
  MwPartItem *self = MW_PART_ITEM (item);

  if (field == self->field)
    return mw_form_reveal (self->form, mw_form_get_row (self->form), NULL);
  return mw_form_reveal (self->form, mw_row_get_id (row), field);
}

static void
form_item_init (MwFormItemInterface *iface)
{
  iface->show_row = show_row;
  iface->reveal = reveal;
}

static void
mw_part_item_dispose (GObject *object)
{
  g_clear_object (&MW_PART_ITEM (object)->workspace);
  G_OBJECT_CLASS (mw_part_item_parent_class)->dispose (object);
}

static void
mw_part_item_class_init (MwPartItemClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_part_item_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "partitem");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mw_part_item_init (MwPartItem *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

MwFormItem *
mw_part_item_new (MwWorkspace *workspace, const MwField *field, gboolean compact)
{
  MwPartItem *self = g_object_new (MW_TYPE_PART_ITEM, NULL);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->workspace = g_object_ref (workspace);
  self->field = field;
  self->mark = gtk_image_new ();
  self->help = mw_caption_new (NULL);
  self->form = MW_FORM (mw_form_new (workspace));
  mw_form_set_compact (self->form, compact);
  mw_widget_set_label (GTK_WIDGET (self), _ (field->label));

  gtk_box_append (GTK_BOX (heading), mw_heading_new (_ (field->label)));
  gtk_box_append (GTK_BOX (heading), self->mark);
  gtk_box_append (GTK_BOX (heading), self->help);
  gtk_box_append (GTK_BOX (self), heading);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->form));
  return MW_FORM_ITEM (self);
}
