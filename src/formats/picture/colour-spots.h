/* Finds the green spot that marks a picture's start, and the red one that marks its end. */
#pragma once

#include "formats/picture/grey-image.h"

/* Flags that are added to a pixel's grey level. A tint is a trace of the colour, as at the blurred
 * edge of a spot. A pixel that clearly has the colour has both flags. */
enum
{
  GW_GREEN_TINT = 1 << 12,
  GW_CLEAR_GREEN = GW_GREEN_TINT << 1,
  GW_RED_TINT = 1 << 14,
  GW_CLEAR_RED = GW_RED_TINT << 1,
  GW_ANY_TINT = GW_GREEN_TINT | GW_RED_TINT,
};

/* How far the green or the red channel must be above both of the others. */
#define GW_TINT_LEAD 8
#define GW_CLEAR_GREEN_LEAD 48
#define GW_CLEAR_RED_LEAD 64

#define GW_DARKEST_CLEAR_LEVEL 100

/* Returns the flags for a pixel. This runs for most pixels of a photograph, so it avoids
 * branches. */
static inline guint16
gw_find_tint (int red, int green, int blue)
{
  gboolean is_green = green > red;
  int level = MAX (red, green), other = MIN (red, green);
  int lead = level - MAX (other, blue);
  /* The other two channels must be close. The limit is tighter for red, which soon turns into
   * orange or brown. */
  int purity = lead - ABS (other - blue) * (is_green ? 2 : 6) / 3;
  int is_tinted = (lead >= GW_TINT_LEAD) & (purity >= -2 * GW_TINT_LEAD);
  int is_clear = (lead >= (is_green ? GW_CLEAR_GREEN_LEAD : GW_CLEAR_RED_LEAD)) & (purity >= 0)
                 & (level >= GW_DARKEST_CLEAR_LEVEL);

  return (guint16) ((is_tinted | is_clear << 1) * (is_green ? GW_GREEN_TINT : GW_RED_TINT));
}

/* All the pixels that clearly have one colour. */
typedef struct
{
  GwPoint middle;   /* GW_NOWHERE if they cannot be a mark */
  int length;       /* the longer side of the box round them */
  gboolean is_spot; /* they are one small, compact shape */
} GwPatch;

typedef struct
{
  GwPatch green, red;
} GwColourPatches;

/* Changes each spot's pixels to GW_PIXEL_SPOT, and removes the flags from all other pixels. */
GwColourPatches gw_extract_colour_patches (GwGreyImage *image);

/* Returns the pixel that @patch marks, or GW_NOWHERE. A patch that is not a spot still counts if it
 * fits in one cell. */
GwPoint gw_patch_get_mark (GwPatch patch, double cell_pixels);
