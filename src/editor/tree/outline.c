#include "config.h"

#include <glib/gi18n.h>

#include "document/wording.h"
#include "editor/navigate/commands.h"
#include "editor/tree/outline-private.h"

static void commander_init (MwCommanderInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwOutline, mw_outline, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_COMMANDER, commander_init))

static guint selection_changed_signal;

static MwOutlineLine *
get_line (MwOutline *self, guint position)
{
  return &g_array_index (self->lines, MwOutlineLine, position);
}

static MwOutlineLine *
find_line (MwOutline *self, MwRowId row)
{
  for (guint i = 0; i < self->lines->len; i++)
    if (get_line (self, i)->row == row)
      return get_line (self, i);
  return NULL;
}

static guint
count_children (const MwRow *row)
{
  const MwField *list = mw_outline_get_nested_list (row);

  return list ? mw_row_count (row, list) : 0;
}

static gboolean
can_nest (MwOutline *self)
{
  return mw_row_type_find_field (mw_schema_get_type (self->list->kind), "children") != NULL;
}

/* --- Lines. They stay in place and show other rows, which keeps the focus and the scrolling. ---
 */

static void
expander_clicked (MwOutline *self, GtkWidget *expander)
{
  GtkWidget *widget = gtk_widget_get_ancestor (expander, GTK_TYPE_LIST_BOX_ROW);
  MwRowId row = get_line (self, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (widget)))->row;

  mw_outline_set_open (self, row, g_hash_table_contains (self->folded, GUINT_TO_POINTER (row)));
}

static void
append_line (MwOutline *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  MwOutlineLine line = {
    .widget = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL),
    .expander = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focusable", FALSE, "visible",
                              can_nest (self), "valign", GTK_ALIGN_CENTER, NULL),
    .item = self->items.create (self->workspace),
  };

  g_signal_connect_swapped (line.expander, "clicked", G_CALLBACK (expander_clicked), self);
  gtk_widget_set_hexpand (line.item, TRUE);
  gtk_box_append (GTK_BOX (box), line.expander);
  gtk_box_append (GTK_BOX (box), line.item);
  gtk_list_box_append (GTK_LIST_BOX (self->list_box), line.widget);
  g_array_append_val (self->lines, line);
}

static void
show_line (MwOutline *self, MwOutlineLine *line, const MwRow *row, guint depth)
{
  g_autofree char *title = mw_row_dup_title (row);
  gboolean open = mw_outline_is_open (self, row);
  g_autofree char *verb = g_strdup_printf (open ? _ ("Fold %s") : _ ("Unfold %s"), title);

  line->row = mw_row_get_id (row);
  line->depth = depth;
  self->items.show (line->item, row);
  gtk_accessible_update_property (GTK_ACCESSIBLE (line->widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, GTK_ACCESSIBLE_PROPERTY_LEVEL, depth + 1, -1);

  gtk_widget_set_margin_start (line->expander, (int) depth * MW_OUTLINE_INDENT);
  gtk_widget_set_opacity (line->expander, count_children (row) > 0);
  gtk_widget_set_can_target (line->expander, count_children (row) > 0);
  gtk_button_set_icon_name (GTK_BUTTON (line->expander),
                            open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_property (GTK_ACCESSIBLE (line->expander), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  verb, -1);
}

/* Returns the position after the last line that it used. */
static guint
show_list (MwOutline *self, const MwRow *owner, const MwField *list, guint depth, guint position)
{
  for (guint i = 0; i < mw_row_count (owner, list); i++) {
    const MwRow *row = mw_row_at (owner, list, i);

    if (position == self->lines->len)
      append_line (self);
    show_line (self, get_line (self, position++), row, depth);
    if (mw_outline_is_open (self, row))
      position = show_list (self, row, mw_outline_get_nested_list (row), depth + 1, position);
  }
  return position;
}

/* The selected row's line; else that of what it is folded into; else the one now in its place. */
static const MwOutlineLine *
choose_selected_line (MwOutline *self, guint old_position)
{
  for (const MwRow *row = mw_outline_get_selected (self); row; row = mw_outline_get_parent (row))
    if (find_line (self, mw_row_get_id (row)))
      return find_line (self, mw_row_get_id (row));
  return self->lines->len > 0 ? get_line (self, MIN (old_position, self->lines->len - 1)) : NULL;
}

static void
take_selection (MwOutline *self, MwRowId row)
{
  gboolean changed = row != self->selected;

  self->selected = row;
  mw_outline_update_actions (self);
  if (changed)
    g_signal_emit (self, selection_changed_signal, 0);
}

static void
follow_document (MwOutline *self)
{
  GtkListBox *list_box = GTK_LIST_BOX (self->list_box);
  const MwRow *owner = mw_workspace_get_row (self->workspace, self->owner);
  GtkListBoxRow *old = gtk_list_box_get_selected_row (list_box);
  guint old_position = old ? gtk_list_box_row_get_index (old) : 0;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  gboolean had_focus = focus && gtk_widget_is_ancestor (focus, self->list_box);

  self->showing = TRUE;
  guint n_lines = owner ? show_list (self, owner, self->list, 0, 0) : 0;
  for (guint i = n_lines; i < self->lines->len; i++)
    gtk_list_box_remove (list_box, get_line (self, i)->widget);
  g_array_set_size (self->lines, n_lines);

  const MwOutlineLine *line = choose_selected_line (self, old_position);
  if (line)
    gtk_list_box_select_row (list_box, GTK_LIST_BOX_ROW (line->widget));
  if (line && had_focus && !gtk_widget_is_focus (line->widget)
      && !gtk_widget_get_focus_child (line->widget))
    gtk_widget_grab_focus (line->widget);
  self->showing = FALSE;
  take_selection (self, line ? line->row : 0);
}

static void
row_selected (MwOutline *self, GtkListBoxRow *widget)
{
  if (widget && !self->showing)
    take_selection (self, get_line (self, gtk_list_box_row_get_index (widget))->row);
}

static gboolean
scroll_to_selection (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MwOutline *self = MW_OUTLINE (widget);
  const MwOutlineLine *line = find_line (self, self->selected);
  graphene_rect_t bounds;

  if (self->frames_before_scroll-- > 0)
    return G_SOURCE_CONTINUE;
  if (line && gtk_widget_compute_bounds (line->widget, self->list_box, &bounds))
    gtk_adjustment_clamp_page (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), bounds.origin.y,
      bounds.origin.y + bounds.size.height);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

/* --- The type --- */

static gboolean
mw_outline_grab_focus (GtkWidget *widget)
{
  const MwOutlineLine *line = find_line (MW_OUTLINE (widget), MW_OUTLINE (widget)->selected);

  return line && gtk_widget_grab_focus (line->widget);
}

/* Tab stops at the selection and at the controls in it. A list box would go through every row,
 * selecting each. */
static gboolean
mw_outline_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MwOutline *self = MW_OUTLINE (widget);
  GtkWidget *child = gtk_widget_get_focus_child (widget);
  const MwOutlineLine *line = find_line (self, self->selected);

  if (!child)
    return mw_outline_grab_focus (widget);
  if (child == self->menu)
    return gtk_widget_child_focus (child, direction);
  if (!line)
    return FALSE;
  if (!gtk_widget_get_focus_child (line->widget))
    return direction == GTK_DIR_TAB_FORWARD && gtk_widget_child_focus (line->item, direction);
  return gtk_widget_child_focus (line->item, direction)
         || (direction == GTK_DIR_TAB_BACKWARD && mw_outline_grab_focus (widget));
}

static void
mw_outline_dispose (GObject *object)
{
  MwOutline *self = MW_OUTLINE (object);

  self->showing = TRUE;
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_OUTLINE);
  g_clear_pointer (&self->lines, g_array_unref);
  g_clear_pointer (&self->folded, g_hash_table_unref);
  g_clear_object (&self->actions);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_outline_parent_class)->dispose (object);
}

static const char *
list_commands (MwCommander *commander, GMenu *menu)
{
  MwOutline *self = MW_OUTLINE (commander);

  g_menu_append_section (menu, NULL, mw_outline_get_menu (self));
  return self->list ? _ (self->list->label) : NULL;
}

static gboolean
can_do (MwCommander *commander, const char *action)
{
  return g_action_group_get_action_enabled (mw_outline_get_actions (MW_OUTLINE (commander)),
                                            action);
}

static void
commander_init (MwCommanderInterface *interface)
{
  interface->list = list_commands;
  interface->can = can_do;
}

static void
mw_outline_class_init (MwOutlineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_outline_dispose;
  widget_class->focus = mw_outline_focus;
  widget_class->grab_focus = mw_outline_grab_focus;
  selection_changed_signal = g_signal_new ("selection-changed", MW_TYPE_OUTLINE, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "outline");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/outline.ui");
  gtk_widget_class_bind_template_child (widget_class, MwOutline, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwOutline, list_box);
  gtk_widget_class_bind_template_child (widget_class, MwOutline, indicator);
  gtk_widget_class_bind_template_child (widget_class, MwOutline, menu);
  gtk_widget_class_bind_template_child (widget_class, MwOutline, column);
  gtk_widget_class_bind_template_callback (widget_class, row_selected);
}

static void
mw_outline_init (MwOutline *self)
{
  self->lines = g_array_new (FALSE, FALSE, sizeof (MwOutlineLine));
  self->folded = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_outline_init_actions (self);
  mw_outline_init_drag (self);
}

GtkWidget *
mw_outline_new (MwWorkspace *workspace, const MwField *list, MwOutlineItems items)
{
  MwOutline *self = g_object_new (MW_TYPE_OUTLINE, NULL);

  self->workspace = g_object_ref (workspace);
  self->list = list;
  self->items = items;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list_box), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (list->label), -1);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  mw_outline_update_actions (self);
  return GTK_WIDGET (self);
}

void
mw_outline_set_footer (MwOutline *self, GtkWidget *footer)
{
  gtk_widget_set_vexpand (self->list_box, FALSE);
  gtk_box_append (GTK_BOX (self->column), footer);
}

/* --- Reading and selecting --- */

void
mw_outline_set_owner (MwOutline *self, MwRowId owner)
{
  if (owner == self->owner)
    return;
  self->owner = owner;
  gtk_list_box_select_row (GTK_LIST_BOX (self->list_box), NULL);
  follow_document (self);
  mw_outline_select (self, self->selected);
}

const MwRow *
mw_outline_get_selected (MwOutline *self)
{
  return mw_workspace_get_row (self->workspace, self->selected);
}

void
mw_outline_select (MwOutline *self, MwRowId row)
{
  const MwRow *inner = mw_workspace_get_row (self->workspace, row);

  if (!inner)
    return;
  while ((inner = mw_outline_get_parent (inner)))
    g_hash_table_remove (self->folded, GUINT_TO_POINTER (mw_row_get_id (inner)));
  take_selection (self, row);
  follow_document (self);

  /* A new line has no place until a frame has laid it out. */
  self->frames_before_scroll = 1;
  if (!self->scroll_tick)
    self->scroll_tick =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selection, NULL, NULL);
}

GtkWidget *
mw_outline_find_line (MwOutline *self, MwRowId row)
{
  const MwOutlineLine *line = find_line (self, row);

  return line ? line->widget : NULL;
}

const MwOutlineLine *
mw_outline_get_line_at (MwOutline *self, double y)
{
  GtkListBoxRow *widget = gtk_list_box_get_row_at_y (GTK_LIST_BOX (self->list_box), (int) y);

  return widget ? get_line (self, gtk_list_box_row_get_index (widget)) : NULL;
}

gboolean
mw_outline_is_open (MwOutline *self, const MwRow *row)
{
  return count_children (row) > 0
         && !g_hash_table_contains (self->folded, GUINT_TO_POINTER (mw_row_get_id (row)));
}

void
mw_outline_set_open (MwOutline *self, MwRowId row, gboolean open)
{
  if (open)
    g_hash_table_remove (self->folded, GUINT_TO_POINTER (row));
  else
    g_hash_table_add (self->folded, GUINT_TO_POINTER (row));
  follow_document (self);
}

/* --- Edits --- */

void
mw_outline_insert (MwOutline *self, MwOutlinePlace place, MwRow *draft)
{
  g_autoptr (GError) error = NULL;

  mw_outline_select (self,
                     mw_document_insert (mw_workspace_get_document (self->workspace), place.owner,
                                         place.list, place.position, draft, &error));
  mw_workspace_report (self->workspace, error);
}

void
mw_outline_move (MwOutline *self, const MwRow *row, MwOutlinePlace place)
{
  MwOutlinePlace here = mw_outline_place_before (row);
  MwRowId id = mw_row_get_id (row);
  g_autoptr (GError) error = NULL;

  if (!place.owner
      || (place.owner == here.owner
          && (place.position == here.position || place.position == here.position + 1)))
    return;
  mw_document_move (mw_workspace_get_document (self->workspace), id, place.owner, place.list,
                    place.position, &error);
  mw_workspace_report (self->workspace, error);
  mw_outline_select (self, id);
}
