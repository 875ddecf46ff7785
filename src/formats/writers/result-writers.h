/* What a search found, for other programs to read. */
#pragma once

#include "core/lanes/result.h"
#include "core/rules/rules.h"
#include "formats/io/writer.h"

/* One object on one line. @grid is the one that was searched. */
void gw_write_result_json (GwWriter *writer, const GwResult *result, const GwGrid *grid);

/* A row for each cell of gw_result_get_route(), with the cost so far. With no route there is only
 * the heading. */
void gw_write_route_csv (GwWriter *writer, const GwResult *result, const GwGrid *grid,
                         const GwMoveCosts *costs);

/* As [[0, 0], [1, 0]]. @path may be NULL. */
void gw_write_path_json (GwWriter *writer, const GwPath *path);

/* Refuses rules under which there is no path to write. */
gboolean gw_check_has_route (const GwRules *rules, GError **error);
