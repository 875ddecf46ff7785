/* The menu beside the Open button, which lists the recent files and the lessons. */
#pragma once

#include <adwaita.h>

void gw_open_menu_attach (AdwSplitButton *button);
