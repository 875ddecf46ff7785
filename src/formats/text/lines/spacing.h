/* Finds symbols that stand at a fixed pitch, with spaces between them that are no cells. */
#pragma once

#include "formats/text/lines/source-lines.h"

typedef struct
{
  enum
  {
    GW_PITCH_UNLIKELY,
    GW_PITCH_POSSIBLE, /* but so is a maze whose few walls happen to line up */
    GW_PITCH_CERTAIN,
  } certainty;
  guint pitch, offset;
  gboolean has_blank_cell;
} GwPitch;

GwPitch gw_find_pitch (const GwSourceLines *source);

static inline gboolean
gw_is_gap (GwText character)
{
  return (guchar) *character.data < 0x80 ? *character.data == ' ' || *character.data == '\t'
                                         : g_unichar_isspace (g_utf8_get_char (character.data));
}
