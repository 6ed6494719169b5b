/* The dialogs and buttons that newer versions of GTK and libadwaita replace, behind calls that
 * need not change when they do. `parent` may be any widget of the window. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* --- Files --- */

/* A list of these ends with a NULL name. */
typedef struct MwFileFilter {
  const char *name;     /* translated */
  const char *suffixes; /* without dots, apart by spaces: "mind json" */
} MwFileFilter;

/* Called once, with NULL if the user cancels; never if the window is destroyed first. */
typedef void (*MwFileChosen) (GFile *file, gpointer user_data);

void mw_choose_file_to_open (GtkWidget *parent, const char *title, const MwFileFilter *filters,
                             MwFileChosen chosen, gpointer user_data);
/* The same, starting in `folder` unless that is NULL. */
void mw_choose_file_to_open_in (GtkWidget *parent, const char *title, const MwFileFilter *filters,
                                GFile *folder, MwFileChosen chosen, gpointer user_data);

/* `folder` may be NULL. The name comes back as typed, whatever its ending. */
void mw_choose_file_to_save (GtkWidget *parent, const char *title, const MwFileFilter *filters,
                             GFile *folder, const char *name, MwFileChosen chosen,
                             gpointer user_data);

/* --- Messages --- */

typedef enum MwAnswerStyle {
  MW_ANSWER_PLAIN,
  MW_ANSWER_SUGGESTED, /* Enter gives it */
  MW_ANSWER_DESTRUCTIVE,
} MwAnswerStyle;

/* A list of these ends with a NULL label. Escape gives the first. */
typedef struct MwDialogAnswer {
  const char *label; /* translated, with an underscore before its mnemonic */
  MwAnswerStyle style;
} MwDialogAnswer;

/* Called with the answer's position; never if the window is destroyed first. */
typedef void (*MwAnswered) (guint answer, gpointer user_data);

/* The heading and body are plain text. */
void mw_ask (GtkWidget *parent, const char *heading, const char *body,
             const MwDialogAnswer *answers, MwAnswered answered, gpointer user_data);

/* A message that stays until it is closed. */
void mw_alert (GtkWidget *parent, const char *heading, const char *body);

void mw_show_about (GtkWidget *parent);

/* --- Colors --- */

/* Called when the user picks a color, as #rrggbb, and not for mw_color_button_set_color(). */
typedef void (*MwColorChosen) (const char *color, gpointer user_data);

/* `name` is its accessible name and the title of its chooser. */
GtkWidget *mw_color_button_new (const char *name, MwColorChosen chosen, gpointer user_data);

/* Text that is no color, such as "", shows as a faint swatch. */
void mw_color_button_set_color (GtkWidget *button, const char *color);

G_END_DECLS
