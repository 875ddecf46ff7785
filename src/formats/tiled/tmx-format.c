#include "formats/format.h"

static gboolean
recognise (GwText content)
{
  return FALSE;
}

const GwFormat gw_tmx_format = { .recognise = recognise };
