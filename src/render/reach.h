/* Outlines what a flood has reached, and the part of it that belongs to each marker. */
#pragma once

#include "render/stamps.h"

/* Does nothing if there is no flood, or the cells are too small. */
void gw_outline_reach (const GwStamper *stamper);
