#include "editor/recipes/recipe-gallery.h"

#include "editor/form/widgets.h"
#include "editor/recipes/recipe-picture.h"
#include "formats/recipes.h"

#define RECIPE_KEY "mw-recipe"
#define PICTURE_WIDTH 168
#define PICTURE_HEIGHT 112
#define TITLE_CHARS 16

struct _MwRecipeGallery {
  GtkBox parent_instance;

  GtkFlowBoxChild *selected;
};

G_DEFINE_FINAL_TYPE (MwRecipeGallery, mw_recipe_gallery, GTK_TYPE_BOX)

enum {
  CHANGED,
  ACTIVATED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* Each heading has a flow box of its own, and they share one selection. */
static void
on_selection_changed (MwRecipeGallery *self, GtkFlowBox *shelf)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (shelf);
  GtkWidget *before = self->selected ? gtk_widget_get_parent (GTK_WIDGET (self->selected)) : NULL;

  if (!selected || selected->data == self->selected)
    return;
  self->selected = selected->data;
  if (before && before != GTK_WIDGET (shelf))
    gtk_flow_box_unselect_all (GTK_FLOW_BOX (before));
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_child_activated (MwRecipeGallery *self, GtkFlowBoxChild *card, GtkFlowBox *shelf)
{
  gtk_flow_box_select_child (shelf, card);
  g_signal_emit (self, signals[ACTIVATED], 0);
}

static void
select_card (GtkWidget *card)
{
  gtk_flow_box_select_child (GTK_FLOW_BOX (gtk_widget_get_parent (card)),
                             GTK_FLOW_BOX_CHILD (card));
}

/* Merely grabbing the focus would leave the arrow keys no place to start from. */
static gboolean
focus_card (GtkWidget *card)
{
  select_card (card);
  return gtk_widget_child_focus (card, GTK_DIR_TAB_FORWARD);
}

static gboolean
on_keynav_failed (MwRecipeGallery *self, GtkDirectionType direction, GtkWidget *shelf)
{
  GtkWidget *(*step) (GtkWidget *) =
    direction == GTK_DIR_UP ? gtk_widget_get_prev_sibling : gtk_widget_get_next_sibling;
  GtkWidget *next = step (shelf);

  while (next && !GTK_IS_FLOW_BOX (next))
    next = step (next);
  if (!next || (direction != GTK_DIR_UP && direction != GTK_DIR_DOWN))
    return FALSE;

  GtkWidget *card =
    direction == GTK_DIR_UP ? gtk_widget_get_last_child (next) : gtk_widget_get_first_child (next);

  return focus_card (card);
}

static GtkFlowBox *
add_shelf (MwRecipeGallery *self, const char *heading)
{
  GtkWidget *shelf = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "min-children-per-line",
                                   2, "activate-on-single-click", FALSE, NULL);

  mw_widget_set_label (shelf, heading);
  g_signal_connect_swapped (shelf, "selected-children-changed", G_CALLBACK (on_selection_changed),
                            self);
  g_signal_connect_swapped (shelf, "child-activated", G_CALLBACK (on_child_activated), self);
  g_signal_connect_swapped (shelf, "keynav-failed", G_CALLBACK (on_keynav_failed), self);
  gtk_box_append (GTK_BOX (self), mw_heading_new (heading));
  gtk_box_append (GTK_BOX (self), shelf);
  return GTK_FLOW_BOX (shelf);
}

static GtkWidget *
card_new (MwDocument *recipe)
{
  GtkWidget *card = gtk_flow_box_child_new ();
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  MwRecipePicture *picture = g_object_new (MW_TYPE_RECIPE_PICTURE, "width-request", PICTURE_WIDTH,
                                           "height-request", PICTURE_HEIGHT, NULL);

  mw_recipe_picture_show (picture, recipe);
  gtk_box_append (box, GTK_WIDGET (picture));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", mw_recipe_get_title (recipe), "wrap",
                                     TRUE, "max-width-chars", TITLE_CHARS, "justify",
                                     GTK_JUSTIFY_CENTER, NULL));
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (card), GTK_WIDGET (box));
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  mw_recipe_get_title (recipe), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  mw_recipe_get_description (recipe), -1);
  g_object_set_data_full (G_OBJECT (card), RECIPE_KEY, g_object_ref (recipe), g_object_unref);
  return card;
}

static void
mw_recipe_gallery_dispose (GObject *object)
{
  MW_RECIPE_GALLERY (object)->selected = NULL;
  G_OBJECT_CLASS (mw_recipe_gallery_parent_class)->dispose (object);
}

static void
mw_recipe_gallery_class_init (MwRecipeGalleryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_recipe_gallery_dispose;
  signals[CHANGED] = g_signal_new ("changed", MW_TYPE_RECIPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[ACTIVATED] = g_signal_new ("activated", MW_TYPE_RECIPE_GALLERY, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mw_recipe_gallery_init (MwRecipeGallery *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "recipe-gallery");
}

void
mw_recipe_gallery_fill (MwRecipeGallery *self, const GPtrArray *recipes)
{
  GtkFlowBox *shelf = NULL;

  for (guint i = 0; i < recipes->len; i++) {
    const char *heading = mw_recipe_get_heading (recipes->pdata[i]);
    GtkWidget *card = card_new (recipes->pdata[i]);

    if (i == 0 || !g_str_equal (heading, mw_recipe_get_heading (recipes->pdata[i - 1])))
      shelf = add_shelf (self, heading);
    gtk_flow_box_append (shelf, card);
    if (i == 0)
      select_card (card);
  }
}

MwDocument *
mw_recipe_gallery_get_selected (MwRecipeGallery *self)
{
  return self->selected ? g_object_get_data (G_OBJECT (self->selected), RECIPE_KEY) : NULL;
}

void
mw_recipe_gallery_focus_selected (MwRecipeGallery *self)
{
  if (self->selected)
    focus_card (GTK_WIDGET (self->selected));
}
