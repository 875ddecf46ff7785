#include "export/layout.h"

#include <glib/gi18n.h>

#include "base/error.h"

#define TOP_MARGIN 12
#define TITLE_HEIGHT 32
#define CAPTION_HEIGHT 40
#define MIN_CAPTION_WIDTH 280

/* Text grows once a picture is wider or higher than this. */
#define UNSCALED_TEXT_SIDE 1000.0

/* The default cell size starts from the first of each pair, and shrinks until the maps are no
 * larger than the second. */
#define STILL_CELL_SIZE 48
#define STILL_SIDE 1600
#define GIF_CELL_SIZE 32
#define GIF_SIDE 1024

GwLayout
gw_layout_of (const GwPicture *picture)
{
  const GwGrid *grid = picture->map->grid;
  gboolean has_title = gw_map_get_title (picture->map) != NULL;
  GwLayout layout = { .n_lanes = MAX (picture->lanes->count, 1),
                      .viewport =
                          gw_viewport_new_around (grid->width, grid->height, picture->cell_size) };
  double side = MAX (layout.viewport.width * layout.n_lanes, layout.viewport.height);
  double scale = MAX (side / UNSCALED_TEXT_SIDE, 1);

  layout.text_scale = scale;
  layout.lane_width = (int) layout.viewport.width;
  if (has_title || picture->lanes->count > 0)
  {
    layout.lane_width = MAX (layout.lane_width, (int) (MIN_CAPTION_WIDTH * scale));
    layout.title_top = (int) (TOP_MARGIN * scale);
  }
  layout.captions_top = layout.title_top + (has_title ? (int) (TITLE_HEIGHT * scale) : 0);
  layout.map_top =
      layout.captions_top + (picture->lanes->count == 0 ? 0 : (int) (CAPTION_HEIGHT * scale));
  layout.width = layout.lane_width * (int) layout.n_lanes;
  layout.height = layout.map_top + (int) layout.viewport.height;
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
fits (const GwPicture *picture)
{
  GwLayout layout = gw_layout_of (picture);

  return MAX (layout.width, layout.height) <= GW_MAX_PICTURE_SIDE
         && (double) layout.width * layout.height <= get_max_megapixels (picture) * 1e6;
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
