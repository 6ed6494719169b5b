/* The field descriptions. */
#include "document/schema.h"

static void
keys_and_tags_are_unique_and_explained (void)
{
  for (MwRowKind kind = MW_ROW_NONE + 1; kind < MW_N_ROW_KINDS; kind++) {
    const MwRowType *type = mw_schema_get_type (kind);

    for (guint i = 0; i < type->n_fields; i++) {
      const MwField *field = &type->fields[i];

      g_assert_true (mw_row_type_find_field (type, field->key) == field);
      g_assert_cmpstr (field->label, >, "");
      g_assert_cmpstr (field->help, >, "");
      for (guint j = 0; j < i && field->tag; j++)
        g_assert_cmpuint (type->fields[j].tag, !=, field->tag);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/schema/unique-and-explained", keys_and_tags_are_unique_and_explained);
  return g_test_run ();
}
