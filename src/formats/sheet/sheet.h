/* An imported file as a table of symbols, before a legend gives each a role. It is reference
 * counted, and never changes once it has been read, so any thread may hold one. */
#pragma once

#include "core/map/map.h"

#define GW_MAX_SYMBOLS 4096

/* A picture's symbols are its grey levels, from black, and then these, which have the same role
 * whatever the threshold is. */
#define GW_N_GREYS 256
enum
{
  GW_PIXEL_START = GW_N_GREYS,
  GW_PIXEL_END,
  GW_PIXEL_SPOT,    /* the rest of the coloured spot round either */
  GW_PIXEL_UNKNOWN, /* transparent in a robot map, and so a wall */
  GW_N_PIXEL_SYMBOLS,
};

/* In text, this symbol is a space, an empty cell, or the padding of a short row. */
#define GW_BLANK 0

/* A role is a cell's value, from GW_WALL to GW_MAX_TERRAIN, or one of these. A marker goes on the
 * first cell with its symbol, and the others are open. */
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
  char *text;  /* for showing */
  char *key;   /* the same for every spelling: see gw_symbol_key() */
  guint count; /* of cells; may be 0 */
  GwPoint first;
  guint line, second_line; /* of its first two cells */
} GwSymbol;

typedef struct
{
  int width, height;
  guint16 *cells; /* each a symbol's number, row by row */
  GwSymbol *symbols;
  guint n_symbols;
  gboolean is_picture;
  gboolean has_lattice;       /* so a cell is several pixels */
  gboolean has_own_threshold; /* from a robot map's description, so it is in no doubt */
  gboolean has_tile_ids;      /* so its numbers are not costs */

  /* What the format says, where the user does not overrule it. */
  GwLegend legend;
  gboolean first_end_counts; /* so several ends raise no doubt */
  gboolean assumes_one_is_wall;
  const char *diagonals; /* NULL leaves the rule automatic */
} GwSheet;

/* With no cells or symbols. */
GwSheet *gw_sheet_new (void);

GwSheet *gw_sheet_ref (GwSheet *sheet);
void gw_sheet_unref (GwSheet *sheet);

/* @lines holds each row's line in the file, and may be NULL. */
void gw_sheet_count_symbols (GwSheet *sheet, const guint *lines);

/* The number of the symbol with @key, or -1 if no cell has it. */
int gw_sheet_find (const GwSheet *sheet, const char *key);

/* The first cell whose symbol has @role, or GW_NOWHERE. */
GwPoint gw_sheet_find_role (const GwSheet *sheet, const GwLegend *legend, guint8 role);

/* A symbol of unknown role is open. */
GwMap *gw_sheet_build_map (const GwSheet *sheet, const GwLegend *legend, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSheet, gw_sheet_unref)
