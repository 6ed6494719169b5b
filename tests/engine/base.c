/* Arithmetic, arrays, bytes and hashes. */
#include <math.h>

#include "engine/base/array.h"
#include "engine/base/bytes.h"
#include "engine/base/checksum.h"
#include "engine/base/hash.h"
#include "engine/base/maths.h"
#include "engine/base/prefetch.h"
#include "engine/base/random.h"
#include "support/play.h"

static void
functions_agree_with_libm (void)
{
  MwRandom random = { 1 };

  for (int i = 0; i < 50000; i++) {
    float x = mw_random_between (&random, -80, 80), y = mw_random_between (&random, -5, 5);
    float positive = expf (x), base = mw_random_between (&random, 0.01, 3);

    g_assert_cmpfloat_with_epsilon (mw_exp (x) / exp (x), 1, 3e-7);
    g_assert_cmpfloat_with_epsilon (mw_log (positive), log (positive), 2e-7 * (1 + fabsf (x)));
    g_assert_cmpfloat_with_epsilon (mw_pow (base, y) / pow (base, y), 1, 5e-6);
    g_assert_cmpfloat_with_epsilon (mw_sin (x), sin (x), 2e-7);
    g_assert_cmpfloat_with_epsilon (mw_cos (x), cos (x), 2e-7);
    g_assert_cmpfloat_with_epsilon (mw_atan2 (y, x / 16), atan2 (y, x / 16), 6e-7);
  }
}

static void
functions_keep_their_limits (void)
{
  g_assert_cmpfloat (mw_exp (0), ==, 1);
  g_assert_cmpfloat (mw_exp (-INFINITY), ==, 0);
  g_assert_cmpfloat (mw_exp (1000), ==, INFINITY);
  g_assert_cmpfloat (mw_log (1), ==, 0);
  g_assert_cmpfloat (mw_log (0), ==, -INFINITY);
  g_assert_cmpfloat_with_epsilon (mw_log (1e-42f), log (1e-42f), 1e-4);
  g_assert_cmpfloat (mw_pow (0, 0), ==, 1);
  g_assert_cmpfloat (mw_pow (0, 3), ==, 0);
  g_assert_cmpfloat (mw_pow (0, -1), ==, INFINITY);
  g_assert_cmpfloat (mw_pow (-0.5, 0.5), ==, 0);
  g_assert_cmpfloat_with_epsilon (mw_pow (-2, 3), -8, 1e-5);
  g_assert_cmpfloat (mw_atan2 (0, 0), ==, 0);
  g_assert_cmpint (mw_floor_to_int (-0.5), ==, -1);
}

static void
an_array_that_cannot_grow_keeps_its_items (void)
{
  MwTestMemory memory;
  MW_ARRAY (int) numbers = { 0 };
  int next = 0;

  mw_test_memory_init (&memory);
  memory.failing_allocation = 3;
  while (mw_array_push (&memory.allocator, &numbers, next))
    next++;

  g_assert_cmpint (next, >, 1);
  g_assert_cmpint (numbers.count, ==, next);
  mw_array_remove (&numbers, 0);
  for (int i = 1; i < next; i++)
    g_assert_cmpint (numbers.items[i - 1], ==, i);
  mw_array_release (&memory.allocator, &numbers);
}

static void *
allocate_off_line (size_t size, void *user_data)
{
  return (char *) g_aligned_alloc (1, size + *(gsize *) user_data, MW_CACHE_LINE)
         + *(gsize *) user_data;
}

static void
release_off_line (void *memory, size_t size, void *user_data)
{
  g_aligned_free ((char *) memory - *(gsize *) user_data);
}

/* The sanitizer sees to it that the whole block is there, and that it is given back. */
static void
a_large_block_starts_on_a_line (void)
{
  enum {
    COUNT = 10000
  };

  for (gsize offset = 0; offset < MW_CACHE_LINE; offset += 16) {
    MwAllocator allocator = { .allocate = allocate_off_line,
                              .release = release_off_line,
                              .user_data = &offset };
    int *numbers = mw_allocate (&allocator, COUNT, sizeof *numbers);

    g_assert_cmpuint ((uintptr_t) numbers % MW_CACHE_LINE, ==, 0);
    g_assert_cmpint (numbers[0] | numbers[COUNT - 1], ==, 0);
    mw_release (&allocator, numbers, COUNT, sizeof *numbers);
  }
}

static void
numbers_are_little_endian_and_failure_sticks (void)
{
  uint8_t bytes[8];
  MwWriter writer = { .bytes = bytes, .capacity = sizeof bytes };

  mw_write_u32 (&writer, 0x04030201);
  mw_write_f32 (&writer, 1);
  g_assert_false (writer.failed);
  mw_write_u8 (&writer, 7);
  g_assert_true (writer.failed);
  g_assert_cmpuint (writer.size, ==, 9);
  g_assert_cmpmem (bytes, 8, "\1\2\3\4\0\0\x80\x3f", 8);

  MwReader reader = { .bytes = bytes, .size = sizeof bytes };
  g_assert_cmpuint (mw_read_u16 (&reader), ==, 0x0201);
  g_assert_cmpuint (mw_read_u64 (&reader), ==, 0);
  g_assert_cmpuint (mw_read_u8 (&reader), ==, 0);
  g_assert_true (reader.failed);

  reader = (MwReader){ .bytes = bytes, .size = sizeof bytes };
  g_assert_cmpuint (mw_read_count (&reader, 1), ==, 0);
  g_assert_true (reader.failed);
}

static void
checksum_and_stream_give_the_published_values (void)
{
  MwRandom random = { 0 };

  g_assert_cmphex (mw_crc32 ("123456789", 9), ==, 0xcbf43926);
  g_assert_cmphex (mw_random_next (&random), ==, 0xe220a8397b1dcdaf);
  g_assert_cmphex (mw_hash_bytes (0, "a\0", 1), !=, mw_hash_bytes (0, "a\0", 2));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/maths/agree-with-libm", functions_agree_with_libm);
  g_test_add_func ("/maths/limits", functions_keep_their_limits);
  g_test_add_func ("/array/failed-growth", an_array_that_cannot_grow_keeps_its_items);
  g_test_add_func ("/memory/large-block", a_large_block_starts_on_a_line);
  g_test_add_func ("/bytes/order-and-bounds", numbers_are_little_endian_and_failure_sticks);
  g_test_add_func ("/hash/published-values", checksum_and_stream_give_the_published_values);
  return g_test_run ();
}
