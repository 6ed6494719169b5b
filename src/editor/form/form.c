#include "config.h"

#include "editor/form/form.h"

#include <glib/gi18n.h>

#include "editor/form/field-grid.h"
#include "editor/form/form-item.h"
#include "editor/form/relevance.h"
#include "editor/form/widgets.h"

#define N_RANKS 4

typedef struct Slot {
  const MwField *field;
  MwFormItem *item;
  GtkWidget *heading; /* of its section; may be NULL */
  gboolean folded;
} Slot;

struct _MwForm {
  GtkWidget parent_instance;
  MwWorkspace *workspace;
  MwRowId row;
  GArray *rows; /* all of them, if there are several; else NULL */
  char *only;   /* keys, apart by spaces; either may be NULL */
  char *left_out;
  gboolean compact;

  const MwRowType *type; /* what the slots were built for; NULL if they must be built again */
  GArray *slots;
  GtkWidget *fields;
  GtkWidget *more;  /* a GtkExpander, which holds the rare fields */
  GtkWidget *notes; /* a label, which shows them while the fold hides their field */
  gboolean opened_itself;
};

G_DEFINE_FINAL_TYPE (MwForm, mw_form, GTK_TYPE_WIDGET)

static gboolean
names_field (const char *keys, const MwField *field)
{
  g_auto (GStrv) split = g_strsplit (keys, " ", -1);

  return g_strv_contains ((const char *const *) split, field->key);
}

static gboolean
is_wanted (MwForm *self, const MwField *field)
{
  return !(field->flags & MW_FIELD_HIDDEN) && (!self->only || names_field (self->only, field))
         && !(self->left_out && names_field (self->left_out, field));
}

static gboolean
is_wide (const MwField *field)
{
  return !mw_field_has_value (field) || (field->flags & MW_FIELD_MULTILINE);
}

static void
add_slot (MwForm *self, MwFieldGrid *grid, Slot slot)
{
  const MwField *field = slot.field;

  slot.item = mw_form_item_new (self->workspace, field, self->compact);
  mw_field_grid_append (grid, GTK_WIDGET (slot.item), is_wide (field));
  if (g_str_equal (field->key, "x"))
    mw_field_grid_keep_with_next (GTK_WIDGET (slot.item));
  g_array_append_val (self->slots, slot);
}

/* A field that was asked for by its key is never folded away. */
static gboolean
is_folded (MwForm *self, const MwField *field)
{
  return (field->flags & MW_FIELD_RARE) && !self->only;
}

/* Notes, the folder and the like, as opposed to what says how the row plays. */
static gboolean
is_bookkeeping (const MwField *field)
{
  return field->tag == 0 || g_str_equal (field->key, "enabled");
}

/* The wide fields go after the others, so that those can share lines. In the fold, bookkeeping
 * goes after all else. */
static int
get_rank (const MwField *field, gboolean folded)
{
  return 2 * (folded && is_bookkeeping (field)) + is_wide (field);
}

/* Adds fields from `first` up to `end`. */
static void
add_slots (MwForm *self, MwFieldGrid *grid, guint first, guint end, Slot slot)
{
  for (int rank = 0; rank < N_RANKS; rank++) {
    for (guint i = first; i < end; i++) {
      slot.field = &self->type->fields[i];
      if (is_wanted (self, slot.field) && is_folded (self, slot.field) == slot.folded
          && get_rank (slot.field, slot.folded) == rank)
        add_slot (self, grid, slot);
    }
  }
}

static GtkWidget *
add_heading (MwFieldGrid *grid, const char *section)
{
  GtkWidget *heading = mw_heading_new (_ (section));

  gtk_widget_add_css_class (heading, "section");
  gtk_widget_set_visible (heading, FALSE);
  mw_field_grid_append (grid, heading, TRUE);
  return heading;
}

static GtkWidget *
build_fields (MwForm *self)
{
  MwFieldGrid *grid = mw_field_grid_new (self->compact);
  GtkWidget *heading = NULL;
  guint first = 0;

  for (guint i = 0; !self->compact && i < self->type->n_fields; i++) {
    if (self->type->fields[i].section) {
      add_slots (self, grid, first, i, (Slot){ .heading = heading });
      heading = add_heading (grid, self->type->fields[i].section);
      first = i;
    }
  }
  add_slots (self, grid, first, self->type->n_fields, (Slot){ .heading = heading });
  return GTK_WIDGET (grid);
}

static void
leave_fold_to_user (MwForm *self)
{
  self->opened_itself = FALSE;
}

static GtkWidget *
build_rare_fields (MwForm *self)
{
  MwFieldGrid *grid = mw_field_grid_new (self->compact);

  add_slots (self, grid, 0, self->type->n_fields, (Slot){ .folded = TRUE });

  GtkWidget *fold = g_object_new (GTK_TYPE_EXPANDER, "child", grid, NULL);

  /* Or Tab in GTK 4.8 goes into the closed fold, which is in no window. */
  g_object_bind_property (fold, "expanded", grid, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (fold, "activate", G_CALLBACK (leave_fold_to_user), self);
  return fold;
}

static void
show_notes (MwForm *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);
  const MwField *field = row ? mw_row_type_find_field (mw_row_get_type (row), "notes") : NULL;
  gboolean shown = field && is_wanted (self, field) && is_folded (self, field)
                   && !mw_row_is_default (row, field)
                   && !gtk_expander_get_expanded (GTK_EXPANDER (self->more));

  gtk_label_set_text (GTK_LABEL (self->notes), shown ? mw_row_get_text (row, field->key) : "");
  gtk_widget_set_visible (self->notes, shown);
}

static void
build (MwForm *self, const MwRowType *type)
{
  g_array_set_size (self->slots, 0);
  mw_widget_remove_children (GTK_WIDGET (self));
  self->type = type;
  self->fields = build_fields (self);
  self->more = build_rare_fields (self);
  gtk_widget_set_parent (self->fields, GTK_WIDGET (self));
  gtk_widget_set_parent (self->more, GTK_WIDGET (self));
  self->notes = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "xalign", 0.0f, "margin-top", 6, NULL);
  gtk_widget_add_css_class (self->notes, "dim-label");
  gtk_widget_set_parent (self->notes, GTK_WIDGET (self));
  g_signal_connect_swapped (self->more, "notify::expanded", G_CALLBACK (show_notes), self);
}

/* Whether the fold holds something that changes how the row plays. */
static gboolean
fold_matters (MwForm *self, const MwRow *row)
{
  for (guint i = 0; row && i < self->slots->len; i++) {
    const Slot *slot = &g_array_index (self->slots, Slot, i);

    if (slot->folded && !is_bookkeeping (slot->field) && mw_row_applies (row, slot->field)
        && !mw_row_is_default (row, slot->field))
      return TRUE;
  }
  return FALSE;
}

/* On coming to a row. A fold that the user opened stays open. */
static void
settle_fold (MwForm *self)
{
  gboolean matters = fold_matters (self, mw_workspace_get_row (self->workspace, self->row));

  if (!self->more
      || (!self->opened_itself && gtk_expander_get_expanded (GTK_EXPANDER (self->more))))
    return;
  gtk_expander_set_expanded (GTK_EXPANDER (self->more), matters);
  self->opened_itself = matters;
}

/* The fold says what it hides that matters. */
static void
label_fold (MwForm *self, const MwRow *row)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  guint n_shown = 0;
  guint n_set = 0;
  guint n_problems = 0;

  for (guint i = 0; row && i < self->slots->len; i++) {
    const Slot *slot = &g_array_index (self->slots, Slot, i);

    if (!slot->folded || !mw_row_applies (row, slot->field))
      continue;
    n_shown++;
    n_set += !mw_row_is_default (row, slot->field);
    n_problems += mw_document_find_problem (document, self->row, slot->field) != NULL;
  }

  g_autofree char *label = NULL;
  if (n_problems > 0)
    label = g_strdup_printf (ngettext ("More (%u problem)", "More (%u problems)", n_problems),
                             n_problems);
  else if (n_set > 0)
    label = g_strdup_printf (ngettext ("More (%u set)", "More (%u set)", n_set), n_set);
  gtk_expander_set_label (GTK_EXPANDER (self->more), label ? label : _ ("More"));
  mw_widget_set_label (self->more, gtk_expander_get_label (GTK_EXPANDER (self->more)));
  gtk_widget_set_visible (self->more, n_shown > 0);
}

static void
show_headings (MwForm *self)
{
  guint i = 0;

  while (i < self->slots->len) {
    GtkWidget *heading = g_array_index (self->slots, Slot, i).heading;
    gboolean in_use = FALSE;

    for (; i < self->slots->len && g_array_index (self->slots, Slot, i).heading == heading; i++)
      in_use |= gtk_widget_get_visible (GTK_WIDGET (g_array_index (self->slots, Slot, i).item));
    /* A lone field has its own label. */
    if (heading)
      gtk_widget_set_visible (heading, in_use && self->slots->len > 1);
  }
}

static void
refresh (MwForm *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);

  if (row && mw_row_get_type (row) != self->type)
    build (self, mw_row_get_type (row));
  if (!self->fields)
    return;

  for (guint i = 0; i < self->slots->len; i++) {
    const Slot *slot = &g_array_index (self->slots, Slot, i);
    gboolean applies =
      row && mw_field_is_relevant (mw_workspace_get_document (self->workspace), row, slot->field);

    mw_form_item_show_row (slot->item, applies ? row : NULL);
    gtk_widget_set_visible (GTK_WIDGET (slot->item), applies);
  }
  show_headings (self);
  label_fold (self, row);
  show_notes (self);
}

void
mw_form_set_row (MwForm *self, MwRowId row)
{
  if (row != self->row) {
    self->row = row;
    refresh (self);
    settle_fold (self);
  }
  g_clear_pointer (&self->rows, g_array_unref);
}

void
mw_form_set_rows (MwForm *self, GArray *rows)
{
  mw_form_set_row (self, g_array_index (rows, MwRowId, 0));
  self->rows = g_array_ref (rows);
}

gboolean
mw_form_set_value (GtkWidget *control, MwWorkspace *workspace, MwRowId row, const MwField *field,
                   MwValue value)
{
  MwForm *self = (MwForm *) gtk_widget_get_ancestor (control, MW_TYPE_FORM);
  MwDocument *document = mw_workspace_get_document (workspace);
  gboolean done = TRUE;

  if (!self || !self->rows || g_array_index (self->rows, MwRowId, 0) != row)
    return mw_workspace_set (workspace, row, field, value);
  mw_document_begin_step (document);
  for (guint i = 0; done && i < self->rows->len; i++)
    done = mw_workspace_set (workspace, g_array_index (self->rows, MwRowId, i), field, value);
  return mw_document_finish_step (document, done);
}

MwRowId
mw_form_get_row (MwForm *self)
{
  return self->row;
}

static void
set_rule (MwForm *self, char **rule, const char *keys)
{
  if (g_strcmp0 (*rule, keys) == 0)
    return;
  g_free (*rule);
  *rule = g_strdup (keys);
  self->type = NULL;
  refresh (self);
  settle_fold (self);
}

void
mw_form_show_only (MwForm *self, const char *keys)
{
  set_rule (self, &self->only, keys);
}

void
mw_form_leave_out (MwForm *self, const char *keys)
{
  set_rule (self, &self->left_out, keys);
}

void
mw_form_set_compact (MwForm *self, gboolean compact)
{
  if (self->compact == compact)
    return;
  self->compact = compact;
  mw_widget_set_css_class (GTK_WIDGET (self), "compact", compact);
  self->type = NULL;
  refresh (self);
}

/* The slot that shows `field`, or with NULL the first that shows. */
static const Slot *
find_slot (MwForm *self, const MwField *field)
{
  for (guint i = 0; i < self->slots->len; i++) {
    const Slot *slot = &g_array_index (self->slots, Slot, i);

    if ((!field || slot->field == field) && gtk_widget_get_visible (GTK_WIDGET (slot->item)))
      return slot;
  }
  return NULL;
}

gboolean
mw_form_reveal (MwForm *self, MwRowId row, const MwField *field)
{
  const MwRow *target = mw_workspace_get_row (self->workspace, row);
  const MwRow *child = mw_row_find_child_toward (self->row, target);

  if (!target || !self->row || (!child && row != self->row))
    return FALSE;

  refresh (self);
  const Slot *slot = find_slot (self, child ? mw_row_get_owner_field (child) : field);
  if (!slot)
    return FALSE;
  if (slot->folded)
    gtk_expander_set_expanded (GTK_EXPANDER (self->more), TRUE);
  return mw_form_item_reveal (slot->item, target, child ? field : slot->field);
}

static void
mw_form_dispose (GObject *object)
{
  MwForm *self = MW_FORM (object);

  if (self->workspace)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  mw_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_form_parent_class)->dispose (object);
}

static void
mw_form_finalize (GObject *object)
{
  MwForm *self = MW_FORM (object);

  g_array_unref (self->slots);
  g_clear_pointer (&self->rows, g_array_unref);
  g_free (self->only);
  g_free (self->left_out);
  G_OBJECT_CLASS (mw_form_parent_class)->finalize (object);
}

static void
mw_form_class_init (MwFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = mw_form_finalize;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "form");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_FORM);
}

static void
mw_form_init (MwForm *self)
{
  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  gtk_orientable_set_orientation (
    GTK_ORIENTABLE (gtk_widget_get_layout_manager (GTK_WIDGET (self))), GTK_ORIENTATION_VERTICAL);
}

GtkWidget *
mw_form_new (MwWorkspace *workspace)
{
  MwForm *self = g_object_new (MW_TYPE_FORM, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_swapped (workspace, "refresh", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
