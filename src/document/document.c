/* The document object: its rows by id, and the stream of changes. */
#include "document/document-private.h"

enum {
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_MODIFIED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (MwDocument, mw_document, G_TYPE_OBJECT)

GQuark
mw_document_error_quark (void)
{
  return g_quark_from_static_string ("mw-document-error-quark");
}

static void
add_uses (const MwRow *row, gpointer self)
{
  for (guint i = 0; i < row->type->n_fields; i++)
    mw_document_add_use (self, row, &row->type->fields[i]);
}

static void
drop_uses (const MwRow *row, gpointer self)
{
  for (guint i = 0; i < row->type->n_fields; i++)
    mw_document_drop_use (self, row, &row->type->fields[i]);
}

static void
register_row (const MwRow *visited, gpointer user_data)
{
  MwDocument *self = user_data;
  MwRow *row = (MwRow *) visited;

  if (!row->id) {
    row->id = self->registry->len;
    row->registry = self->registry;
    g_ptr_array_add (self->registry, NULL);
  }
  self->registry->pdata[row->id] = row;
  if (row->type->role == MW_ROLE_RECORD)
    mw_document_note_key (self, row);
}

static void
unregister_row (const MwRow *row, gpointer user_data)
{
  MwDocument *self = user_data;

  self->registry->pdata[row->id] = NULL;
}

/* Counts a change within `row`, so that nothing worked out from its record is kept. */
static void
revise (MwDocument *self, const MwRow *row)
{
  MwRow *record = (MwRow *) mw_row_get_record (row);

  self->revision++;
  if (record)
    record->revision = self->table_revisions[record->type->kind] = self->revision;
}

static void
announce (MwDocument *self, MwChangeKind kind, const MwRow *row, MwPlace place)
{
  const MwRow *record = mw_row_get_record (row->type->role == MW_ROLE_RECORD ? row : place.owner);
  MwChange change = {
    .kind = kind,
    .row = row->id,
    .owner = place.owner->id,
    .field = place.list,
    .position = place.position,
    .record = mw_row_get_id (record),
  };

  revise (self, record);
  /* Many tasks name a severity, and most changes to a brain leave those as they are. */
  if (row->type->kind == MW_ROW_SEVERITY
      || (row->type->kind == MW_ROW_BRAIN && kind != MW_CHANGE_SET))
    self->table_revisions[MW_ROW_SEVERITY] = self->revision;
  g_signal_emit (self, changed_signal, 0, &change);
}

void
mw_document_exchange_value (MwDocument *self, MwRow *row, const MwField *field, MwValue *value)
{
  mw_document_drop_use (self, row, field);
  mw_row_exchange (row, field, value);
  if (row->type->role == MW_ROLE_RECORD && g_str_equal (field->key, "key"))
    mw_document_note_key (self, row);
  mw_document_add_use (self, row, field);
  mw_document_announce_value (self, row, field);
}

void
mw_document_announce_value (MwDocument *self, MwRow *row, const MwField *field)
{
  announce (self, MW_CHANGE_SET, row, (MwPlace){ row, field, 0 });
}

void
mw_document_exchange_place (MwDocument *self, MwRow *row, MwPlace *place)
{
  MwPlace from = { row->owner, row->owner_field, row->position };
  MwPlace to = *place;

  *place = from;
  if (from.owner) {
    mw_row_walk (row, drop_uses, self);
    mw_row_walk (row, unregister_row, self);
    mw_row_detach (row);
    announce (self, MW_CHANGE_REMOVED, row, from);
  }
  if (to.owner) {
    mw_row_attach (to.owner, to.list, to.position, row);
    mw_row_walk (row, register_row, self);
    mw_row_walk (row, add_uses, self);
    announce (self, MW_CHANGE_INSERTED, row, to);
  }
}

void
mw_document_exchange_extras (MwDocument *self, MwRow *row, GPtrArray **extras)
{
  GPtrArray *old = row->extras;

  row->extras = *extras;
  *extras = old;
  announce (self, MW_CHANGE_EXTRAS, row, (MwPlace){ row, NULL, 0 });
}

void
mw_document_notify_history (MwDocument *self)
{
  for (guint i = PROP_CAN_UNDO; i < N_PROPS; i++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
}

static void
bind_references (const MwRow *row, gpointer user_data)
{
  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (!mw_field_refers (field))
      continue;

    MwValue bound = mw_row_bind_value (row, field, row->slots[i].value);

    if (bound.kind == MW_VALUE_ROW) {
      mw_row_exchange ((MwRow *) row, field, &bound);
      mw_value_clear (&bound);
    }
  }
}

MwDocument *
mw_document_new_from_draft (MwRow *project, GError **error)
{
  g_return_val_if_fail (project->type->kind == MW_ROW_PROJECT && !project->registry, NULL);

  if (!mw_check_project_limits (project, error)) {
    mw_row_free (project);
    return NULL;
  }

  MwDocument *self = g_object_new (MW_TYPE_DOCUMENT, NULL);

  self->project = project;
  mw_project_settle_keys (project);
  mw_row_walk (project, register_row, self);
  mw_row_walk (project, bind_references, NULL);
  mw_row_walk (project, add_uses, self);
  return self;
}

MwDocument *
mw_document_new (void)
{
  return mw_document_new_from_draft (mw_row_new (MW_ROW_PROJECT), NULL);
}

const MwRow *
mw_document_get_project (MwDocument *self)
{
  return self->project;
}

const MwRow *
mw_document_get_row (MwDocument *self, MwRowId id)
{
  return mw_row_lookup (self->project, id);
}

guint
mw_document_get_n_records (MwDocument *self, MwRowKind kind)
{
  return mw_row_count (self->project, mw_schema_get_table (kind));
}

const MwRow *
mw_document_get_record (MwDocument *self, MwRowKind kind, guint position)
{
  return mw_row_at (self->project, mw_schema_get_table (kind), position);
}

const MwRow *
mw_document_find_record (MwDocument *self, MwRowKind kind, const char *name)
{
  return mw_row_find_child (self->project, mw_schema_get_table (kind)->key, name);
}

guint64
mw_document_get_revision (MwDocument *self)
{
  return self->revision;
}

static void
mw_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MwDocument *self = MW_DOCUMENT (object);

  switch (id) {
  case PROP_CAN_UNDO:
    g_value_set_boolean (value, mw_document_can_undo (self));
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean (value, mw_document_can_redo (self));
    break;
  case PROP_MODIFIED:
    g_value_set_boolean (value, mw_document_is_modified (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
mw_document_finalize (GObject *object)
{
  MwDocument *self = MW_DOCUMENT (object);

  mw_history_free (self->history);
  mw_row_free (self->project);
  g_free (self->folder);
  g_clear_pointer (&self->unbound, g_hash_table_unref);
  g_hash_table_unref (self->key_hashes);
  g_ptr_array_unref (self->registry);

  G_OBJECT_CLASS (mw_document_parent_class)->finalize (object);
}

static void
mw_document_class_init (MwDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mw_document_get_property;
  object_class->finalize = mw_document_finalize;

  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mw_document_init (MwDocument *self)
{
  self->history = mw_history_new ();
  self->key_hashes = g_hash_table_new (NULL, NULL);
  self->registry = g_ptr_array_new ();
  g_ptr_array_add (self->registry, NULL); /* id 0 is no row */
}
