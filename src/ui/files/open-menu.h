/* The menu beside Open. Each kind of thing that can be opened is a section of it. */
#pragma once

#include <adwaita.h>

void gw_open_menu_attach (AdwSplitButton *button);
