/* Sentences about cells, in a label that wraps. */
#pragma once

#include <gtk/gtk.h>

/* No line ends inside "(8, 5)", "g 6.83" or "end-test=visit". */
void gw_label_set_cell_text (GtkLabel *label, const char *text);
