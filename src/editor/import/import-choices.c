#include "config.h"

#include "editor/import/import-choices.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/import/level-view.h"

/* One of the things that an entity can become. */
typedef struct Casting {
  MwEntityRole role;
  char *record;
} Casting;

struct _MwImportChoices {
  AdwBin parent_instance;

  GtkBox *levels_section, *walls_box, *more_walls_box, *entities_section;
  GtkExpander *more_walls;
  GtkListBox *level_list;
  GtkGrid *entity_grid;
  GtkSpinButton *tile_size;
  GtkLabel *tile_label;

  MwLevelSet *levels;
  guint shown_level;
  GArray *castings; /* of Casting */
};

G_DEFINE_FINAL_TYPE (MwImportChoices, mw_import_choices, ADW_TYPE_BIN)

static guint changed_signal;

static GtkWidget *
new_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                       PANGO_ELLIPSIZE_MIDDLE, NULL);
}

/* --- Check buttons --- */

static void
on_toggled (GtkCheckButton *button, MwImportChoices *self)
{
  gboolean *choice = g_object_get_data (G_OBJECT (button), "choice");

  *choice = gtk_check_button_get_active (button);
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
new_tick (MwImportChoices *self, gboolean *choice, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", *choice, NULL);

  mw_widget_set_label (button, name);
  g_object_set_data (G_OBJECT (button), "choice", choice);
  g_signal_connect_object (button, "toggled", G_CALLBACK (on_toggled), self, 0);
  return button;
}

/* --- Levels --- */

static void
on_level_selected (MwImportChoices *self, GtkListBoxRow *row)
{
  if (!row)
    return;
  self->shown_level = gtk_list_box_row_get_index (row);
  g_signal_emit (self, changed_signal, 0);
}

static void
tick_all_levels (MwImportChoices *self, gboolean ticked)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->level_list, i)); i++) {
    GtkWidget *button = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
    gtk_check_button_set_active (GTK_CHECK_BUTTON (button), ticked);
  }
}

static void
on_all_levels (MwImportChoices *self)
{
  tick_all_levels (self, TRUE);
}

static void
on_no_levels (MwImportChoices *self)
{
  tick_all_levels (self, FALSE);
}

static void
add_level (MwImportChoices *self, MwLevel *level)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  g_autofree char *name = g_strdup_printf (_ ("Import %s"), level->name);

  gtk_box_append (GTK_BOX (box), new_tick (self, &level->is_chosen, name));
  gtk_box_append (GTK_BOX (box), new_label (level->name));
  gtk_list_box_append (self->level_list, box);
  mw_widget_set_label (gtk_widget_get_parent (box), level->name);
}

/* --- Walls --- */

static char *
dup_paint_name (const MwLevelPaint *paint)
{
  if (*paint->name)
    return g_strdup (paint->name);
  if (paint->number == MW_PAINT_COLLIDING)
    return g_strdup (_ ("Tiles with collisions"));
  if (paint->number == MW_PAINT_CLASSLESS)
    return g_strdup (_ ("Objects without a class"));
  if (paint->number != 0)
    return g_strdup_printf (_ ("Value %d"), paint->number);
  return g_strdup (_ ("Plain tiles"));
}

static GtkWidget *
new_paint_tick (MwImportChoices *self, const MwLevelLayer *layer, MwLevelPaint *paint)
{
  g_autofree char *name = dup_paint_name (paint);
  /* Translators: a value, such as "stone", and the layer that it is in. */
  g_autofree char *full_name = g_strdup_printf (_ ("%s in %s"), name, layer->name);
  GtkWidget *button = new_tick (self, &paint->is_wall, full_name);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), mw_paint_swatch_new (paint));
  gtk_box_append (GTK_BOX (box), new_label (name));
  gtk_widget_set_margin_start (box, 4);
  gtk_check_button_set_child (GTK_CHECK_BUTTON (button), box);
  return button;
}

/* A layer's own button shows whether all, some or none of its paints are ticked. */
static void
update_layer_tick (GtkCheckButton *button)
{
  const MwLevelLayer *layer = g_object_get_data (G_OBJECT (button), "layer");
  guint count = 0;

  for (guint i = 0; i < layer->paints->len; i++)
    count += ((MwLevelPaint *) g_ptr_array_index (layer->paints, i))->is_wall;
  g_object_set_data (G_OBJECT (button), "is-following", button);
  gtk_check_button_set_inconsistent (button, count > 0 && count < layer->paints->len);
  gtk_check_button_set_active (button, count == layer->paints->len);
  g_object_set_data (G_OBJECT (button), "is-following", NULL);
}

static void
on_layer_toggled (GtkCheckButton *button, GtkWidget *paints)
{
  gboolean ticked = gtk_check_button_get_active (button);

  if (g_object_get_data (G_OBJECT (button), "is-following"))
    return;
  for (GtkWidget *tick = gtk_widget_get_first_child (paints); tick;
       tick = gtk_widget_get_next_sibling (tick))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (tick), ticked);
}

static void
add_layer (MwImportChoices *self, GtkBox *box, MwLevelLayer *layer)
{
  GtkWidget *button = gtk_check_button_new ();
  GtkWidget *paints = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  const MwLevelPaint *first = g_ptr_array_index (layer->paints, 0);

  for (guint i = 0; i < layer->paints->len; i++) {
    GtkWidget *tick = new_paint_tick (self, layer, g_ptr_array_index (layer->paints, i));
    g_signal_connect_object (tick, "toggled", G_CALLBACK (update_layer_tick), button,
                             G_CONNECT_SWAPPED);
    gtk_box_append (GTK_BOX (paints), tick);
  }
  gtk_widget_set_margin_start (paints, 24);
  gtk_widget_set_visible (paints, layer->paints->len > 1 || *first->name);

  gtk_check_button_set_child (GTK_CHECK_BUTTON (button), new_label (layer->name));
  gtk_widget_set_margin_start (gtk_check_button_get_child (GTK_CHECK_BUTTON (button)), 4);
  mw_widget_set_label (button, layer->name);
  g_object_set_data (G_OBJECT (button), "layer", layer);
  update_layer_tick (GTK_CHECK_BUTTON (button));
  g_signal_connect_object (button, "toggled", G_CALLBACK (on_layer_toggled), paints, 0);
  gtk_box_append (box, button);
  gtk_box_append (box, paints);
}

static gboolean
is_grid (const MwLevelLayer *layer)
{
  return layer->paints->len > 0 && ((MwLevelPaint *) layer->paints->pdata[0])->number > 0;
}

/* Walls are mostly in grids of values, so the other layers are folded away if there are any. */
static void
add_layers (MwImportChoices *self)
{
  const GPtrArray *layers = self->levels->layers;
  gboolean has_grids = FALSE;

  for (guint i = 0; i < layers->len; i++)
    has_grids |= is_grid (layers->pdata[i]);
  for (guint i = 0; i < layers->len; i++) {
    MwLevelLayer *layer = layers->pdata[i];
    if (layer->paints->len > 0)
      add_layer (self, has_grids && !is_grid (layer) ? self->more_walls_box : self->walls_box,
                 layer);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->more_walls),
                          gtk_widget_get_first_child (GTK_WIDGET (self->more_walls_box)) != NULL);
}

/* --- Entities --- */

static void
clear_casting (gpointer casting)
{
  g_free (((Casting *) casting)->record);
}

static void
list_castings (MwImportChoices *self, MwDocument *document, MwEntityRole role,
               GtkStringList *labels)
{
  MwRowKind kind = role == MW_ENTITY_AGENT ? MW_ROW_CHARACTER : MW_ROW_NOUN;

  for (guint i = 0; i < mw_document_get_n_records (document, kind); i++) {
    Casting casting = { role,
                        g_strdup (mw_row_get_name (mw_document_get_record (document, kind, i))) };
    g_array_append_val (self->castings, casting);
    gtk_string_list_take (
      labels, g_strdup_printf (role == MW_ENTITY_AGENT ? _ ("Agent: %s") : _ ("Object: %s"),
                               casting.record));
  }
}

static void
on_cast (GtkDropDown *drop_down, GParamSpec *pspec, MwImportChoices *self)
{
  guint position = gtk_drop_down_get_selected (drop_down);

  if (position >= self->castings->len)
    return;

  const Casting *casting = &g_array_index (self->castings, Casting, position);
  mw_entity_kind_cast (g_object_get_data (G_OBJECT (drop_down), "kind"), casting->role,
                       casting->record);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_entity_kind (MwImportChoices *self, guint position, GtkStringList *labels)
{
  MwEntityKind *kind = g_ptr_array_index (self->levels->entity_kinds, position);
  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (g_object_ref (labels)), NULL);
  g_autofree char *name = g_strdup_printf (_ ("What %s becomes"), kind->name);
  guint selected = 0;

  for (guint i = 0; i < self->castings->len; i++) {
    const Casting *casting = &g_array_index (self->castings, Casting, i);
    if (casting->role == kind->role && g_strcmp0 (casting->record, kind->record) == 0)
      selected = i;
  }
  if (selected == 0)
    mw_entity_kind_cast (kind, MW_ENTITY_SKIPPED, NULL);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), selected);
  mw_widget_set_label (drop_down, name);
  g_object_set_data (G_OBJECT (drop_down), "kind", kind);
  g_signal_connect_object (drop_down, "notify::selected", G_CALLBACK (on_cast), self, 0);
  gtk_grid_attach (self->entity_grid, new_label (kind->name), 0, (int) position, 1, 1);
  gtk_grid_attach (self->entity_grid, drop_down, 1, (int) position, 1, 1);
}

static void
add_entity_kinds (MwImportChoices *self, MwDocument *document)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new ((const char *[]){ _ ("Skip"), NULL });

  g_array_set_size (self->castings, 1);
  list_castings (self, document, MW_ENTITY_AGENT, labels);
  list_castings (self, document, MW_ENTITY_OBJECT, labels);
  for (guint i = 0; i < self->levels->entity_kinds->len; i++)
    add_entity_kind (self, i, labels);
  gtk_widget_set_visible (GTK_WIDGET (self->entities_section), self->levels->entity_kinds->len > 0);
}

/* --- The type --- */

static void
on_tile_size_changed (MwImportChoices *self)
{
  self->levels->meters_per_tile = gtk_spin_button_get_value (self->tile_size);
  g_signal_emit (self, changed_signal, 0);
}

static void
mw_import_choices_finalize (GObject *object)
{
  g_array_unref (MW_IMPORT_CHOICES (object)->castings);
  G_OBJECT_CLASS (mw_import_choices_parent_class)->finalize (object);
}

static void
mw_import_choices_class_init (MwImportChoicesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_import_choices_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_IMPORT_CHOICES, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/import-choices.ui");
  gtk_widget_class_bind_template_child (widget_class, MwImportChoices, levels_section);
  gtk_widget_class_bind_template_child (widget_class, MwImportChoices, level_list);
  gtk_widget_class_bind_template_child (widget_class, MwImportChoices, walls_box);
  gtk_widget_class_bind_template_child (widget_class, MwImportChoices, more_walls);
  gtk_widget_class_bind_template_child (widget_class, MwImportChoices, more_walls_box);
  gtk_widget_class_bind_template_child (widget_class, MwImportChoices, entities_section);
  gtk_widget_class_bind_template_child (widget_class, MwImportChoices, entity_grid);
  gtk_widget_class_bind_template_child (widget_class, MwImportChoices, tile_size);
  gtk_widget_class_bind_template_child (widget_class, MwImportChoices, tile_label);
  gtk_widget_class_bind_template_callback (widget_class, on_all_levels);
  gtk_widget_class_bind_template_callback (widget_class, on_no_levels);
  gtk_widget_class_bind_template_callback (widget_class, on_level_selected);
}

static void
mw_import_choices_init (MwImportChoices *self)
{
  self->castings = g_array_new (FALSE, TRUE, sizeof (Casting));
  g_array_set_clear_func (self->castings, clear_casting);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_import_choices_fill (MwImportChoices *self, MwLevelSet *levels, MwDocument *document)
{
  g_autofree char *tile =
    g_strdup_printf (_ ("Meters to a tile of %g px"), levels->pixels_per_tile);

  self->levels = levels;
  gtk_label_set_text (self->tile_label, tile);
  gtk_spin_button_set_range (self->tile_size, MW_MIN_TILE_METERS, MW_MAX_TILE_METERS);
  gtk_spin_button_set_value (self->tile_size, levels->meters_per_tile);
  g_signal_connect_swapped (self->tile_size, "value-changed", G_CALLBACK (on_tile_size_changed),
                            self);

  for (guint i = 0; i < levels->levels->len; i++)
    add_level (self, g_ptr_array_index (levels->levels, i));
  gtk_list_box_select_row (self->level_list, gtk_list_box_get_row_at_index (self->level_list, 0));
  gtk_widget_set_visible (GTK_WIDGET (self->levels_section), levels->levels->len > 1);

  add_layers (self);
  add_entity_kinds (self, document);
}

const MwLevel *
mw_import_choices_get_shown_level (MwImportChoices *self)
{
  return g_ptr_array_index (self->levels->levels, self->shown_level);
}

void
mw_import_choices_commit (MwImportChoices *self)
{
  gtk_spin_button_update (self->tile_size);
}
