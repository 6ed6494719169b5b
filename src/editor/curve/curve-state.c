#include "config.h"

#include "editor/curve/curve-state.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/curve/curve-source.h"
#include "editor/curve/curve-trace.h"

struct _MwCurveState {
  GObject parent_instance;

  MwWorkspace *workspace;
  MwRowId row;
  MwRowId curve_row; /* where the curve is kept; 0 for nowhere */
  MwCurveValue value;
  MwCurve *curve, *ghost;
  MwHandle selection;
  gboolean broken; /* the selected key's tangents were parted, though they may still be alike */
  const char *hint;

  gboolean in_gesture, gesture_has_ghost;
  MwHandle selection_before_gesture;
};

G_DEFINE_FINAL_TYPE (MwCurveState, mw_curve_state, G_TYPE_OBJECT)

static guint changed_signal;

static MwDocument *
get_document (MwCurveState *self)
{
  return mw_workspace_get_document (self->workspace);
}

static void
read_curve (MwCurveState *self, const MwRow *row)
{
  self->curve_row = mw_row_get_id (row);
  g_clear_pointer (&self->curve, mw_curve_free);
  if (row) {
    self->curve = mw_curve_new (row);
    mw_curve_value_read (&self->value, row);
  }
  self->selection = row ? mw_handle_settle (self->selection, &self->value) : MW_NO_HANDLE;
}

/* The ghost goes with any change that was not made here, such as an undo. */
static void
follow_document (MwCurveState *self)
{
  const MwRow *row = mw_curve_source_get_curve (mw_curve_state_get_row (self));
  const MwCurveValue before = self->value;
  gboolean elsewhere = mw_row_get_id (row) != self->curve_row;

  if (elsewhere) {
    mw_curve_state_end_gesture (self);
    self->selection = MW_NO_HANDLE;
  }
  read_curve (self, row);
  if (elsewhere || !mw_curve_value_equal (&before, &self->value)) {
    g_clear_pointer (&self->ghost, mw_curve_free);
    self->broken = FALSE;
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
mw_curve_state_dispose (GObject *object)
{
  MwCurveState *self = MW_CURVE_STATE (object);

  mw_curve_state_end_gesture (self);
  g_clear_pointer (&self->curve, mw_curve_free);
  g_clear_pointer (&self->ghost, mw_curve_free);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_curve_state_parent_class)->dispose (object);
}

static void
mw_curve_state_class_init (MwCurveStateClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_curve_state_dispose;

  changed_signal = g_signal_new ("changed", MW_TYPE_CURVE_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mw_curve_state_init (MwCurveState *self)
{
}

MwCurveState *
mw_curve_state_new (MwWorkspace *workspace)
{
  MwCurveState *self = g_object_new (MW_TYPE_CURVE_STATE, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  return self;
}

/* --- What there is --- */

MwWorkspace *
mw_curve_state_get_workspace (MwCurveState *self)
{
  return self->workspace;
}

void
mw_curve_state_set_row (MwCurveState *self, MwRowId row)
{
  self->row = row;
  follow_document (self);
}

const MwRow *
mw_curve_state_get_row (MwCurveState *self)
{
  return mw_workspace_get_row (self->workspace, self->row);
}

const MwCurveValue *
mw_curve_state_get_value (MwCurveState *self)
{
  return self->curve ? &self->value : NULL;
}

const MwCurve *
mw_curve_state_get_curve (MwCurveState *self)
{
  return self->curve;
}

const MwCurve *
mw_curve_state_get_ghost (MwCurveState *self)
{
  return self->ghost;
}

MwCurveAxis
mw_curve_state_get_axis (MwCurveState *self)
{
  return mw_curve_source_get_axis (mw_curve_state_get_row (self));
}

MwHandle
mw_curve_state_get_selection (MwCurveState *self)
{
  return self->selection;
}

void
mw_curve_state_select (MwCurveState *self, MwHandle handle)
{
  if (!self->curve)
    return;
  if (handle.index != self->selection.index)
    self->broken = FALSE;
  self->selection = mw_handle_settle (handle, &self->value);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
mw_curve_state_get_joined (MwCurveState *self)
{
  return mw_handle_is_of_key (self->selection) && !self->broken
         && mw_curve_keys_is_joined (&self->value, self->selection.index);
}

void
mw_curve_state_set_joined (MwCurveState *self, gboolean joined)
{
  MwCurveValue value = self->value;
  guint key = self->selection.index;

  if (!mw_handle_is_of_key (self->selection))
    return;
  self->broken = !joined;
  if (joined && !mw_curve_keys_is_joined (&value, key)) {
    double sum = mw_curve_keys_get_slope (&value, key, MW_SIDE_ARRIVE)
                 + mw_curve_keys_get_slope (&value, key, MW_SIDE_LEAVE);
    mw_curve_keys_set_slope (&value, key, MW_SIDE_LEAVE, mw_round_to_decimals (sum / 2, 3), TRUE);
  }
  mw_curve_state_change (self, &value);
}

const char *
mw_curve_state_get_hint (MwCurveState *self)
{
  return self->hint;
}

void
mw_curve_state_set_hint (MwCurveState *self, const char *hint)
{
  self->hint = hint;
  g_signal_emit (self, changed_signal, 0);
}

/* --- Changes --- */

static void
write_curve (MwCurveState *self, const MwCurveValue *value)
{
  g_autoptr (GError) error = NULL;

  if (!mw_curve_value_write (value, get_document (self), self->curve_row, &error)) {
    mw_workspace_report (self->workspace, error);
    return;
  }
  if (!self->gesture_has_ghost) {
    g_clear_pointer (&self->ghost, mw_curve_free);
    self->ghost = g_steal_pointer (&self->curve);
    self->gesture_has_ghost = self->in_gesture;
  }
  read_curve (self, mw_workspace_get_row (self->workspace, self->curve_row));
}

void
mw_curve_state_change (MwCurveState *self, const MwCurveValue *value)
{
  if (mw_workspace_get_row (self->workspace, self->curve_row)
      && !mw_curve_value_equal (value, &self->value))
    write_curve (self, value);
  g_signal_emit (self, changed_signal, 0);
}

void
mw_curve_state_add_key (MwCurveState *self, double x, double y)
{
  MwCurveValue value = self->value;

  if (!self->curve)
    return;
  mw_curve_trace (&value);
  int key = mw_curve_keys_add (
    &value, x, isnan (y) ? mw_round_to_decimals (mw_curve_value_at (&value, x), 3) : y);
  if (key < 0)
    mw_workspace_say (self->workspace, value.n_keys == MW_MAX_CURVE_KEYS
                                         ? _ ("This curve has no room for more keys")
                                         : _ ("There is already a key at that input"));
  mw_curve_state_change (self, &value);
  if (key >= 0)
    mw_curve_state_select (self, (MwHandle){ MW_HANDLE_KEY, key });
}

void
mw_curve_state_add_key_by_selection (MwCurveState *self)
{
  const MwKeyValue *keys = self->value.keys;
  guint key = self->selection.index;
  double x = 0.5;

  if (mw_handle_is_of_key (self->selection)) {
    double previous = key > 0 ? keys[key - 1].x : 0;
    double next = key + 1 < self->value.n_keys ? keys[key + 1].x : 1;
    x = (keys[key].x + (next > keys[key].x ? next : previous)) / 2;
  }
  mw_curve_state_add_key (self, x, NAN);
}

void
mw_curve_state_delete_selection (MwCurveState *self)
{
  MwCurveValue value = self->value;
  MwHandle selection = self->selection;

  if (mw_handle_is_tangent (selection))
    mw_curve_keys_set_slope (&value, selection.index, mw_handle_get_side (selection), NAN,
                             mw_curve_state_get_joined (self));
  else if (selection.kind == MW_HANDLE_KEY && value.n_keys > 1)
    mw_curve_keys_remove (&value, selection.index);
  else if (selection.kind == MW_HANDLE_KEY)
    mw_workspace_say (self->workspace, _ ("A curve keeps at least one key"));
  mw_curve_state_change (self, &value);
}

/* --- Gestures --- */

void
mw_curve_state_begin_gesture (MwCurveState *self)
{
  if (self->in_gesture)
    return;
  self->in_gesture = TRUE;
  self->selection_before_gesture = self->selection;
  mw_document_begin_step (get_document (self));
}

void
mw_curve_state_end_gesture (MwCurveState *self)
{
  if (!self->in_gesture)
    return;
  self->in_gesture = self->gesture_has_ghost = FALSE;
  mw_document_end_step (get_document (self));
}

void
mw_curve_state_cancel_gesture (MwCurveState *self)
{
  if (!self->in_gesture)
    return;
  self->in_gesture = self->gesture_has_ghost = FALSE;
  self->selection = self->selection_before_gesture;
  mw_document_cancel_step (get_document (self));
  follow_document (self);
}

gboolean
mw_curve_state_is_in_gesture (MwCurveState *self)
{
  return self->in_gesture;
}
