#include "config.h"

#include "editor/navigate/palette.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"

#define MOST_LINES 60 /* beyond them, typing is quicker than scrolling */
#define PAGE 8        /* lines that Page Up and Page Down pass */

/* Lines are kept and refilled, so that a keystroke makes no widgets. */
typedef struct Line {
  GtkWidget *row;
  GtkImage *icon;
  GtkLabel *title, *detail;
  GtkWidget *recent;
} Line;

struct _MwPalette {
  AdwBin parent_instance;

  MwDestinations *destinations; /* NULL while it is closed, as are the next two */
  GPtrArray *matches;
  GtkWidget *earlier_focus; /* weak */
  Line lines[MOST_LINES];

  /* From the template */
  GtkEditable *search;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkLabel *remark;
};

G_DEFINE_FINAL_TYPE (MwPalette, mw_palette, ADW_TYPE_BIN)

static guint chosen_signal;

/* --- The list --- */

static int
count_lines (MwPalette *self)
{
  return self->matches ? (int) MIN (self->matches->len, MOST_LINES) : 0;
}

static gpointer
new_decoration (const char *icon_name)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
build_line (MwPalette *self, Line *line)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));

  *line = (Line){
    .row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL),
    .icon = new_decoration (NULL),
    .title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                           PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL),
    .detail = GTK_LABEL (mw_caption_new (NULL)),
    .recent = new_decoration ("document-open-recent-symbolic"),
  };
  gtk_label_set_max_width_chars (line->detail, 32);
  gtk_box_append (box, GTK_WIDGET (line->icon));
  gtk_box_append (box, GTK_WIDGET (line->title));
  gtk_box_append (box, GTK_WIDGET (line->detail));
  gtk_box_append (box, line->recent);
  gtk_list_box_append (self->list, line->row);
}

static void
fill_line (Line *line, const MwDestination *destination)
{
  g_autofree char *icon_name = destination->page ? mw_page_dup_icon_name (destination->page) : NULL;

  gtk_image_set_from_icon_name (line->icon, icon_name ? icon_name : "system-run-symbolic");
  gtk_label_set_text (line->title, destination->title);
  gtk_label_set_text (line->detail, destination->detail);
  gtk_widget_set_visible (line->recent, destination->recency > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (line->row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  destination->title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  destination->detail, -1);
}

static void
highlight (MwPalette *self, int position)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t bounds;

  if (count_lines (self) == 0)
    return;

  GtkWidget *row = self->lines[CLAMP (position, 0, count_lines (self) - 1)].row;

  gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->search),
                                  GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT, row, -1);
  if (position <= 0)
    gtk_adjustment_set_value (scroll, 0);
  else if (gtk_widget_compute_bounds (row, GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (scroll, bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void
show_remark (MwPalette *self)
{
  guint rest = self->matches->len - count_lines (self);
  g_autofree char *more = g_strdup_printf (ngettext ("and %u more", "and %u more", rest), rest);

  gtk_label_set_text (self->remark, rest > 0 ? more : _ ("No Matches"));
  gtk_widget_set_visible (GTK_WIDGET (self->remark), rest > 0 || self->matches->len == 0);
}

static void
list_matches (MwPalette *self)
{
  if (!self->destinations)
    return;

  g_clear_pointer (&self->matches, g_ptr_array_unref);
  self->matches = mw_destinations_search (self->destinations, gtk_editable_get_text (self->search));
  for (int i = 0; i < MOST_LINES; i++) {
    Line *line = &self->lines[i];
    gboolean is_used = i < count_lines (self);

    if (is_used && !line->row)
      build_line (self, line);
    if (is_used)
      fill_line (line, self->matches->pdata[i]);
    if (line->row)
      gtk_widget_set_visible (line->row, is_used);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), self->matches->len > 0);
  show_remark (self);
  highlight (self, 0);
}

/* --- Choosing and closing --- */

static void
choose_row (MwPalette *self, GtkListBoxRow *row)
{
  if (!row || count_lines (self) == 0)
    return;

  /* The choice must outlast the closing. */
  g_autoptr (MwDestinations) destinations = g_steal_pointer (&self->destinations);
  const MwDestination *choice = self->matches->pdata[gtk_list_box_row_get_index (row)];

  mw_palette_close (self);
  g_signal_emit (self, chosen_signal, 0, choice);
}

/* The focus stays in the search entry, and these keys work the list from there. */
static gboolean
on_key (MwPalette *self, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  int position = row ? gtk_list_box_row_get_index (row) : 0;

  if (key == GDK_KEY_Up || key == GDK_KEY_ISO_Left_Tab)
    highlight (self, position - 1);
  else if (key == GDK_KEY_Down || key == GDK_KEY_Tab)
    highlight (self, position + 1);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    highlight (self, position + (key == GDK_KEY_Page_Up ? -PAGE : PAGE));
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    choose_row (self, row);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
holds_focus (MwPalette *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  return focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self));
}

static void
follow_focus (MwPalette *self)
{
  if (!holds_focus (self))
    mw_palette_close (self);
}

static void
forget (MwPalette *self)
{
  g_clear_pointer (&self->matches, g_ptr_array_unref);
  g_clear_pointer (&self->destinations, mw_destinations_free);
  g_clear_weak_pointer (&self->earlier_focus);
}

void
mw_palette_open (MwPalette *self, MwDestinations *destinations)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  mw_palette_close (self);
  gtk_editable_set_text (self->search, "");
  self->destinations = destinations;
  g_set_weak_pointer (&self->earlier_focus, gtk_root_get_focus (root));
  list_matches (self);

  gtk_widget_show (GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  g_signal_connect_object (root, "notify::focus-widget", G_CALLBACK (follow_focus), self,
                           G_CONNECT_SWAPPED);
}

void
mw_palette_close (MwPalette *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (!self->matches || !root)
    return;

  g_signal_handlers_disconnect_by_func (root, follow_focus, self);
  if (holds_focus (self) || !gtk_root_get_focus (root)) {
    gboolean can_return = self->earlier_focus && gtk_widget_get_mapped (self->earlier_focus);

    gtk_root_set_focus (root, can_return ? self->earlier_focus : NULL);
  }
  gtk_widget_hide (GTK_WIDGET (self));
  forget (self);
}

/* --- The widget --- */

static void
mw_palette_dispose (GObject *object)
{
  forget (MW_PALETTE (object));
  G_OBJECT_CLASS (mw_palette_parent_class)->dispose (object);
}

static void
mw_palette_class_init (MwPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_palette_dispose;
  chosen_signal = g_signal_new ("chosen", MW_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "palette");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SEARCH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/palette.ui");
  gtk_widget_class_bind_template_child (widget_class, MwPalette, search);
  gtk_widget_class_bind_template_child (widget_class, MwPalette, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwPalette, list);
  gtk_widget_class_bind_template_child (widget_class, MwPalette, remark);
  gtk_widget_class_bind_template_callback (widget_class, list_matches);
  gtk_widget_class_bind_template_callback (widget_class, choose_row);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, mw_palette_close);
}

static void
mw_palette_init (MwPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
