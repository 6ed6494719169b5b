#include "config.h"

#include "editor/manual/manual-window.h"

#include <glib/gi18n.h>

#include "editor/manual/article-view.h"
#include "editor/manual/manual-search.h"
#include "editor/manual/passage-widget.h"
#include "editor/side-buttons.h"

#define MOST_HITS 40

struct _MwManualWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkSearchEntry *search;
  GtkStack *lists;
  GtkListBox *contents;
  GtkListBox *results;
  MwArticleView *view;

  MwManual *manual;
  GArray *behind, *ahead; /* of MwReadingPlace, the nearest last */
  GArray *hits;           /* of MwManualHit; NULL without a query */
  GRegex *words;          /* likewise */
};

G_DEFINE_FINAL_TYPE (MwManualWindow, mw_manual_window, ADW_TYPE_WINDOW)

static const MwChapter *
get_chapter (MwManualWindow *self, guint position)
{
  const GArray *contents = mw_manual_get_contents (self->manual);

  return position < contents->len ? &g_array_index (contents, MwChapter, position) : NULL;
}

/* --- Going places --- */

static void
select_chapter (MwManualWindow *self, const MwArticle *article)
{
  GtkListBoxRow *row = NULL;
  graphene_rect_t bounds;

  for (guint i = 0; get_chapter (self, i); i++) {
    if (get_chapter (self, i)->article == article)
      row = gtk_list_box_get_row_at_index (self->contents, (int) i);
  }
  gtk_list_box_select_row (self->contents, row);
  if (row && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->contents), &bounds))
    gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (self->contents), bounds.origin.y,
                               bounds.origin.y + bounds.size.height);
}

static void
show_place (MwManualWindow *self, MwReadingPlace place)
{
  mw_article_view_show (self->view, place, self->words);
  adw_window_title_set_subtitle (self->title, place.article->title);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "manual.back", self->behind->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "manual.forward", self->ahead->len > 0);
  select_chapter (self, place.article);
}

static void
visit (MwManualWindow *self, const MwArticle *article, const MwPassage *passage)
{
  MwReadingPlace here = mw_article_view_get_place (self->view);

  if (here.article && here.passage != passage) {
    g_array_append_val (self->behind, here);
    g_array_set_size (self->ahead, 0);
  }
  show_place (self, (MwReadingPlace){ article, passage, 0 });
}

static void
retrace (MwManualWindow *self, GArray *from, GArray *to)
{
  MwReadingPlace here = mw_article_view_get_place (self->view);
  MwReadingPlace there = g_array_index (from, MwReadingPlace, from->len - 1);

  g_array_set_size (from, from->len - 1);
  g_array_append_val (to, here);
  show_place (self, there);
}

static void
on_go (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwManualWindow *self = MW_MANUAL_WINDOW (widget);
  const char *address = g_variant_get_string (parameter, NULL);
  const MwArticle *article = mw_manual_get_article (self->manual, address);

  g_return_if_fail (article != NULL);
  visit (self, article, mw_article_find (article, address));
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwManualWindow *self = MW_MANUAL_WINDOW (widget);

  retrace (self, self->behind, self->ahead);
}

static void
on_forward (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwManualWindow *self = MW_MANUAL_WINDOW (widget);

  retrace (self, self->ahead, self->behind);
}

static void
on_button_pressed (GtkGestureSingle *click, int presses, double x, double y, GtkWidget *self)
{
  guint button = gtk_gesture_single_get_current_button (click);

  if (button == MW_BUTTON_BACK || button == MW_BUTTON_FORWARD)
    gtk_widget_activate_action (self, button == MW_BUTTON_BACK ? "manual.back" : "manual.forward",
                                NULL);
}

/* --- The contents --- */

static GtkWidget *
line_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  if (style)
    gtk_widget_add_css_class (label, style);
  return label;
}

static void
append_row (GtkListBox *list, GtkWidget *child, const char *name)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_list_box_append (list, row);
}

static void
update_part_title (GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
  const char *part = get_chapter (self, gtk_list_box_row_get_index (row))->part;

  if (part && !gtk_list_box_row_get_header (row))
    gtk_list_box_row_set_header (row, line_new (part, "section-title"));
}

static void
on_chapter_activated (MwManualWindow *self, GtkListBoxRow *row)
{
  const MwArticle *article = get_chapter (self, gtk_list_box_row_get_index (row))->article;

  visit (self, article, mw_article_find (article, article->path));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* --- Searching --- */

static void
append_hit (MwManualWindow *self, const MwManualHit *hit)
{
  g_autofree char *text = mw_manual_hit_dup_excerpt (hit, self->words);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *excerpt = line_new (text, "caption");

  g_object_set (excerpt, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, NULL);
  mw_label_mark (GTK_LABEL (excerpt), self->words);
  gtk_box_append (GTK_BOX (box), line_new (hit->chapter->title, "chapter"));
  gtk_box_append (GTK_BOX (box), line_new (hit->heading->text->str, "heading"));
  gtk_box_append (GTK_BOX (box), excerpt);
  append_row (self->results, box, hit->heading->text->str);
}

static void
on_query_changed (MwManualWindow *self)
{
  const char *query = gtk_editable_get_text (GTK_EDITABLE (self->search));
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->results, 0)))
    gtk_list_box_remove (self->results, GTK_WIDGET (row));
  g_clear_pointer (&self->hits, g_array_unref);
  g_clear_pointer (&self->words, g_regex_unref);

  self->words = mw_manual_query_to_regex (query);
  if (!self->words) {
    gtk_stack_set_visible_child_name (self->lists, "contents");
    show_place (self, mw_article_view_get_place (self->view));
    return;
  }
  self->hits = mw_manual_search (self->manual, query);
  for (guint i = 0; i < MIN (self->hits->len, MOST_HITS); i++)
    append_hit (self, &g_array_index (self->hits, MwManualHit, i));
  gtk_stack_set_visible_child_name (self->lists, self->hits->len > 0 ? "results" : "nothing");
}

static void
on_hit_activated (MwManualWindow *self, GtkListBoxRow *row)
{
  MwManualHit *hit = &g_array_index (self->hits, MwManualHit, gtk_list_box_row_get_index (row));

  visit (self, hit->chapter->article, hit->passage);
}

static void
open_best_hit (MwManualWindow *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->results, 0);

  if (row)
    gtk_widget_activate (GTK_WIDGET (row));
}

static void
on_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkSearchEntry *search = MW_MANUAL_WINDOW (widget)->search;

  gtk_widget_grab_focus (GTK_WIDGET (search));
  gtk_editable_select_region (GTK_EDITABLE (search), 0, -1);
}

/* Escape ends a search, and otherwise closes the window. */
static void
on_leave (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwManualWindow *self = MW_MANUAL_WINDOW (widget);

  if (*gtk_editable_get_text (GTK_EDITABLE (self->search))) {
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
    gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  } else {
    gtk_window_close (GTK_WINDOW (self));
  }
}

static void
on_search_stopped (GtkWidget *self)
{
  gtk_widget_activate_action (self, "manual.leave", NULL);
}

/* --- The type --- */

static void
mw_manual_window_finalize (GObject *object)
{
  MwManualWindow *self = MW_MANUAL_WINDOW (object);

  g_clear_pointer (&self->hits, g_array_unref);
  g_clear_pointer (&self->words, g_regex_unref);
  g_array_unref (self->behind);
  g_array_unref (self->ahead);
  mw_manual_free (self->manual);
  G_OBJECT_CLASS (mw_manual_window_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *klass)
{
  static const struct {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    guint key;
    GdkModifierType modifiers;
  } actions[] = {
    { "manual.back", on_back, GDK_KEY_Left, GDK_ALT_MASK },
    { "manual.forward", on_forward, GDK_KEY_Right, GDK_ALT_MASK },
    { "manual.search", on_search, GDK_KEY_f, GDK_CONTROL_MASK },
    { "manual.leave", on_leave, GDK_KEY_Escape, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    gtk_widget_class_install_action (klass, actions[i].name, NULL, actions[i].activate);
    gtk_widget_class_add_binding_action (klass, actions[i].key, actions[i].modifiers,
                                         actions[i].name, NULL);
  }
  gtk_widget_class_install_action (klass, "manual.go", "s", on_go);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void
mw_manual_window_class_init (MwManualWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_manual_window_finalize;
  install_actions (widget_class);

  g_type_ensure (MW_TYPE_ARTICLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/manual-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MwManualWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MwManualWindow, search);
  gtk_widget_class_bind_template_child (widget_class, MwManualWindow, lists);
  gtk_widget_class_bind_template_child (widget_class, MwManualWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, MwManualWindow, results);
  gtk_widget_class_bind_template_child (widget_class, MwManualWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, on_button_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_chapter_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_hit_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_query_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, open_best_hit);
}

static void
mw_manual_window_init (MwManualWindow *self)
{
  /* In a group of its own, it can be read while another window asks a question. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  self->manual = mw_manual_new ();
  self->behind = g_array_new (FALSE, FALSE, sizeof (MwReadingPlace));
  self->ahead = g_array_new (FALSE, FALSE, sizeof (MwReadingPlace));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  gtk_list_box_set_header_func (self->contents, update_part_title, self, NULL);
  for (guint i = 0; get_chapter (self, i); i++) {
    const char *title = get_chapter (self, i)->title;

    append_row (self->contents, line_new (title, NULL), title);
  }
}

static MwManualWindow *
ensure_window (GtkApplication *application)
{
  for (GList *l = gtk_application_get_windows (application); l; l = l->next) {
    if (MW_IS_MANUAL_WINDOW (l->data))
      return l->data;
  }
  return g_object_new (MW_TYPE_MANUAL_WINDOW, "application", application, NULL);
}

void
mw_show_manual (GtkApplication *application, const char *address)
{
  MwManualWindow *self = ensure_window (application);

  gtk_widget_activate_action (GTK_WIDGET (self), "manual.go", "s", address);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_window_present (GTK_WINDOW (self));
}
