/* Lists of rows in a program's source or output. */
#pragma once

#include "formats/text/propose/proposal.h"

typedef struct
{
  GwProposal *proposal;   /* with the cells, or with what is wrong with the list */
  GwSourceLines *strings; /* instead of the cells, if the rows are strings still to be split */
  gboolean is_nested;
} GwList;

/* Returns an array of GwList, which frees whatever the caller does not steal from them. @content
 * starts on @first_line of the file. */
GArray *gw_find_lists (GwText content, guint first_line, const GwChoices *choices);
