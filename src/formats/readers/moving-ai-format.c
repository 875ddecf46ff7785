/* The .map files of the Moving AI benchmarks. */
#include "formats/readers/moving-ai-format.h"

#include <glib/gi18n.h>

#include "formats/readers/format.h"
#include "formats/sheet/sheet-builder.h"

/* This is enough for the header and a title above it. */
#define MAX_HEADER_LINES 16

#define OPEN_SYMBOLS ".GgSs"
#define WALL_SYMBOLS "@OoTtWw"

/* The key of W in a sheet. */
#define WATER "w"

typedef struct
{
  GwText value;
  guint line; /* 0 if the header lacks it */
} Field;

typedef struct
{
  Field type, height, width, map;
  GwRange title;
  guint stray_line; /* the first line inside the header that does not belong there */
} Header;

static gboolean
take_field (const GwLines *lines, const char *key, Field *field)
{
  GwText line = lines->line;
  gsize length = strlen (key);

  if (line.length <= length || !gw_text_is ((GwText){ line.data, length }, key)
      || !g_ascii_isspace (line.data[length]))
    return FALSE;
  *field =
      (Field){ gw_text_trim ((GwText){ line.data + length, line.length - length }), lines->number };
  return TRUE;
}

static Header
scan_header (GwLines *lines)
{
  Header header = { 0 };

  for (int i = 0; i < MAX_HEADER_LINES && header.map.line == 0 && gw_lines_next_trimmed (lines);
       i++)
  {
    if (take_field (lines, "type", &header.type) || take_field (lines, "height", &header.height)
        || take_field (lines, "width", &header.width))
      continue;
    if (gw_text_is (lines->line, "map"))
      header.map.line = lines->number;
    else if (header.type.line == 0 && header.height.line == 0 && header.width.line == 0)
      gw_range_extend (&header.title, lines->number);
    else if (header.stray_line == 0)
      header.stray_line = lines->number;
  }
  return header;
}

/* A text maze's title may begin with "Type", or give a width and a height, so one field alone is
 * not enough. */
static gboolean
recognise (GwText content)
{
  GwLines lines = gw_lines_begin (gw_text_head (content, GW_SAMPLE_SIZE));
  Header header = scan_header (&lines);

  return gw_text_is (header.type.value, "octile")
         || (header.height.line != 0 && header.width.line != 0 && header.map.line != 0);
}

static gboolean
parse_side (Field field, gint64 *side, GError **error)
{
  const char *text = GW_EXCERPT (field.value);

  return g_ascii_string_to_signed (text, 10, 1, G_MAXINT64, side, NULL)
         || gw_fail_at_line (error, GW_ERROR_INVALID, field.line,
                             _ ("“%s” is not a size from 1 to %d."), text, GW_MAX_SIDE);
}

static gboolean
check_header (const Header *header, guint last_line, gint64 *width, gint64 *height, GError **error)
{
  if (header->type.line != 0 && !gw_text_is (header->type.value, "octile"))
    return gw_fail_at_line (error, GW_ERROR_INVALID, header->type.line,
                            _ ("Maps of type “%s” cannot be read, only those of type “octile”."),
                            GW_EXCERPT (header->type.value));
  if (header->stray_line != 0 || header->height.line == 0 || header->width.line == 0
      || header->map.line == 0)
    return gw_fail_at_line (
        error, GW_ERROR_INVALID, header->stray_line != 0 ? header->stray_line : last_line,
        _ ("The header must be the lines “type octile”, “height H”, “width W” and “map”."));
  if (!parse_side (header->height, height, error) || !parse_side (header->width, width, error))
    return FALSE;
  return gw_grid_check_size (*width, *height, error)
         || gw_blame_line (error, *height > GW_MAX_SIDE ? header->height.line : header->width.line);
}

static gboolean
read_rows (GwLines *lines, int width, int height, GwSheetBuilder *builder, GError **error)
{
  for (int y = 0; y < height; y++)
  {
    if (!gw_lines_next_trimmed (lines))
      return gw_fail_at_line (error, GW_ERROR_INVALID, lines->number,
                              ngettext ("The file ends after %d row, but its height is %d.",
                                        "The file ends after %d rows, but its height is %d.",
                                        (gulong) y),
                              y, height);
    if (!gw_sheet_builder_begin_row (builder, (GwRow){ .line = lines->number }, error)
        || !gw_sheet_builder_add_characters (builder, lines->line, error))
      return FALSE;

    guint found = gw_sheet_builder_get_last_row (builder)->width;

    if (found != (guint) width)
      return gw_fail_at_line (error, GW_ERROR_INVALID, lines->number,
                              _ ("The width of this row is %u, but that of the map is %d."), found,
                              width);
  }
  return TRUE;
}

static gboolean
skip_footer (GwLines *lines, int height, GPtrArray *notices, GError **error)
{
  GwRange footer = { 0 };

  while (gw_lines_next_trimmed (lines))
  {
    if (gw_text_holds_only (lines->line, OPEN_SYMBOLS WALL_SYMBOLS))
      return gw_fail_at_line (error, GW_ERROR_INVALID, lines->number,
                              _ ("There are more rows than the height of %d allows."), height);
    gw_range_extend (&footer, lines->number);
  }
  gw_notice_left_out (notices, footer.first, footer.last);
  return TRUE;
}

static void
assign_roles (GwSheet *sheet)
{
  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    char symbol = *sheet->symbols[i].text;

    sheet->legend.roles[i] = strchr (OPEN_SYMBOLS, symbol) != NULL   ? GW_OPEN
                             : strchr (WALL_SYMBOLS, symbol) != NULL ? GW_WALL
                                                                     : GW_ROLE_UNKNOWN;
  }
}

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  GwLines lines = gw_lines_begin (reading->content);
  Header header = scan_header (&lines);
  gint64 width = 0, height = 0;

  if (!check_header (&header, lines.number, &width, &height, error))
    return NULL;
  gw_notice_left_out (reading->notices, header.title.first, header.title.last);

  g_autoptr (GwSheetBuilder) builder = gw_sheet_builder_new ();

  if (!read_rows (&lines, (int) width, (int) height, builder, error)
      || !skip_footer (&lines, (int) height, reading->notices, error))
    return NULL;

  GwSheet *sheet = gw_sheet_builder_finish (builder, error);

  if (sheet == NULL)
    return NULL;
  assign_roles (sheet);
  sheet->is_moving_ai = TRUE;
  /* The format lets a path cross water, but never step between water and land. */
  if (gw_sheet_find (sheet, WATER) >= 0 && !gw_choices_name_symbols (reading->choices))
    gw_add_notice (reading->notices,
                   _ ("Water (W) was read as walls, since no path on land enters it."));
  return sheet;
}

gboolean
gw_moving_ai_is_water (const GwSheet *sheet, GwPoint cell)
{
  /* In other formats W is just a letter. */
  return sheet->is_moving_ai
         && g_str_equal (sheet->symbols[sheet->cells[cell.y * sheet->width + cell.x]].key, WATER);
}

const GwFormat gw_moving_ai_format = { .recognise = recognise, .read_sheet = read_sheet };
