#include "config.h"

#include "editor/manual/article-view.h"

#include "editor/manual/passage-widget.h"

#define ROOM_ABOVE 14 /* pixels over a passage that is scrolled to */
/* A long article takes a second to lay out. So about this many labels come in a frame, starting at
 * the place that is to be read, and going outward from there. */
#define LABELS_AT_ONCE 80

struct _MwArticleView {
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkWidget *sheet; /* all that scrolls */
  GtkBox *column;

  MwReadingPlace place;
  gboolean is_seeking; /* `place` is to be scrolled to once it has been laid out */
  GRegex *marked;
  GPtrArray *widgets; /* one for each passage; NULL outside those from `first` to before `end` */
  guint first, end;
  guint tick;         /* while there are more to make */
  GtkWidget *old_top; /* if others have been put above it since the last layout */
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

/* Returns roughly how many labels that took. */
static guint
add_passage (MwArticleView *self, guint position, GtkWidget *previous)
{
  const MwPassage *passage = self->place.article->passages->pdata[position];

  self->widgets->pdata[position] = mw_passage_widget_new (passage, self->marked);
  gtk_box_insert_child_after (self->column, self->widgets->pdata[position], previous);
  return passage->kind == MW_PASSAGE_TABLE ? passage->cells->len : 1;
}

static void
grow_down (MwArticleView *self)
{
  for (guint made = 0; made < LABELS_AT_ONCE && self->end < self->widgets->len; self->end++)
    made += add_passage (self, self->end, gtk_widget_get_last_child (GTK_WIDGET (self->column)));
}

static void
grow_up (MwArticleView *self)
{
  for (guint made = 0; made < LABELS_AT_ONCE && self->first > 0;)
    made += add_passage (self, --self->first, NULL);
}

static gboolean
grow (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MwArticleView *self = MW_ARTICLE_VIEW (widget);

  if (self->is_seeking)
    return G_SOURCE_CONTINUE;
  if (self->first > 0 && !self->old_top)
    self->old_top = self->widgets->pdata[self->first];
  grow_up (self);
  grow_down (self);
  if (self->first > 0 || self->end < self->widgets->len)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
start_at (MwArticleView *self, guint position)
{
  const MwArticle *article = self->place.article;

  /* A link that was clicked has the focus, and is about to go. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->column)))
    gtk_widget_grab_focus (self->scroller);

  for (guint i = self->first; i < self->end; i++)
    gtk_box_remove (self->column, self->widgets->pdata[i]);
  g_ptr_array_set_size (self->widgets, 0);
  g_ptr_array_set_size (self->widgets, (int) article->passages->len);
  self->first = self->end = position;
  self->old_top = NULL;

  grow_down (self);
  grow_up (self);
  if (!self->tick)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), grow, NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scroller), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  article->title, -1);
}

void
mw_article_view_show (MwArticleView *self, MwReadingPlace place, GRegex *marked)
{
  guint position = 0;

  g_ptr_array_find (place.article->passages, place.passage, &position);

  gboolean is_there = place.article == self->place.article && marked == self->marked
                      && self->first == 0 && self->end == self->widgets->len;
  g_autoptr (GRegex) earlier = g_steal_pointer (&self->marked);

  self->marked = marked ? g_regex_ref (marked) : NULL;
  self->place = place;
  if (!is_there)
    start_at (self, position);
  self->is_seeking = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

MwReadingPlace
mw_article_view_get_place (MwArticleView *self)
{
  double top = gtk_adjustment_get_value (get_adjustment (self));
  MwReadingPlace place = self->place;

  for (guint i = self->first; !self->is_seeking && i < self->end; i++) {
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
  GtkAdjustment *scroll = get_adjustment (self);
  GtkWidget *old_top = g_steal_pointer (&self->old_top);
  double past = old_top ? gtk_adjustment_get_value (scroll) - locate (self, old_top).origin.y : 0;
  guint position;

  gtk_widget_allocate (self->scroller, width, height, baseline, NULL);
  if (self->is_seeking
      && g_ptr_array_find (self->place.article->passages, self->place.passage, &position))
    gtk_adjustment_set_value (scroll, locate_place (self, position, height));
  else if (old_top)
    gtk_adjustment_set_value (scroll, locate (self, old_top).origin.y + past);
  if (self->is_seeking || old_top)
    gtk_widget_allocate (self->scroller, width, height, baseline, NULL);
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

  if (self->tick)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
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
