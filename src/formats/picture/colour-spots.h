/* The green spot that marks a picture's start, and the red one that marks its end. */
#pragma once

#include "formats/picture/grey-image.h"

/* Flags on a pixel's grey level. A pixel that clearly has a colour has its tint too. */
enum
{
  GW_GREEN_TINT = 1 << 12,
  GW_CLEAR_GREEN = GW_GREEN_TINT << 1,
  GW_RED_TINT = 1 << 14,
  GW_CLEAR_RED = GW_RED_TINT << 1,
  GW_ANY_TINT = GW_GREEN_TINT | GW_RED_TINT,
};

/* How far one channel must be above both others. */
#define GW_TINT_LEAD 8
#define GW_CLEAR_GREEN_LEAD 48
#define GW_CLEAR_RED_LEAD 64

#define GW_DARKEST_CLEAR_LEVEL 100

static inline guint16
gw_find_tint (int red, int green, int blue)
{
  gboolean is_green = green > red;
  int level = MAX (red, green), other = MIN (red, green);
  int lead = level - MAX (other, blue);
  /* Red turns into orange and brown sooner than green stops being green. */
  int room = lead - ABS (other - blue) * (is_green ? 2 : 6) / 3;
  int is_tinted = (lead >= GW_TINT_LEAD) & (room >= -2 * GW_TINT_LEAD);
  int is_clear = (lead >= (is_green ? GW_CLEAR_GREEN_LEAD : GW_CLEAR_RED_LEAD)) & (room >= 0)
                 & (level >= GW_DARKEST_CLEAR_LEVEL);

  return (guint16) ((is_tinted | is_clear << 1) * (is_green ? GW_GREEN_TINT : GW_RED_TINT));
}

/* All the pixels that clearly have one colour. */
typedef struct
{
  GwPoint middle; /* GW_NOWHERE if they can be no mark */
  int length;     /* of the longer side of the box round them */
  gboolean is_spot;
} GwPatch;

typedef struct
{
  GwPatch green, red;
} GwMarks;

/* Turns each spot's pixels into GW_PIXEL_SPOT, and takes the tints off all others. */
GwMarks gw_picture_take_marks (GwPicture *picture);

/* The pixel that @patch marks, or GW_NOWHERE. It may have any shape if it fits in a cell. */
GwPoint gw_patch_get_mark (GwPatch patch, double cell_pixels);
