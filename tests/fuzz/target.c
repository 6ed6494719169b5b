/* The libFuzzer target for the reader named by MW_FUZZ_READER. */
#include <stdint.h>

#include "fuzz/readers.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static const MwFuzzReader *reader = mw_fuzz_readers;

/* Writes the seeds into $MINDWRIGHT_CORPUS, before libFuzzer reads that folder. */
int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  const char *corpus = g_getenv ("MINDWRIGHT_CORPUS");

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  while (!g_str_equal (reader->name, MW_FUZZ_READER))
    reader++;

  g_autoptr (GPtrArray) seeds = corpus ? mw_fuzz_list_seeds (reader) : g_ptr_array_new ();
  for (guint i = 0; i < seeds->len; i++) {
    g_autofree char *path = g_strdup_printf ("%s/seed-%u", corpus, i);

    g_assert_true (g_file_set_contents (path, g_bytes_get_data (seeds->pdata[i], NULL),
                                        (gssize) g_bytes_get_size (seeds->pdata[i]), NULL));
  }
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  reader->read (data, size);
  return 0;
}
