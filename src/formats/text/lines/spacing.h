/* Finds rows such as "# . #", whose symbols are evenly spaced and whose other spaces are only
 * padding. */
#pragma once

#include "formats/text/lines/source-lines.h"

typedef struct
{
  enum
  {
    GW_SPACING_UNLIKELY,
    GW_SPACING_POSSIBLE, /* but it may be a maze whose few walls happen to line up */
    GW_SPACING_CERTAIN,
  } certainty;
  guint stride, offset;    /* the cells are at the columns offset + n × stride */
  gboolean has_blank_cell; /* some cell is itself a space */
} GwSpacing;

GwSpacing gw_find_spacing (const GwSourceLines *source);

static inline gboolean
gw_is_white_space (GwText character)
{
  return (guchar) *character.data < 0x80 ? *character.data == ' ' || *character.data == '\t'
                                         : g_unichar_isspace (g_utf8_get_char (character.data));
}
