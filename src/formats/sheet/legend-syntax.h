/* A legend as the user writes it on the command line. */
#pragma once

#include "formats/sheet/choices.h"

/* Reads a list such as "#,X". A comma where a symbol is expected is itself the symbol. */
void gw_choices_parse_walls (GwChoices *choices, const char *walls);

/* Reads a list such as "#=wall,D=start,~=5,other=open". */
gboolean gw_choices_parse_legend (GwChoices *choices, const char *legend, GError **error);

/* Adds a symbol's text and its role to such a legend. */
void gw_append_legend_entry (GString *legend, const char *text, guint8 role);
