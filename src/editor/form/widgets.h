/* Small widgets, and ways with widgets, that tables and forms share. */
#pragma once

#include <gtk/gtk.h>

#include "document/problems.h"

void mw_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);
/* Sets the accessible name. */
void mw_widget_set_label (GtkWidget *widget, const char *label);

/* Shows the icon of the problem's level, named by its message; NULL hides the image. */
void mw_image_show_problem (GtkImage *image, const MwProblem *problem);

/* Call once. It then shows and reads numbers as cells do: with a true minus, and with `unit`. */
void mw_spin_button_set_unit (GtkSpinButton *button, MwUnit unit);

/* A dot of color. It is hidden while its text is NULL or no color. */
GtkWidget *mw_swatch_new (void);
void mw_swatch_set_color (GtkWidget *swatch, const char *text);

/* Pops up a context menu, which `parent` must present when it is allocated, and unparent. */
GtkWidget *mw_widget_open_menu (GtkWidget *parent, GMenuModel *model, const GdkRectangle *at);

/* For the dispose function of a widget that holds its children directly. */
void mw_widget_remove_children (GtkWidget *widget);

/* Scrolls the viewport that holds a widget until it shows, once it has been laid out. */
void mw_widget_scroll_into_view (GtkWidget *widget);

/* One line of plain text, in bold or small and dim, cut short if it must be. */
GtkWidget *mw_heading_new (const char *text);
GtkWidget *mw_caption_new (const char *text);

/* The focus function of a widget whose grab_focus function picks a child. GTK's own would call that
 * on the way out, and Shift+Tab could never leave. */
gboolean mw_widget_focus_children (GtkWidget *widget, GtkDirectionType direction);

/* GTK's scrolled window takes the wheel even where it cannot scroll up or down. One that does not
 * take it leaves it to whatever it is in. */
void mw_scroller_set_takes_wheel (GtkScrolledWindow *scroller, gboolean takes);
/* For a child of a GtkPaned that is ever hidden. GTK would go on taking the clicks where the handle
 * last was. */
void mw_pane_allow_hiding (GtkWidget *pane);
