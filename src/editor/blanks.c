/* Blank widgets for the parts of the window that are not written yet, so that it links. Each gives
 * way to the real one. This file goes once all have come. */
#include "editor/canvas/scene-pane.h"
#include "editor/curve/curve-editor.h"
#include "editor/form/form.h"
#include "editor/preview/mind-pane.h"
#include "editor/preview/preview.h"
#include "editor/preview/transport.h"
#include "editor/table/table.h"
#include "editor/task/consideration-editor.h"
#include "editor/task/task-editor.h"

G_DECLARE_FINAL_TYPE (MwBlank, mw_blank, MW, BLANK, GtkWidget)
struct _MwBlank {
  GtkWidget parent_instance;
};
G_DEFINE_FINAL_TYPE (MwBlank, mw_blank, GTK_TYPE_WIDGET)

static void
get_nothing (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
}
static void
set_nothing (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
}
static void
mw_blank_init (MwBlank *self)
{
}
static void
mw_blank_class_init (MwBlankClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = get_nothing;
  G_OBJECT_CLASS (klass)->set_property = set_nothing;
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), 1,
    g_param_spec_boolean ("show-lanes", NULL, NULL, TRUE, G_PARAM_READWRITE));
  g_signal_new ("selection-changed", mw_blank_get_type (), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

__attribute__ ((weak)) GType
mw_consideration_editor_get_type (void)
{
  return mw_blank_get_type ();
}

__attribute__ ((weak)) GtkWidget *
mw_consideration_editor_new (MwWorkspace *workspace)
{
  return g_object_new (mw_blank_get_type (), NULL);
}

__attribute__ ((weak)) void
mw_consideration_editor_reveal (MwConsiderationEditor *self, MwRowId row, const MwField *field)
{
}

__attribute__ ((weak)) void
mw_consideration_editor_set_row (MwConsiderationEditor *self, MwRowId row)
{
}

__attribute__ ((weak)) GType
mw_curve_editor_get_type (void)
{
  return mw_blank_get_type ();
}

__attribute__ ((weak)) GtkWidget *
mw_curve_editor_new (MwWorkspace *workspace)
{
  return g_object_new (mw_blank_get_type (), NULL);
}

__attribute__ ((weak)) void
mw_curve_editor_reveal (MwCurveEditor *self, MwRowId row, const MwField *field)
{
}

__attribute__ ((weak)) void
mw_curve_editor_set_row (MwCurveEditor *self, MwRowId row)
{
}

__attribute__ ((weak)) GType
mw_task_editor_get_type (void)
{
  return mw_blank_get_type ();
}

__attribute__ ((weak)) GtkWidget *
mw_task_editor_new (MwWorkspace *workspace)
{
  return g_object_new (mw_blank_get_type (), NULL);
}

__attribute__ ((weak)) void
mw_task_editor_reveal (MwTaskEditor *self, MwRowId row, const MwField *field)
{
}

__attribute__ ((weak)) void
mw_task_editor_set_row (MwTaskEditor *self, MwRowId row)
{
}
