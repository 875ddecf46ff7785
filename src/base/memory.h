/* Arrays with an element for each cell of a map. */
#pragma once

#include <glib.h>

/* Zeroed, and backed by memory only where it is touched. Returns NULL when memory is short.
 * Release it with g_free(). */
gpointer gw_try_alloc_cells (gsize n_elements, gsize element_size);
