/* What a Moving AI map says beyond walls and open cells. */
#pragma once

#include "formats/sheet/sheet.h"

/* @sheet may come from any format. @cell must be inside it. */
gboolean gw_moving_ai_is_water (const GwSheet *sheet, GwPoint cell);
