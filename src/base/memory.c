#include "base/memory.h"

#include <sys/mman.h>

#define HUGE_PAGE ((gsize) 2 * 1024 * 1024)

static gpointer
advise_huge_pages (guint8 *memory, gsize size)
{
  /* A wavefront on a large map is on a different small page in every row, which is more pages than
   * the processor can keep addresses for. This is only advice, so failure does not matter. */
  if (memory != NULL && size >= 2 * HUGE_PAGE)
  {
    gsize skipped = -(guintptr) memory % HUGE_PAGE;

    madvise (memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
  }
  return memory;
}

gpointer
gw_try_alloc_cells (gsize n_elements, gsize element_size)
{
  return advise_huge_pages (g_try_malloc0_n (n_elements, element_size), n_elements * element_size);
}

gpointer
gw_try_reserve_cells (gsize n_elements, gsize element_size)
{
  return advise_huge_pages (g_try_malloc_n (n_elements, element_size), n_elements * element_size);
}
