/* Programs print more than the cells that they expand. This drops what their own words show to be
 * something else: the cells that they add to the frontier, and the path. Or it keeps only the path.
 */
#pragma once

#include "formats/cells/line-cells.h"

typedef struct
{
  GByteArray *is_added;       /* for each entry so far */
  guint path_first, path_end; /* the entries of the last path */
  gboolean is_under_path_title, has_path_begun;
} GwAsides;

/* Call this for every line, after its cells have been appended to @entries. */
void gw_asides_note_line (GwAsides *asides, const GwLineTokens *tokens, GwLineKind kind,
                          const GArray *entries);

/* Leaves at least one entry. */
void gw_asides_drop (const GwAsides *asides, GArray *entries, gboolean wants_path);
