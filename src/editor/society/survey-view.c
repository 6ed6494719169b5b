#include "config.h"

#include "editor/society/survey-view.h"

#include <glib/gi18n.h>

#include "document/problems.h"
#include "editor/form/widgets.h"
#include "editor/preview/surveyor.h"

/* Any more are reached by searching. */
#define MOST_LINES 30

struct _MwSurveyView {
  GtkBox parent_instance;

  GtkWidget *title, *count, *scopes, *search, *lines, *note, *rest;
  GtkToggleButton *characters_button;

  MwWorkspace *workspace;
  MwSurveyor *surveyor;
  MwRowKind kind;
  MwQuestion question;
};

static void form_item_init (MwFormItemInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwSurveyView, mw_survey_view, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_FORM_ITEM, form_item_init))

static void
show_text (GtkWidget *label, const char *text)
{
  gtk_widget_set_visible (label, text && *text);
  gtk_label_set_text (GTK_LABEL (label), text);
}

/* --- A line: a tick or a cross, who, and why --- */

static GtkWidget *
add_line (MwSurveyView *self)
{
  GtkGrid *line = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, NULL);
  GtkWidget *reason =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                  "css-classes", (const char *[]){ "caption", "dim-label", NULL }, NULL);

  gtk_grid_attach (line, gtk_image_new (), 0, 0, 1, 1);
  gtk_grid_attach (line, title, 1, 0, 1, 1);
  gtk_grid_attach (line, reason, 1, 1, 1, 1);
  gtk_box_append (GTK_BOX (self->lines), GTK_WIDGET (line));
  return GTK_WIDGET (line);
}

static void
show_line (GtkWidget *line, const MwSurveyEntry *entry)
{
  GtkWidget *mark = gtk_grid_get_child_at (GTK_GRID (line), 0, 0);
  const char *icon = entry->passes ? "object-select-symbolic" : "window-close-symbolic";

  if (g_strcmp0 (icon, gtk_image_get_icon_name (GTK_IMAGE (mark))) != 0) {
    gtk_image_set_from_icon_name (GTK_IMAGE (mark), icon);
    mw_widget_set_label (mark, entry->passes ? _ ("Yes") : _ ("No"));
  }
  mw_widget_set_css_class (line, "passes", entry->passes);
  show_text (gtk_grid_get_child_at (GTK_GRID (line), 1, 0), entry->title);
  show_text (gtk_grid_get_child_at (GTK_GRID (line), 1, 1), entry->reason);
  gtk_widget_show (line);
}

/* --- The survey --- */

static void
show_entries (MwSurveyView *self, const MwSurveyEntry *entries, guint n_entries)
{
  const char *query = gtk_editable_get_text (GTK_EDITABLE (self->search));
  GtkWidget *line = gtk_widget_get_first_child (self->lines);
  guint n_matches = 0;

  for (guint i = 0; i < n_entries; i++) {
    if ((*query && !g_str_match_string (query, entries[i].title, TRUE)) || ++n_matches > MOST_LINES)
      continue;
    if (!line)
      line = add_line (self);
    show_line (line, &entries[i]);
    line = gtk_widget_get_next_sibling (line);
  }
  for (; line; line = gtk_widget_get_next_sibling (line))
    gtk_widget_hide (line);

  guint n_left = MAX (n_matches, MOST_LINES) - MOST_LINES;
  g_autofree char *rest =
    g_strdup_printf (ngettext ("And %u more. Search by name to see it.",
                               "And %u more. Search by name to see them.", n_left),
                     n_left);
  show_text (self->rest, n_left > 0 ? rest : NULL);
  gtk_widget_set_visible (self->search, n_entries > MOST_LINES || *query);
}

/* The preview plays the last good version of such a record, whose survey would mislead. */
static gboolean
has_errors (MwSurveyView *self)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  const MwProblem *problem = mw_document_get_row (document, self->question.record)
                               ? mw_document_find_problem (document, self->question.record, NULL)
                               : NULL;

  return problem && problem->level == MW_PROBLEM_ERROR;
}

static const char *
get_note (MwSurveyView *self, const MwSurvey *survey)
{
  if (has_errors (self))
    return _ ("Nobody can be asked until this has no errors.");
  if (!survey)
    return mw_preview_get_trouble (mw_workspace_get_preview (self->workspace));
  if (survey->n_entries == 0 && !*survey->note)
    return _ ("There is nothing in the scene to ask about.");
  return survey->note;
}

static void
show_survey (MwSurveyView *self)
{
  const MwSurvey *survey =
    has_errors (self) ? NULL : mw_surveyor_get (self->surveyor, self->question);
  guint n_entries = survey ? survey->n_entries : 0;
  g_autofree char *count =
    /* Translators: so many fit, out of so many who were asked. */
    n_entries > 0 ? g_strdup_printf (_ ("%u of %u"), survey->n_passing, n_entries) : NULL;

  show_text (self->count, count);
  show_text (self->note, get_note (self, survey));
  show_entries (self, survey ? survey->entries : NULL, n_entries);
}

static void
ask (MwSurveyView *self, MwRowId record)
{
  MwSurveyScope scope =
    self->kind == MW_ROW_ACTION && gtk_toggle_button_get_active (self->characters_button)
      ? MW_SURVEY_CHARACTERS
      : MW_SURVEY_SCENE;

  if (record == self->question.record && scope == self->question.scope)
    return;
  self->question = (MwQuestion){ record, scope };
  mw_surveyor_ask (self->surveyor, &self->question, record ? 1 : 0);
  show_survey (self);
}

static void
scope_toggled (MwSurveyView *self)
{
  ask (self, self->question.record);
}

static void
show_row (MwFormItem *item, const MwRow *row)
{
  ask (MW_SURVEY_VIEW (item), mw_row_get_id (row));
}

static void
form_item_init (MwFormItemInterface *iface)
{
  iface->show_row = show_row;
}

/* --- The type --- */

static void
mw_survey_view_dispose (GObject *object)
{
  g_clear_object (&MW_SURVEY_VIEW (object)->surveyor);
  G_OBJECT_CLASS (mw_survey_view_parent_class)->dispose (object);
  g_clear_object (&MW_SURVEY_VIEW (object)->workspace);
}

static void
mw_survey_view_class_init (MwSurveyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_survey_view_dispose;
  gtk_widget_class_set_css_name (widget_class, "surveyview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/survey-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MwSurveyView, title);
  gtk_widget_class_bind_template_child (widget_class, MwSurveyView, count);
  gtk_widget_class_bind_template_child (widget_class, MwSurveyView, scopes);
  gtk_widget_class_bind_template_child (widget_class, MwSurveyView, search);
  gtk_widget_class_bind_template_child (widget_class, MwSurveyView, lines);
  gtk_widget_class_bind_template_child (widget_class, MwSurveyView, note);
  gtk_widget_class_bind_template_child (widget_class, MwSurveyView, rest);
  gtk_widget_class_bind_template_child (widget_class, MwSurveyView, characters_button);
  gtk_widget_class_bind_template_callback (widget_class, scope_toggled);
  gtk_widget_class_bind_template_callback (widget_class, show_survey);
}

static void
mw_survey_view_init (MwSurveyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwFormItem *
mw_survey_view_new (MwWorkspace *workspace, MwRowKind kind)
{
  MwSurveyView *self = g_object_new (MW_TYPE_SURVEY_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  self->kind = kind;
  self->surveyor = mw_surveyor_new (mw_workspace_get_preview (workspace), GTK_WIDGET (self));
  g_signal_connect_swapped (self->surveyor, "answered", G_CALLBACK (show_survey), self);
  show_text (self->title, kind == MW_ROW_ACTION ? _ ("Who Would Do It") : _ ("Who Fits Now"));
  gtk_widget_set_visible (self->scopes, kind == MW_ROW_ACTION);
  return MW_FORM_ITEM (self);
}
