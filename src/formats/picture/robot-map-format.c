#include "formats/format.h"

static gboolean
recognise (GwText content)
{
  return FALSE;
}

const GwFormat gw_robot_map_format = { .recognise = recognise };
