#include "export/layout.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"
#include "core/explain/titles.h"
#include "render/page/map-key.h"
#include "render/page/slide-layout.h"

/* A picture with smaller cells than this is for looking at, not for reading cells off. */
#define RULER_CELL_SIZE 14

#define SLIDE_WIDTH 1920
#define GIF_SLIDE_WIDTH 1280

#define TEXT_MARGIN 12
#define TALLEST_TEXT 900
#define MIN_CAPTION_WIDTH 280

/* Text grows once a picture is wider or higher than this. */
#define UNSCALED_TEXT_SIDE 1000.0

/* The default cell size starts from the first of each pair, and shrinks until the maps are no
 * larger than the second. */
#define STILL_CELL_SIZE 48
#define STILL_SIDE 1600
#define GIF_CELL_SIZE 32
#define GIF_SIDE 1024

const char *
gw_layout_name_numbers (const GwPicture *picture, guint lane)
{
  return picture->cell_size >= GW_LABEL_CELL_SIZE
             ? gw_name_numbers (picture->numbers, &picture->lanes->lanes[lane].rules)
             : NULL;
}

static GwLayout
lay_out_slide (const GwPicture *picture)
{
  int width = picture->format->is_animation ? GIF_SLIDE_WIDTH : SLIDE_WIDTH,
      height = width * 9 / 16;

  return (GwLayout){
    width, height,
    gw_slide_lay_out (picture->map->grid, picture->lanes->count, width, height).viewport
  };
}

/* Makes @box, which begins at @top, high enough for @text too. That may be NULL. */
static void
make_room (GwRect *box, double top, const char *text, GwTextStyle style, double scale)
{
  double height = text != NULL ? ceil (gw_text_measure_height (text, style, box->width)) : 0;

  box->y = top;
  box->height = MAX (box->height, MIN (height, TALLEST_TEXT * scale));
}

static void
place_texts (GwLayout *layout, const GwPicture *picture, double scale)
{
  g_autofree char *title = gw_map_dup_plain_title (picture->map);
  g_autofree char *note = picture->shows_note ? gw_map_dup_plain_note (picture->map) : NULL;
  double margin = round (TEXT_MARGIN * scale);
  double top = title != NULL || picture->lanes->count > 0 ? margin : 0;

  layout->title = layout->note = (GwRect){ margin, 0, layout->width - 2 * margin };
  layout->name = layout->progress = layout->numbers =
      (GwRect){ margin, 0, layout->lane_width - 2 * margin };
  make_room (&layout->title, top, title, layout->title_style, scale);
  top += layout->title.height + (title != NULL ? margin / 2 : 0);

  for (guint lane = 0; lane < picture->lanes->count; lane++)
  {
    g_autofree char *name = gw_lane_list_name (picture->lanes, lane);

    make_room (&layout->name, top, name, layout->name_style, scale);
    make_room (&layout->numbers, 0, gw_layout_name_numbers (picture, lane), layout->small_style,
               scale);
    layout->progress.height = round (layout->small_style.size * 1.5);
  }
  layout->progress.y = top + layout->name.height;
  layout->numbers.y = layout->progress.y + layout->progress.height;
  layout->map_top = (int) (layout->numbers.y + layout->numbers.height);

  make_room (&layout->note, layout->map_top + layout->viewport.height, note, layout->note_style,
             scale);
  layout->height = (int) (layout->note.y + layout->note.height + (note != NULL ? margin : 0));
}

static GwViewport
make_viewport (const GwPicture *picture)
{
  return gw_viewport_new_around (picture->map->grid->width, picture->map->grid->height,
                                 picture->cell_size, picture->cell_size >= RULER_CELL_SIZE);
}

GwLayout
gw_layout_of (const GwPicture *picture)
{
  if (picture->kind != GW_PICTURE_MAP)
    return lay_out_slide (picture);

  const GwPalette *palette = picture->palette;
  int n_lanes = (int) MAX (picture->lanes->count, 1);
  GwViewport viewport = make_viewport (picture);
  double scale = MAX (MAX (viewport.width * n_lanes, viewport.height) / UNSCALED_TEXT_SIDE, 1);
  gboolean has_text = picture->lanes->count > 0 || gw_map_get_title (picture->map) != NULL
                      || (picture->shows_note && gw_map_get_note (picture->map) != NULL);
  GwLayout layout = {
    .viewport = viewport,
    .lane_width = (int) MAX (viewport.width, has_text ? MIN_CAPTION_WIDTH * scale : 0),
    .title_style = { 19 * scale, PANGO_WEIGHT_BOLD, palette->ink, PANGO_ALIGN_CENTER },
    .name_style = { 15 * scale, PANGO_WEIGHT_BOLD, palette->ink, PANGO_ALIGN_CENTER },
    .small_style = { 13 * scale, PANGO_WEIGHT_NORMAL, palette->label, PANGO_ALIGN_CENTER },
    .note_style = { 14 * scale, PANGO_WEIGHT_NORMAL, palette->ink },
  };

  layout.width = layout.lane_width * n_lanes;
  place_texts (&layout, picture, scale);
  return layout;
}

static double
next_smaller (double cell_size)
{
  return cell_size > 1 ? cell_size - 1 : cell_size / 2;
}

double
gw_layout_choose_cell_size (const GwPicture *picture)
{
  const GwGrid *grid = picture->map->grid;
  gboolean is_gif = picture->format->is_animation;
  int n_lanes = (int) MAX (picture->lanes->count, 1);
  int n_cells = MAX (grid->width * n_lanes, grid->height);
  double size = is_gif ? GIF_CELL_SIZE : STILL_CELL_SIZE;

  /* A still keeps at least a pixel for each cell, however large that makes it. */
  while (size > (is_gif ? GW_MIN_CELL_SIZE : 1)
         && size * n_cells > (is_gif ? GIF_SIDE : STILL_SIDE))
    size = next_smaller (size);
  return size;
}

static int
get_max_megapixels (const GwPicture *picture)
{
  return picture->format->is_animation ? GW_MAX_GIF_MEGAPIXELS : GW_MAX_STILL_MEGAPIXELS;
}

static gboolean
is_within_limits (const GwPicture *picture, double width, double height)
{
  return MAX (width, height) <= GW_MAX_PICTURE_SIDE
         && width * height <= get_max_megapixels (picture) * 1e6;
}

/* Measuring text is slow, so the map is tried alone first. */
static gboolean
fits (const GwPicture *picture)
{
  GwViewport viewport = make_viewport (picture);
  GwLayout layout;

  if (!is_within_limits (picture, viewport.width, viewport.height))
    return FALSE;
  layout = gw_layout_of (picture);
  return is_within_limits (picture, layout.width, layout.height);
}

char *
gw_cell_size_format (double cell_size)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_dtostr (text, sizeof text, cell_size));
}

gboolean
gw_layout_check (const GwPicture *picture, GError **error)
{
  GwPicture smaller = *picture;
  g_autofree char *size = NULL;

  smaller.cell_size = MIN (picture->cell_size, GW_MAX_CELL_SIZE);
  while (!fits (&smaller) && smaller.cell_size > GW_MIN_CELL_SIZE)
    smaller.cell_size = next_smaller (smaller.cell_size);
  if (smaller.cell_size == picture->cell_size)
    return TRUE;
  size = gw_cell_size_format (smaller.cell_size);
  return gw_fail (error, GW_ERROR_LIMIT,
                  _ ("The largest cell size that fits is %s. The limits are %d pixels a side, %d "
                     "million pixels in all, and %d pixels a cell."),
                  size, GW_MAX_PICTURE_SIDE, get_max_megapixels (picture), GW_MAX_CELL_SIZE);
}
