#include "config.h"

#include "editor/manual/article-view.h"

#include "editor/manual/passage-widget.h"

#define ROOM_ABOVE 14 /* pixels over a passage that is scrolled to */

struct _MwArticleView {
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkWidget *sheet; /* all that scrolls */
  GtkBox *column;

  MwReadingPlace place;
  gboolean is_seeking; /* `place` is to be scrolled to once it has been laid out */
  GRegex *marked;
  GPtrArray *widgets; /* one for each passage */
};

G_DEFINE_FINAL_TYPE (MwArticleView, mw_article_view, GTK_TYPE_WIDGET)

static GtkAdjustment *
get_adjustment (MwArticleView *self)
{
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller));
}

static graphene_rect_t
locate (MwArticleView *self, GtkWidget *widget)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (widget, self->sheet, &bounds))
    return *graphene_rect_zero ();
  return bounds;
}

static void
set_article (MwArticleView *self, const MwArticle *article)
{
  /* A link that was clicked has the focus, and is about to go. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->column)))
    gtk_widget_grab_focus (self->scroller);

  for (guint i = 0; i < self->widgets->len; i++)
    gtk_box_remove (self->column, self->widgets->pdata[i]);
  g_ptr_array_set_size (self->widgets, 0);

  for (guint i = 0; i < article->passages->len; i++) {
    GtkWidget *widget = mw_passage_widget_new (article->passages->pdata[i], self->marked);

    g_ptr_array_add (self->widgets, widget);
    gtk_box_append (self->column, widget);
  }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scroller), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  article->title, -1);
}

void
mw_article_view_show (MwArticleView *self, MwReadingPlace place, GRegex *marked)
{
  if (place.article != self->place.article || marked != self->marked) {
    g_clear_pointer (&self->marked, g_regex_unref);
    self->marked = marked ? g_regex_ref (marked) : NULL;
    set_article (self, place.article);
  }
  self->place = place;
  self->is_seeking = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

MwReadingPlace
mw_article_view_get_place (MwArticleView *self)
{
  double top = gtk_adjustment_get_value (get_adjustment (self));
  MwReadingPlace place = self->place;

  for (guint i = 0; !self->is_seeking && i < self->widgets->len; i++) {
    graphene_rect_t bounds = locate (self, self->widgets->pdata[i]);

    if (bounds.origin.y + bounds.size.height > top) {
      place.passage = place.article->passages->pdata[i];
      place.past = (top - bounds.origin.y) / MAX (bounds.size.height, 1);
      break;
    }
  }
  return place;
}

/* How far to scroll for `place`, which is the passage at `position`. The heading just above it, or
 * else a match far down a table, comes into sight too. */
static double
locate_place (MwArticleView *self, guint position, int height)
{
  MwPassage **passages = (MwPassage **) self->place.article->passages->pdata;
  graphene_rect_t bounds = locate (self, self->widgets->pdata[position]);
  GtkWidget *match = mw_passage_widget_find_match (self->widgets->pdata[position]);
  double top;

  if (self->place.past != 0)
    return bounds.origin.y + self->place.past * bounds.size.height;
  if (position > 0 && passages[position - 1]->kind == MW_PASSAGE_HEADING)
    position--;
  top = position > 0 ? locate (self, self->widgets->pdata[position]).origin.y - ROOM_ABOVE : 0;
  return match ? MAX (top, locate (self, match).origin.y - height / 2.0) : top;
}

static void
mw_article_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwArticleView *self = MW_ARTICLE_VIEW (widget);
  guint position;

  gtk_widget_allocate (self->scroller, width, height, baseline, NULL);
  if (self->is_seeking
      && g_ptr_array_find (self->place.article->passages, self->place.passage, &position)) {
    gtk_adjustment_set_value (get_adjustment (self), locate_place (self, position, height));
    gtk_widget_allocate (self->scroller, width, height, baseline, NULL);
  }
  self->is_seeking = FALSE;
}

static void
mw_article_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (MW_ARTICLE_VIEW (widget)->scroller, orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static gboolean
mw_article_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MW_ARTICLE_VIEW (widget)->scroller);
}

/* A scrolled window that has the focus would pass Tab on, over the links in it. */
static gboolean
mw_article_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MwArticleView *self = MW_ARTICLE_VIEW (widget);

  if (direction == GTK_DIR_TAB_FORWARD && gtk_widget_is_focus (self->scroller))
    return gtk_widget_child_focus (self->sheet, direction);
  return gtk_widget_child_focus (self->scroller, direction);
}

static void
mw_article_view_dispose (GObject *object)
{
  MwArticleView *self = MW_ARTICLE_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_ARTICLE_VIEW);
  g_clear_pointer (&self->marked, g_regex_unref);
  g_clear_pointer (&self->widgets, g_ptr_array_unref);
  G_OBJECT_CLASS (mw_article_view_parent_class)->dispose (object);
}

static void
mw_article_view_class_init (MwArticleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_article_view_dispose;
  widget_class->measure = mw_article_view_measure;
  widget_class->size_allocate = mw_article_view_size_allocate;
  widget_class->focus = mw_article_view_focus;
  widget_class->grab_focus = mw_article_view_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/article-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MwArticleView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwArticleView, sheet);
  gtk_widget_class_bind_template_child (widget_class, MwArticleView, column);
}

static void
mw_article_view_init (MwArticleView *self)
{
  self->widgets = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
