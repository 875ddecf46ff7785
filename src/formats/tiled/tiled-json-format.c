#include "formats/format.h"

static gboolean
recognise (GwText content)
{
  return FALSE;
}

const GwFormat gw_tiled_json_format = { .recognise = recognise };
