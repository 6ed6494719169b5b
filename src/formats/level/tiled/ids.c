#include "config.h"

#include "formats/level/tiled/ids.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <zstd.h>

#include "engine/library/bounds.h"
#include "formats/error.h"

#define BLANKS " \t\r\n"
#define BLOCK_SIZE 16384

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZSTD_DStream, ZSTD_freeDStream)

static gboolean
check_size (guint64 size, GError **error)
{
  return size <= MW_MAX_FILE_SIZE
         || mw_format_fail (error, MW_FORMAT_ERROR_LIMIT,
                            _ ("A map’s tiles are limited to %d MB after decompression"),
                            MW_MAX_FILE_SIZE / (1024 * 1024));
}

static gboolean
append (GByteArray *bytes, const void *more, gsize size, GError **error)
{
  if (!check_size (bytes->len + size, error))
    return FALSE;
  g_byte_array_append (bytes, more, size);
  return TRUE;
}

static gboolean
fail_for_damage (const char *form, GError **error)
{
  /* Translators: %s is an encoding, such as "base64" or "zlib". */
  return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("Its %s data is damaged or cut off"),
                         form);
}

static gboolean
read_csv (const char *c, GByteArray *bytes, GError **error)
{
  for (c += strspn (c, BLANKS); *c; c += strspn (c, BLANKS)) {
    const char *start = c;
    guint64 id = 0;

    while (g_ascii_isdigit (*c) && id <= G_MAXUINT32)
      id = id * 10 + (*c++ - '0');
    gboolean is_id = c > start && id <= G_MAXUINT32;
    if (*c == '.') /* scripts write 7.0 */
      c += 1 + strspn (c + 1, "0");
    c += strspn (c, BLANKS);
    if (!is_id || (*c && *c++ != ','))
      return mw_format_fail (error, MW_FORMAT_ERROR_TYPE,
                             _ ("Tile %u must be a whole number from 0 to %u, then a comma"),
                             bytes->len / 4 + 1, G_MAXUINT32);

    guint32 stored = GUINT32_TO_LE ((guint32) id);
    if (!append (bytes, &stored, sizeof stored, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
inflate (const guint8 *data, gsize size, const char *form, GByteArray *bytes, GError **error)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (
    g_str_equal (form, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  GConverterResult result;
  guint8 block[BLOCK_SIZE];

  do {
    gsize taken, given;
    result = g_converter_convert (G_CONVERTER (zlib), data, size, block, sizeof block,
                                  G_CONVERTER_INPUT_AT_END, &taken, &given, NULL);
    if (result == G_CONVERTER_ERROR)
      return fail_for_damage (form, error);
    if (!append (bytes, block, given, error))
      return FALSE;
    data += taken;
    size -= taken;
  } while (result != G_CONVERTER_FINISHED);
  return TRUE;
}

static gboolean
read_zstd (const guint8 *data, gsize size, GByteArray *bytes, GError **error)
{
  g_autoptr (ZSTD_DStream) stream = ZSTD_createDStream ();
  ZSTD_inBuffer in = { data, size, 0 };
  guint8 block[BLOCK_SIZE];
  size_t awaited;

  do {
    ZSTD_outBuffer out = { block, sizeof block, 0 };
    awaited = ZSTD_decompressStream (stream, &out, &in);
    if (ZSTD_isError (awaited) || (awaited > 0 && in.pos == in.size && out.pos == 0))
      return fail_for_damage ("zstd", error);
    if (!append (bytes, block, out.pos, error))
      return FALSE;
  } while (awaited > 0);
  return TRUE;
}

static gboolean
read_base64 (const char *text, const char *compression, GByteArray *bytes, GError **error)
{
  gsize size;

  /* GLib would pass over what does not belong. */
  if (text[strspn (text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/=" BLANKS)] != '\0')
    return fail_for_damage ("base64", error);

  g_autofree guint8 *data = g_base64_decode (text, &size);
  if (!*compression || size == 0)
    return append (bytes, data, size, error);
  if (g_str_equal (compression, "zlib") || g_str_equal (compression, "gzip"))
    return inflate (data, size, compression, bytes, error);
  if (g_str_equal (compression, "zstd"))
    return read_zstd (data, size, bytes, error);
  return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED,
                         _ ("The compression “%s” is unknown; use zlib, gzip, zstd or none"),
                         compression);
}

static gboolean
read_bytes (const MwTiledData *data, GByteArray *bytes, GError **error)
{
  if (!*data->encoding || g_str_equal (data->encoding, "csv"))
    return read_csv (data->text, bytes, error);
  if (g_str_equal (data->encoding, "base64"))
    return read_base64 (data->text, data->compression, bytes, error);
  return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED,
                         _ ("The encoding “%s” is unknown; use csv or base64"), data->encoding);
}

static gboolean
check_fit (const MwTiledData *data, guint size, GError **error)
{
  guint count = size / sizeof (guint32);

  if (size % sizeof (guint32) != 0)
    return fail_for_damage (data->encoding, error);
  return count == data->columns * data->rows
         || mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED,
                            ngettext ("It has %u tile, which does not fit a grid of %u by %u",
                                      "It has %u tiles, which does not fit a grid of %u by %u",
                                      count),
                            count, data->columns, data->rows);
}

GArray *
mw_tiled_decode_ids (const MwTiledData *data, gsize *byte_count, GError **error)
{
  guint64 count = (guint64) data->columns * data->rows;
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  if (!check_size (*byte_count + count * sizeof (guint32), error)
      || !read_bytes (data, bytes, error) || !check_fit (data, bytes->len, error))
    return NULL;

  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_array_append_vals (ids, bytes->data, count);
  for (guint i = 0; i < ids->len; i++)
    g_array_index (ids, guint32, i) = GUINT32_FROM_LE (g_array_index (ids, guint32, i));
  *byte_count += bytes->len;
  return ids;
}
