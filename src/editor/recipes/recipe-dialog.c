#include "config.h"

#include "editor/recipes/recipe-dialog.h"

#include <glib/gi18n.h>

#include "editor/dialogs.h"
#include "editor/recipes/bring.h"
#include "editor/recipes/plan-view.h"
#include "editor/recipes/recipe-gallery.h"
#include "editor/recipes/recipe-picture.h"
#include "editor/recipes/record-choices.h"
#include "editor/remember.h"

#include "formats/file.h"
#include "formats/project-file.h"
#include "formats/recipes.h"

struct _MwRecipeDialog {
  AdwWindow parent_instance;

  GtkStack *sources, *file_stack;
  MwRecipeGallery *gallery;
  MwRecordChoices *choices;
  GtkWidget *details, *add_button, *change_button;
  MwRecipePicture *picture;
  GtkLabel *title, *description;
  GtkCheckButton *with_scenes;
  AdwBin *plan_slot;

  MwWorkspace *workspace;
  MwDocument *other; /* NULL until a file is chosen */
  char *other_name;
};

G_DEFINE_FINAL_TYPE (MwRecipeDialog, mw_recipe_dialog, ADW_TYPE_WINDOW)

static gboolean
shows_file (MwRecipeDialog *self)
{
  return gtk_stack_get_visible_child (self->sources) == GTK_WIDGET (self->file_stack);
}

/* NULL if there is none yet. */
static MwDocument *
get_source (MwRecipeDialog *self)
{
  return shows_file (self) ? self->other : mw_recipe_gallery_get_selected (self->gallery);
}

static GArray *
dup_chosen (MwRecipeDialog *self)
{
  if (shows_file (self))
    return mw_record_choices_dup_ticked (self->choices);
  return mw_recipe_list_records (get_source (self),
                                 gtk_check_button_get_active (self->with_scenes));
}

static MwBringing *
make_plan (MwRecipeDialog *self, const GArray *chosen)
{
  return mw_bringing_new (get_source (self), (const MwRowId *) chosen->data, chosen->len,
                          mw_workspace_get_document (self->workspace));
}

static void
show_plan (MwRecipeDialog *self)
{
  gtk_widget_set_sensitive (self->add_button, FALSE);
  if (!self->workspace || !get_source (self))
    return;

  g_autoptr (GArray) chosen = dup_chosen (self);
  g_autoptr (MwBringing) plan = make_plan (self, chosen);

  adw_bin_set_child (self->plan_slot, mw_plan_view_new (plan));
  gtk_widget_set_sensitive (self->add_button, mw_bringing_count (plan, MW_ARRIVAL_REUSED)
                                                < mw_bringing_get_length (plan));
}

static void
show_source (MwRecipeDialog *self)
{
  if (!self->workspace)
    return;

  MwDocument *source = get_source (self);
  gboolean is_recipe = !shows_file (self);

  gtk_widget_set_visible (self->details, source != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), is_recipe);
  gtk_widget_set_visible (GTK_WIDGET (self->with_scenes), is_recipe);
  gtk_widget_set_visible (self->change_button, !is_recipe);
  if (source && is_recipe) {
    mw_recipe_picture_play (self->picture, source);
    gtk_label_set_text (self->title, mw_recipe_get_title (source));
    gtk_label_set_text (self->description, mw_recipe_get_description (source));
  } else if (source) {
    gtk_label_set_text (self->title, self->other_name);
    gtk_label_set_text (
      self->description,
      _ ("Tick what you want. All that it needs comes along, and nothing of yours "
         "is overwritten."));
  }
  show_plan (self);
}

static void
on_add (MwRecipeDialog *self)
{
  if (!gtk_widget_get_sensitive (self->add_button))
    return;

  g_autoptr (GArray) chosen = dup_chosen (self);
  g_autoptr (GError) error = NULL;

  if (mw_workspace_bring (self->workspace, get_source (self), chosen, &error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    mw_alert (GTK_WIDGET (self), _ ("Nothing Was Added"), error->message);
}

/* --- Another project --- */

static void
on_file_chosen (GFile *file, gpointer user_data)
{
  MwRecipeDialog *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MwDocument) document = file ? mw_project_load (file, &error) : NULL;

  if (error)
    mw_alert (GTK_WIDGET (self), _ ("Could Not Read the Project"), error->message);
  if (!document)
    return;

  g_set_object (&self->other, document);
  g_free (self->other_name);
  self->other_name = mw_file_dup_display_name (file);
  gtk_stack_set_visible_child (self->file_stack, GTK_WIDGET (self->choices));
  mw_record_choices_fill (self->choices, document);
  show_source (self);
}

static void
choose_file (MwRecipeDialog *self)
{
  const MwFileFilter filters[] = { { _ ("Mindwright projects"), "mind json" }, { 0 } };

  mw_choose_file_to_open (GTK_WIDGET (self), _ ("Add from a Project"), filters, on_file_chosen,
                          self);
}

/* --- The type --- */

static void
mw_recipe_dialog_dispose (GObject *object)
{
  MwRecipeDialog *self = MW_RECIPE_DIALOG (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->other);
  g_clear_pointer (&self->other_name, g_free);
  G_OBJECT_CLASS (mw_recipe_dialog_parent_class)->dispose (object);
}

static void
mw_recipe_dialog_class_init (MwRecipeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_recipe_dialog_dispose;

  g_type_ensure (MW_TYPE_RECIPE_GALLERY);
  g_type_ensure (MW_TYPE_RECIPE_PICTURE);
  g_type_ensure (MW_TYPE_RECORD_CHOICES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/recipe-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, sources);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, file_stack);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, gallery);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, details);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, add_button);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, change_button);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, title);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, description);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, with_scenes);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeDialog, plan_slot);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
  gtk_widget_class_bind_template_callback (widget_class, show_plan);
  gtk_widget_class_bind_template_callback (widget_class, show_source);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_recipe_dialog_init (MwRecipeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_remember_property (self->with_scenes, "active", "recipes-with-scenes");
}

static MwRecipeDialog *
find_dialog (MwWorkspace *workspace)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link; link = link->next) {
    if (MW_IS_RECIPE_DIALOG (link->data) && MW_RECIPE_DIALOG (link->data)->workspace == workspace)
      return link->data;
  }
  return NULL;
}

static MwRecipeDialog *
dialog_new (GtkWidget *view, MwWorkspace *workspace)
{
  MwRecipeDialog *self =
    g_object_new (MW_TYPE_RECIPE_DIALOG, "transient-for", gtk_widget_get_root (view), NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) recipes = mw_recipes_load (&error);

  self->workspace = g_object_ref (workspace);
  mw_workspace_report (workspace, error);
  if (recipes)
    mw_recipe_gallery_fill (self->gallery, recipes);
  mw_recipe_gallery_focus_selected (self->gallery);

  g_signal_connect_object (workspace, "refresh", G_CALLBACK (show_plan), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
mw_recipe_dialog_present (GtkWidget *view, MwWorkspace *workspace, gboolean from_file)
{
  MwRecipeDialog *self = find_dialog (workspace);

  if (!self)
    self = dialog_new (view, workspace);
  gtk_stack_set_visible_child_name (self->sources, from_file ? "file" : "recipes");
  gtk_window_present (GTK_WINDOW (self));
  if (from_file && !self->other)
    choose_file (self);
}
