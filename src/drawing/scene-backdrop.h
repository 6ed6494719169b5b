/* The picture under a scene. It is read once, and again only when its file changes. */
#pragma once

#include <cairo.h>

#include "document/document.h"
#include "drawing/scene-view.h"

/* Start it at zero. */
typedef struct MwBackdrop {
  cairo_surface_t *image; /* NULL if there is nothing to draw */
  MwBox box;              /* meters */
  double opacity;

  char *path; /* NULL if the scene names no file that is there */
  gint64 modified_at;
  guint n_reads;
} MwBackdrop;

/* Returns an image surface, or NULL. */
typedef cairo_surface_t *(*MwImageReader) (const char *path);

/* What Cairo reads by itself. */
cairo_surface_t *mw_image_read_png (const char *path);

/* Makes it what the scene has now. `scene` may be NULL. */
void mw_backdrop_update (MwBackdrop *self, MwDocument *document, const MwRow *scene,
                         MwImageReader read);
void mw_backdrop_clear (MwBackdrop *self);

/* Grows `meters` to hold the picture, if there is one. */
MwBox mw_backdrop_widen (const MwBackdrop *self, MwBox meters);
void mw_backdrop_draw (const MwBackdrop *self, cairo_t *cr, const MwSceneView *view);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwBackdrop, mw_backdrop_clear)
