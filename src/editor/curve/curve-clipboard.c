#include "config.h"

#include "editor/curve/curve-clipboard.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/curve/curve-presets.h"
#include "formats/curve/unreal.h"
#include "formats/data-file.h"

void
mw_curve_clipboard_copy (GtkWidget *widget, MwCurveState *state)
{
  MwCurveValue value = *mw_curve_state_get_value (state);
  MwCurveKey keys[MW_MAX_CURVE_KEYS];

  if (value.shape != MW_SHAPE_KEYS)
    mw_curve_preset_apply (&value, MW_PRESET_KEYS);
  for (guint i = 0; i < value.n_keys; i++) {
    const MwKeyValue *key = &value.keys[i];

    keys[i] = (MwCurveKey){ .x = (float) key->x,
                            .y = (float) key->y,
                            .mode = key->mode,
                            .has_arrive = !isnan (key->arrive),
                            .has_leave = !isnan (key->leave),
                            .arrive = (float) key->arrive,
                            .leave = (float) key->leave };
  }

  g_autofree char *text = mw_unreal_write (&(MwCurveDef){
    .size = sizeof (MwCurveDef), .shape = MW_SHAPE_KEYS, .keys = keys, .key_count = value.n_keys });
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  mw_workspace_say (mw_curve_state_get_workspace (state),
                    _ ("Copied the curve, to paste here or in Unreal"));
}

/* Gives what there is to say about it, or NULL. */
static char *
paste_text (MwCurveState *state, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) curves = mw_curves_read (text, _ ("Pasted curve"), &error);

  if (g_error_matches (error, MW_FORMAT_ERROR, MW_FORMAT_ERROR_FOREIGN))
    return g_strdup (_ ("There is no curve on the clipboard"));
  if (error)
    return g_strdup_printf (_ ("Nothing was pasted. %s"), error->message);
  if (curves->len > 1)
    return g_strdup (_ ("The clipboard has several curves; paste one, or import them from a file"));

  const MwForeignCurve *curve = curves->pdata[0];
  if (curve->keys->len == 0)
    return g_strdup (_ ("The curve on the clipboard has no keys"));

  g_autoptr (MwImportReport) report = mw_import_report_new ();
  g_autoptr (MwRow) draft = mw_foreign_curve_to_draft (curve, report);
  MwCurveValue value;

  mw_curve_value_read (&value, draft);
  mw_curve_state_change (state, &value);
  return mw_import_report_dup_notes (report);
}

typedef struct Paste {
  MwCurveState *state;
  MwRowId row; /* the clipboard may answer after the editor has gone on to another */
} Paste;

static void
on_text (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autofree Paste *paste = user_data;
  g_autoptr (MwCurveState) state = paste->state;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (mw_row_get_id (mw_curve_state_get_row (state)) != paste->row)
    return;

  g_autofree char *valid = g_utf8_make_valid (text ? text : "", -1);
  g_autofree char *message = paste_text (state, valid);
  if (message)
    mw_workspace_say (mw_curve_state_get_workspace (state), message);
}

void
mw_curve_clipboard_paste (GtkWidget *widget, MwCurveState *state)
{
  Paste paste = { g_object_ref (state), mw_row_get_id (mw_curve_state_get_row (state)) };

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_text,
                                 g_memdup2 (&paste, sizeof paste));
}
