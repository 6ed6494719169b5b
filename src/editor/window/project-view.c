#include "editor/window/project-view.h"

#include "editor/canvas/scene-pane.h"
#include "editor/expect/expectations-page.h"
#include "editor/form/widgets.h"
#include "editor/preview/mind-pane.h"
#include "editor/preview/preview.h"
#include "editor/preview/transport.h"
#include "editor/remember.h"
#include "editor/strategy/strategy-columns.h"
#include "editor/window/pane-layout.h"
#include "editor/window/problems-page.h"
#include "editor/window/record-editor.h"
#include "editor/window/record-page.h"
#include "editor/window/scenes-page.h"
#include "editor/window/score-column.h"
#include "editor/window/sidebar.h"

struct _MwProjectView {
  AdwBin parent_instance;

  GtkPaned *sidebar_paned;
  GtkPaned *preview_paned;
  GtkPaned *preview_column;
  GtkPaned *timeline_paned;
  GtkStack *pages;
  AdwBin *transport_slot;

  MwWorkspace *workspace;
  const MwPage *page;
  MwJourney *journey;
  MwSidebar *sidebar;
  GtkWidget *side_canvas;
};

G_DEFINE_FINAL_TYPE (MwProjectView, mw_project_view, ADW_TYPE_BIN)

static guint moved_signal;

static void
fit_timeline (MwProjectView *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self->transport_slot), -1, -1);
  gtk_paned_set_position (self->timeline_paned, -1);
}

/* The scene is in the middle or at the side, never both. */
static void
place_canvas (MwProjectView *self)
{
  gtk_widget_set_visible (self->side_canvas, !mw_project_view_shows_canvas (self));
}

static GtkWidget *
settings_page_new (MwWorkspace *workspace)
{
  GtkWidget *editor = mw_record_editor_new (workspace, MW_ROW_PROJECT);
  const MwRow *project = mw_document_get_project (mw_workspace_get_document (workspace));

  mw_record_editor_set_row (MW_RECORD_EDITOR (editor), mw_row_get_id (project));
  return editor;
}

static GtkWidget *
build_page (MwProjectView *self, const MwPage *page)
{
  const MwField *table = mw_page_get_table (page);
  GtkWidget *widget;

  if (g_str_equal (page->id, MW_PAGE_PROBLEMS))
    return mw_problems_page_new (self->workspace);
  if (g_str_equal (page->id, MW_PAGE_SETTINGS))
    return settings_page_new (self->workspace);
  if (table->kind == MW_ROW_EXPECTATION)
    return mw_expectations_page_new (self->workspace, page);

  if (table->kind == MW_ROW_SCENE) {
    widget = mw_scenes_page_new (self->workspace, page);
    g_signal_connect_object (widget, "notify::shows-canvas", G_CALLBACK (place_canvas), self,
                             G_CONNECT_SWAPPED);
    return widget;
  }
  widget = mw_record_page_new (self->workspace, page);
  if (table->kind == MW_ROW_TASK)
    mw_score_column_add (mw_record_page_get_table (MW_RECORD_PAGE (widget)),
                         mw_workspace_get_preview (self->workspace));
  else if (table->kind == MW_ROW_STRATEGY)
    mw_strategy_columns_add (mw_record_page_get_table (MW_RECORD_PAGE (widget)), self->workspace);
  return widget;
}

/* --- Moving about --- */

/* NULL for a page that is not a table above its record. */
static MwRecordPage *
get_records (GtkWidget *page)
{
  if (MW_IS_EXPECTATIONS_PAGE (page))
    return mw_expectations_page_get_records (MW_EXPECTATIONS_PAGE (page));
  return MW_IS_RECORD_PAGE (page) ? MW_RECORD_PAGE (page) : NULL;
}

static void
announce_move (MwProjectView *self)
{
  g_signal_emit (self, moved_signal, 0);
}

static void
note_jump (MwProjectView *self, MwProjectPlace from)
{
  mw_journey_note_jump (self->journey, from, mw_project_view_get_place (self));
  announce_move (self);
}

static void
show_page (MwProjectView *self, const MwPage *page)
{
  if (self->page == page)
    return;
  self->page = page;

  if (!gtk_stack_get_child_by_name (self->pages, page->id)) {
    GtkWidget *widget = build_page (self, page);

    gtk_stack_add_named (self->pages, widget, page->id);
    if (get_records (widget))
      g_signal_connect_object (mw_record_page_get_table (get_records (widget)), "selection-changed",
                               G_CALLBACK (announce_move), self, G_CONNECT_SWAPPED);
  }
  gtk_stack_set_visible_child_name (self->pages, page->id);
  mw_sidebar_set_page (self->sidebar, page);
  place_canvas (self);
}

static void
show_row (MwProjectView *self, const MwRow *row, const MwField *field)
{
  GtkWidget *page;

  show_page (self, mw_pages_find_for_row (row, field));

  page = gtk_stack_get_visible_child (self->pages);
  if (MW_IS_SCENES_PAGE (page))
    mw_scenes_page_reveal (MW_SCENES_PAGE (page), row, field);
  else if (MW_IS_EXPECTATIONS_PAGE (page))
    mw_expectations_page_reveal (MW_EXPECTATIONS_PAGE (page), row, field);
  else if (MW_IS_RECORD_PAGE (page))
    mw_record_page_reveal (MW_RECORD_PAGE (page), row, field);
  else
    mw_record_editor_reveal (MW_RECORD_EDITOR (page), row, field);
}

static void
on_reveal (MwProjectView *self, MwRowId id, const MwField *field)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, id);
  MwProjectPlace from = mw_project_view_get_place (self);

  if (!row)
    return;
  show_row (self, row, field);
  note_jump (self, from);
}

/* Whoever came by keyboard goes on with it there. */
static void
enter (MwProjectView *self, const MwPage *page, MwRowId id)
{
  show_page (self, page);

  GtkWidget *widget = gtk_stack_get_visible_child (self->pages);
  const MwRow *row =
    mw_workspace_get_row (self->workspace, id ? id : mw_project_view_get_place (self).record);

  if (row)
    show_row (self, row, NULL);
  if (MW_IS_SCENES_PAGE (widget) && mw_scenes_page_focus_canvas (MW_SCENES_PAGE (widget)))
    return;
  if (!row)
    gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

/* Tasks are where tuning happens. A project with none yet starts on its canvas, as does one whose
 * first scene has boards, which need the room. */
static const MwPage *
choose_first_page (MwDocument *document)
{
  gboolean has_boards =
    mw_document_get_n_records (document, MW_ROW_SCENE) > 0
    && mw_row_get_n_children (mw_document_get_record (document, MW_ROW_SCENE, 0), "boards") > 0;

  return mw_pages_find (
    mw_document_get_n_records (document, MW_ROW_TASK) > 0 && !has_boards ? "tasks" : "scenes");
}

/* --- The widget --- */

static void
mw_project_view_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_project_view_parent_class)->dispose (object);
  g_clear_pointer (&MW_PROJECT_VIEW (object)->journey, mw_journey_free);
  g_clear_object (&MW_PROJECT_VIEW (object)->workspace);
}

static void
mw_project_view_class_init (MwProjectViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_project_view_dispose;
  moved_signal = g_signal_new ("moved", MW_TYPE_PROJECT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/project-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MwProjectView, sidebar_paned);
  gtk_widget_class_bind_template_child (widget_class, MwProjectView, preview_paned);
  gtk_widget_class_bind_template_child (widget_class, MwProjectView, preview_column);
  gtk_widget_class_bind_template_child (widget_class, MwProjectView, timeline_paned);
  gtk_widget_class_bind_template_child (widget_class, MwProjectView, pages);
  gtk_widget_class_bind_template_child (widget_class, MwProjectView, transport_slot);
}

static void
mw_project_view_init (MwProjectView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), mw_pane_layout_new ());
  gtk_widget_set_layout_manager (gtk_paned_get_start_child (self->preview_paned),
                                 mw_pane_layout_new ());
  mw_remember_property (self->sidebar_paned, "position", "sidebar-width");
  mw_remember_property (self->preview_column, "position", "scene-height");
  mw_remember_end_size (self->preview_paned, "preview-width");
  mw_remember_end_size (self->timeline_paned, "timeline-height");
}

GtkWidget *
mw_project_view_new (MwWorkspace *workspace, MwProjectPlace start)
{
  MwDocument *document = mw_workspace_get_document (workspace);
  MwProjectView *self = g_object_new (MW_TYPE_PROJECT_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  self->journey = mw_journey_new (document);
  mw_remember_property (mw_workspace_get_preview (workspace), "overlays", "overlays");
  self->sidebar = MW_SIDEBAR (mw_sidebar_new (workspace));
  self->side_canvas = mw_scene_pane_new (workspace);
  gtk_paned_set_start_child (self->sidebar_paned, GTK_WIDGET (self->sidebar));
  gtk_paned_set_start_child (self->preview_column, self->side_canvas);
  gtk_paned_set_end_child (self->preview_column, mw_mind_pane_new (workspace));
  mw_pane_allow_hiding (GTK_WIDGET (self->sidebar));
  mw_pane_allow_hiding (GTK_WIDGET (self->preview_column));
  mw_pane_allow_hiding (self->side_canvas);
  adw_bin_set_child (self->transport_slot, mw_transport_new (workspace));
  g_signal_connect_object (adw_bin_get_child (self->transport_slot), "notify::show-lanes",
                           G_CALLBACK (fit_timeline), self, G_CONNECT_SWAPPED);

  g_signal_connect_object (workspace, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_workspace_get_preview (workspace), "notify::scene",
                           G_CALLBACK (announce_move), self, G_CONNECT_SWAPPED);
  show_page (self, start.page ? start.page : choose_first_page (document));

  MwRecordPage *records = get_records (gtk_stack_get_visible_child (self->pages));

  if (records && start.record)
    mw_table_set_selected (mw_record_page_get_table (records), start.record);
  return GTK_WIDGET (self);
}

void
mw_project_view_bind_panes (MwProjectView *self, GObject *source)
{
  g_object_bind_property (source, "show-sidebar", self->sidebar, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (source, "show-preview", self->preview_column, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (source, "show-timeline", adw_bin_get_child (self->transport_slot),
                          "show-lanes", G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

const MwPage *
mw_project_view_get_page (MwProjectView *self)
{
  return self->page;
}

void
mw_project_view_set_page (MwProjectView *self, const MwPage *page)
{
  MwProjectPlace from = mw_project_view_get_place (self);

  show_page (self, page);
  note_jump (self, from);
}

MwProjectPlace
mw_project_view_get_place (MwProjectView *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);
  MwProjectPlace place = { self->page, 0 };

  if (MW_IS_SCENES_PAGE (page))
    place.record = mw_preview_get_scene (mw_workspace_get_preview (self->workspace));
  else if (get_records (page))
    place.record = mw_table_get_selected (mw_record_page_get_table (get_records (page)));
  return place;
}

void
mw_project_view_visit (MwProjectView *self, const MwPage *page, MwRowId row)
{
  MwProjectPlace from = mw_project_view_get_place (self);

  enter (self, page, row);
  note_jump (self, from);
}

gboolean
mw_project_view_can_go (MwProjectView *self, MwWay way)
{
  return mw_journey_can_go (self->journey, mw_project_view_get_place (self), way);
}

void
mw_project_view_go (MwProjectView *self, MwWay way)
{
  MwProjectPlace place = mw_journey_go (self->journey, mw_project_view_get_place (self), way);

  enter (self, place.page, place.record);
  announce_move (self);
}

GArray *
mw_project_view_dup_recent (MwProjectView *self)
{
  return mw_journey_dup_recent (self->journey, mw_project_view_get_place (self));
}

GtkWidget *
mw_project_view_get_transport (MwProjectView *self)
{
  return adw_bin_get_child (self->transport_slot);
}

gboolean
mw_project_view_shows_canvas (MwProjectView *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  return MW_IS_SCENES_PAGE (page) && mw_scenes_page_get_shows_canvas (MW_SCENES_PAGE (page));
}
