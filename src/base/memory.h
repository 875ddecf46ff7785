/* Arrays with an element for each cell of a map. */
#pragma once

#include <glib.h>

/* Zeroed, and backed by memory only where it is touched. Returns NULL when memory is short.
 * Release it with g_free(). */
gpointer gw_try_alloc_cells (gsize n_elements, gsize element_size);

/* The same but not zeroed, for an array that is filled from the front and seldom to the end.
 * Zeroing memory that has been used before would touch all of it. */
gpointer gw_try_reserve_cells (gsize n_elements, gsize element_size);
