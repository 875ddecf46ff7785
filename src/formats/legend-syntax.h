/* A legend as the user writes it on the command line. */
#pragma once

#include "formats/choices.h"

/* Such as "#,X". A comma where a symbol should be is that symbol. */
void gw_choices_parse_walls (GwChoices *choices, const char *walls);

/* Such as "#=wall,D=start,~=5,other=open". */
gboolean gw_choices_parse_legend (GwChoices *choices, const char *legend, GError **error);

/* How a symbol's text is written in such a legend. */
const char *gw_name_symbol_in_legend (const char *text);
