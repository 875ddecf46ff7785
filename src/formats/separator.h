/* Tells a table from a maze, and finds what splits its cells. */
#pragma once

#include "formats/text.h"

/* A tab, semicolon, comma or space, or 0 if @content is not a table. Takes any bytes. */
char gw_find_separator (GwText content);
