/* The cells that a program printed, before anyone knows which coordinates they are in. */
#pragma once

#include "core/map/map.h"

#define GW_MAX_LIST_CELLS 1000000

/* Any larger number is as far off the map, and this one can still be added to. */
#define GW_MAX_LIST_NUMBER 999999999

/* Lines that have the same words round their cells share a wording. Only the first few wordings
 * are told apart, and every later one has this number. */
#define GW_N_WORDINGS 8

typedef struct
{
  int first, second; /* in the order of gw_notation_read() */
  guint line;
  guint8 wording;
} GwListEntry;

typedef struct
{
  GArray *entries;   /* of GwListEntry; never empty */
  guint coordinates; /* a bit for each GwCoordinates that the text allows */
} GwCellList;

void gw_cell_list_free (GwCellList *list);

/* One way to take a list: in some coordinates, and whole, from below its heading, or only the lines
 * of one wording. That sets aside lines whose words the reader does not know. */
typedef struct
{
  GwNotation notation;
  int wording;   /* GW_EVERY_WORDING for the whole list */
  guint first;   /* the position in the list from which it reads */
  GArray *cells; /* of GwPoint, some perhaps off the map */
  GArray *lines; /* of guint */
} GwListReading;

#define GW_EVERY_WORDING (-1)

/* Each reading that the map's rules allow and that begins at the start, or for a path at either
 * marker, the likeliest first. If there is none, the array holds just the likeliest that does not.
 */
GPtrArray *gw_cell_list_find_readings (const GwCellList *list, const GwMap *map, gboolean is_path);

static inline gboolean
gw_list_readings_share_lines (const GwListReading *a, const GwListReading *b)
{
  return a->wording == b->wording && a->first == b->first;
}

static inline GwPoint
gw_list_reading_get (const GwListReading *reading, guint position)
{
  return g_array_index (reading->cells, GwPoint, position);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCellList, gw_cell_list_free)
