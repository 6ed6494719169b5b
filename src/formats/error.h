/* Why a file could not be read or written. */
#pragma once

#include <glib.h>

#define MW_FORMAT_ERROR (mw_format_error_quark ())
GQuark mw_format_error_quark (void);

typedef enum MwFormatError {
  MW_FORMAT_ERROR_DAMAGED, /* bad syntax, or a structure that cannot be */
  MW_FORMAT_ERROR_TYPE,    /* a field holds the wrong kind of value */
  MW_FORMAT_ERROR_LIMIT,   /* one of engine/library/bounds.h is passed */
  MW_FORMAT_ERROR_FOREIGN, /* some other kind of file, or an unknown ending */
  MW_FORMAT_ERROR_NEWER,   /* written by a later release */
  MW_FORMAT_ERROR_FAILED,  /* the disk or the database refused */
} MwFormatError;

/* Sets `error`, and returns FALSE. */
gboolean mw_format_fail (GError **error, MwFormatError code, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
