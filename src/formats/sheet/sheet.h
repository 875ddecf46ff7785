/* An imported file as a table of symbols, before a legend gives each a role. It is reference
 * counted, and never changes once it has been read, so any thread may hold one. */
#pragma once

#include "core/map/map.h"

#define GW_MAX_SYMBOLS 4096

/* A picture's symbols are its grey levels, starting from black, followed by these four. The
 * threshold does not change their roles. */
#define GW_N_GREYS 256
enum
{
  GW_PIXEL_START = GW_N_GREYS,
  GW_PIXEL_END,
  GW_PIXEL_SPOT,    /* the rest of the coloured spot that marks the start or the end */
  GW_PIXEL_UNKNOWN, /* transparent in a robot map, and so a wall */
  GW_N_PIXEL_SYMBOLS,
};

/* In text, this symbol is a space, an empty cell, or the padding of a short row. */
#define GW_BLANK 0

/* A role is either a cell's value, from GW_WALL to GW_MAX_TERRAIN, or one of these. A start or an
 * end goes on each cell that has its symbol. */
enum
{
  GW_ROLE_START = GW_MAX_TERRAIN + 1,
  GW_ROLE_END,
  GW_ROLE_UNKNOWN,
};

static inline gboolean
gw_role_is_mark (guint8 role)
{
  return role == GW_ROLE_START || role == GW_ROLE_END;
}

typedef struct
{
  guint8 roles[GW_MAX_SYMBOLS];
} GwLegend;

typedef struct
{
  char *text;  /* as it is shown to the user */
  char *key;   /* the same for every spelling: see gw_symbol_key() */
  guint count; /* of cells; may be 0 */
  GwPoint first;
  guint line; /* the file's line that has its first cell */
} GwSymbol;

typedef struct
{
  int width, height;
  guint16 *cells; /* each a symbol's number, row by row */
  GwSymbol *symbols;
  guint n_symbols;
  gboolean is_picture;
  gboolean has_lattice;       /* each cell was made from several pixels */
  gboolean has_own_threshold; /* a robot map's description gave the threshold */
  gboolean has_tile_ids;      /* its numbers are tile ids, and never costs */

  GwScale scale; /* of a robot map */

  /* The roles that the format gives. The user's choices may override them. */
  GwLegend legend;
  gboolean first_end_counts; /* of several ends, only the first is used */
  gboolean assumes_one_is_wall;
  gboolean is_moving_ai; /* so its map has diagonal moves, and S is a swamp and not the start */
} GwSheet;

/* Returns a sheet with no cells and no symbols. */
GwSheet *gw_sheet_new (void);

GwSheet *gw_sheet_ref (GwSheet *sheet);
void gw_sheet_unref (GwSheet *sheet);

/* Counts each symbol's cells and notes where it first appears. Call it once the cells are final.
 * @lines holds each row's line in the file, and may be NULL. */
void gw_sheet_count_symbols (GwSheet *sheet, const guint *lines);

/* Returns the number of the symbol with @key, or -1 if no cell has it. */
int gw_sheet_find (const GwSheet *sheet, const char *key);

/* The cells that @legend would mark with @role, which may be more than a map can hold. */
guint gw_sheet_count_marks (const GwSheet *sheet, const GwLegend *legend, guint8 role);

/* The first of those, in reading order. */
GwMarkers gw_sheet_find_marks (const GwSheet *sheet, const GwLegend *legend, guint8 role);

/* A symbol whose role is unknown gives an open cell. Refuses too many starts or ends. */
GwMap *gw_sheet_build_map (const GwSheet *sheet, const GwLegend *legend, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSheet, gw_sheet_unref)
