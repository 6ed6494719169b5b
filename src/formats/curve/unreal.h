/* Unreal's curves: the text of a copied one, and the CSV that it imports and exports. */
#pragma once

#include "formats/curve/foreign.h"

/* Whether the text has a curve's "Keys=(" in it. */
gboolean mw_unreal_recognize (const char *text);

/* Every curve in copied text, whatever it is wrapped in; at least one. `text` is UTF-8. */
GPtrArray *mw_unreal_read (const char *text, const char *name, GError **error);

/* Text for Unreal to paste, of a curve whose shape is keys. */
char *mw_unreal_write (const MwCurveDef *curve);

/* Rows of a time and a value give one curve, called `name`. A curve table, which has a row of times
 * and then a name and values in each row, gives many. MW_FORMAT_ERROR_FOREIGN if it is neither. */
GPtrArray *mw_unreal_read_csv (const char *text, const char *name, GError **error);
