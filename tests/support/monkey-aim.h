/* Where the monkey points: at controls that show, and in pictures at what they draw. */
#pragma once

#include <gtk/gtk.h>

#define MW_RANDOM_ITEM(random, array) ((array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))])

typedef struct MwAim {
  GtkWidget *widget;
  graphene_point_t point; /* on the screen */
  char *words;            /* what and where, for the log */
} MwAim;

/* Chooses a control of `type` inside `within`, and scrolls to it. Each kind of control is as likely
 * as any other, however many there are of it. FALSE if none can be hit. */
gboolean mw_aim_at_control (MwAim *self, GRand *random, GtkWidget *within, GType type);
/* The same among the editor's own widgets that take drags. */
gboolean mw_aim_at_picture (MwAim *self, GRand *random, GtkWidget *within);
/* Chooses another place in or beside the same widget, inside its window. */
void mw_aim_shift (MwAim *self, GRand *random);
void mw_aim_clear (MwAim *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwAim, mw_aim_clear)
