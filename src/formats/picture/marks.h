/* The green spot that marks a picture's start, and the red one that marks its end. */
#pragma once

#include "formats/picture/picture.h"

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
#define GW_CLEAR_LEAD 64

#define GW_DARKEST_CLEAR_LEVEL 100

static inline guint16
gw_find_tint (int red, int green, int blue)
{
  gboolean is_green = green > red;
  int level = MAX (red, green), other = MIN (red, green);
  int lead = level - MAX (other, blue);
  /* Red turns into orange and brown sooner than green stops being green. */
  int room = lead - ABS (other - blue) * (is_green ? 1 : 2);
  int is_tinted = (lead >= GW_TINT_LEAD) & (room >= -2 * GW_TINT_LEAD);
  int is_clear = (lead >= GW_CLEAR_LEAD) & (room >= 0) & (level >= GW_DARKEST_CLEAR_LEVEL);

  return (guint16) ((is_tinted | is_clear << 1) * (is_green ? GW_GREEN_TINT : GW_RED_TINT));
}

typedef struct
{
  GwPoint start, end; /* pixels, or GW_NOWHERE */
} GwMarks;

/* Turns each mark's pixels into GW_PIXEL_SPOT, and takes the tints off all others. A spot no wider
 * than @cell_pixels is never too large. */
GwMarks gw_picture_take_marks (GwPicture *picture, int cell_pixels);
