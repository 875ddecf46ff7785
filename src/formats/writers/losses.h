/* Sentences on what a format cannot hold, which several formats share. */
#pragma once

#include "core/map/map.h"

void gw_losses_add_if (GPtrArray *losses, gboolean is_lost, const char *sentence);

/* The rules, the comparison, the title and the note. @diagonals is the rule that the format opens
 * with, or NULL if that is the default. */
void gw_losses_add_settings (const GwMap *map, const char *diagonals, GPtrArray *losses);

/* All that is lost when a cell has one symbol, which a marker's replaces. */
void gw_losses_add_for_symbols (const GwMap *map, GPtrArray *losses);
