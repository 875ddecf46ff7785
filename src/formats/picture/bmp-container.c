/* A BMP file is two headers, a palette, and rows that are plain or run-length encoded. */
#include "formats/picture/container.h"

/* Offsets in the file. The oldest kind of header is shorter, and has 16 bits for each side. */
enum
{
  ROWS_OFFSET = 10,
  HEADER = 14,
  WIDTH = 18,
  OLD_HEIGHT = 20,
  HEIGHT = 22,
  OLD_DEPTH = 24,
  DEPTH = 28,
  COMPRESSION = 30,
  N_COLOURS = 46,
};

#define OLD_HEADER_SIZE 12
#define USUAL_HEADER_SIZE 40
#define LARGEST_HEADER_SIZE 124

enum
{
  RUNS_OF_8_BITS = 1,
  RUNS_OF_4_BITS,
};

/* What can follow a zero among the runs. Any larger byte is a count of plain pixels. */
enum
{
  END_OF_ROW,
  END_OF_PICTURE,
  JUMP,
};

static gboolean
recognise (GwText content)
{
  return gw_starts_as_binary (content, "BM");
}

static guint32
get_field (GwText content, int place, int n_bytes)
{
  return gw_get_little_endian (content.data + place, n_bytes);
}

static gboolean
measure (GwText content, GwContainerInfo *info)
{
  guint32 size = content.length >= WIDTH ? get_field (content, HEADER, 4) : 0;
  gboolean is_old = size == OLD_HEADER_SIZE;

  if ((!is_old && size < USUAL_HEADER_SIZE) || size > LARGEST_HEADER_SIZE
      || content.length < HEADER + size)
    return FALSE;
  info->width = get_field (content, WIDTH, is_old ? 2 : 4);
  /* A negative height means that the top row comes first. */
  info->height = is_old ? get_field (content, OLD_HEIGHT, 2)
                        : ABS ((gint64) (gint32) get_field (content, HEIGHT, 4));
  info->decoder_bytes = 4;
  return TRUE;
}

static gboolean
has_all_runs (const guchar *runs, gsize length, guint depth, gint64 height)
{
  gint64 row = 0;

  for (gsize i = 0; i + 2 <= length; i += 2)
  {
    guint code = runs[i + 1];

    if (runs[i] != 0)
      continue;
    if (code == END_OF_PICTURE)
      return row >= height - 1;
    if (code == END_OF_ROW)
      row++;
    else if (code == JUMP && i + 4 <= length)
    {
      row += runs[i + 3];
      i += 2;
    }
    else
      i += (code * depth + 15) / 16 * 2;
  }
  return FALSE;
}

static gboolean
check (GwText content, GwContainerInfo *info)
{
  guint32 offset = get_field (content, ROWS_OFFSET, 4), size = get_field (content, HEADER, 4);
  gboolean is_old = size == OLD_HEADER_SIZE;
  guint depth = get_field (content, is_old ? OLD_DEPTH : DEPTH, 2);
  guint compression = is_old ? 0 : get_field (content, COMPRESSION, 4);
  gint64 n_colours = is_old ? 0 : get_field (content, N_COLOURS, 4);

  if (depth <= 8 && n_colours == 0)
    n_colours = 1 << depth;
  if (depth > 32 || offset > content.length
      || offset < HEADER + size + n_colours * (is_old ? 3 : 4))
    return FALSE;
  gw_container_add_piece (info, content.data, content.length);
  if (compression == RUNS_OF_8_BITS || compression == RUNS_OF_4_BITS)
    return has_all_runs ((const guchar *) content.data + offset, content.length - offset, depth,
                         info->height);
  return (info->width * depth + 31) / 32 * 4 * info->height <= (gint64) (content.length - offset);
}

const GwContainer gw_bmp_container = { "BMP", "bmp", FALSE, recognise, measure, check };
