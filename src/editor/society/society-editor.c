#include "editor/society/society-editor.h"

#include "editor/form/form.h"
#include "editor/society/limits-item.h"
#include "editor/society/moral-plane.h"
#include "editor/society/stats-item.h"
#include "editor/society/strategies-item.h"
#include "editor/society/survey-view.h"

struct _MwSocietyEditor {
  GtkBox parent_instance;

  GtkWidget *fields, *side; /* boxes of forms and form items */

  MwWorkspace *workspace;
  MwRowId row;
};

G_DEFINE_FINAL_TYPE (MwSocietyEditor, mw_society_editor, GTK_TYPE_BOX)

static void
show_in (MwSocietyEditor *self, GtkWidget *box)
{
  for (GtkWidget *part = gtk_widget_get_first_child (box); part;
       part = gtk_widget_get_next_sibling (part)) {
    if (MW_IS_FORM (part))
      mw_form_set_row (MW_FORM (part), self->row);
    else
      mw_form_item_show_row (MW_FORM_ITEM (part),
                             mw_workspace_get_row (self->workspace, self->row));
  }
}

static void
refresh (MwSocietyEditor *self)
{
  show_in (self, self->fields);
  show_in (self, self->side);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          mw_workspace_get_row (self->workspace, self->row) != NULL);
}

void
mw_society_editor_set_row (MwSocietyEditor *self, MwRowId row)
{
  self->row = row;
  refresh (self);
}

gboolean
mw_society_editor_reveal (MwSocietyEditor *self, const MwRow *row, const MwField *field)
{
  refresh (self);
  for (GtkWidget *part = gtk_widget_get_first_child (self->fields); part;
       part = gtk_widget_get_next_sibling (part)) {
    if (MW_IS_FORM (part) ? mw_form_reveal (MW_FORM (part), mw_row_get_id (row), field)
                          : mw_form_item_reveal (MW_FORM_ITEM (part), row, field))
      return TRUE;
  }
  return FALSE;
}

static void
mw_society_editor_dispose (GObject *object)
{
  if (MW_SOCIETY_EDITOR (object)->workspace)
    g_signal_handlers_disconnect_by_data (MW_SOCIETY_EDITOR (object)->workspace, object);
  G_OBJECT_CLASS (mw_society_editor_parent_class)->dispose (object);
  g_clear_object (&MW_SOCIETY_EDITOR (object)->workspace);
}

static void
mw_society_editor_class_init (MwSocietyEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_society_editor_dispose;
  gtk_widget_class_set_css_name (widget_class, "societyeditor");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/society-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MwSocietyEditor, fields);
  gtk_widget_class_bind_template_child (widget_class, MwSocietyEditor, side);
}

static void
mw_society_editor_init (MwSocietyEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* --- What each kind of record shows --- */

static void
add (GtkWidget *box, gpointer part)
{
  gtk_box_append (GTK_BOX (box), part);
}

static MwForm *
add_form (MwSocietyEditor *self, const char *keys)
{
  MwForm *form = MW_FORM (mw_form_new (self->workspace));

  mw_form_show_only (form, keys);
  add (self->fields, form);
  return form;
}

/* A form for every field that is neither shown above nor elsewhere. */
static void
add_the_rest (MwSocietyEditor *self, const char *above, const char *elsewhere)
{
  g_autofree char *keys = g_strjoin (" ", above, elsewhere, NULL);

  mw_form_leave_out (add_form (self, NULL), keys);
}

static void
build (MwSocietyEditor *self, MwRowKind kind, const char *left_out)
{
  MwWorkspace *workspace = self->workspace;

  switch (kind) {
  case MW_ROW_GOAL:
  case MW_ROW_CRITERION:
    add (self->fields, mw_limits_item_new (workspace));
    add_the_rest (self, "limits", left_out);
    add (self->side, mw_survey_view_new (workspace, kind));
    if (kind == MW_ROW_GOAL)
      add (self->side, mw_strategies_item_new (workspace));
    break;
  case MW_ROW_ACTION:
    add_the_rest (self, "", left_out);
    add (self->side, mw_survey_view_new (workspace, kind));
    break;
  case MW_ROW_CHARACTER:
    add (self->fields, mw_stats_item_new (workspace));
    add_form (self, "items");
    add_the_rest (self, MW_STATS_ITEM_KEYS " items", left_out);
    add (self->side, mw_moral_plane_new (workspace));
    break;
  default:
    add_the_rest (self, "", left_out);
    add (self->side, mw_moral_plane_new (workspace));
    break;
  }
}

GtkWidget *
mw_society_editor_new (MwWorkspace *workspace, MwRowKind kind, const char *left_out)
{
  MwSocietyEditor *self = g_object_new (MW_TYPE_SOCIETY_EDITOR, NULL);

  self->workspace = g_object_ref (workspace);
  build (self, kind, left_out);
  g_signal_connect_swapped (workspace, "refresh", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
