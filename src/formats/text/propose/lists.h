/* Lists of rows in a program's source or output. */
#pragma once

#include "formats/text/propose/proposal.h"

typedef struct
{
  GwProposal *proposal; /* with the cells, or with what is wrong with the list */
  GwSourceLines
      *strings; /* instead of the cells, if the rows are strings that have yet to be split */
  gboolean is_nested;
} GwList;

/* An array of GwList, which frees what is left in them. @content starts on @first_line of the file.
 */
GArray *gw_find_lists (GwText content, guint first_line, const GwChoices *choices);
