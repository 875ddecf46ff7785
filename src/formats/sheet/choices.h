/* What the user has said about how to read a file, with flags or in the preview. A field that is
 * zero leaves the decision to the reader. */
#pragma once

#include <gio/gio.h>

/* A range of lines or columns, counted from 1. Both ends are included. */
typedef struct
{
  guint first, last;
} GwRange;

static inline gboolean
gw_range_is_set (GwRange range)
{
  return range.first > 0;
}

/* A range that is not set holds everything. */
static inline gboolean
gw_range_holds (GwRange range, guint number)
{
  return !gw_range_is_set (range) || (number >= range.first && number <= range.last);
}

/* Makes @number the end of @range, and its start too if it has none yet. */
static inline void
gw_range_extend (GwRange *range, guint number)
{
  *range = (GwRange){ gw_range_is_set (*range) ? range->first : number, number };
}

typedef enum
{
  GW_SPLIT_AUTOMATIC,
  GW_SPLIT_COMMA,
  GW_SPLIT_SEMICOLON,
  GW_SPLIT_TAB,
  GW_SPLIT_SPACES,
  GW_SPLIT_NONE, /* a character is a cell */
  GW_N_SPLITS,
} GwSplit;

/* The part of a text that is the grid, and how its rows are split into cells. */
typedef struct
{
  GwRange lines;
  GwRange columns; /* counted in cells, after the rows are split */
  GwSplit split;
} GwTextPart;

/* What @part leaves unset is taken from @earlier. */
GwTextPart gw_text_part_complete (GwTextPart part, GwTextPart earlier);

/* Asks the reader of a picture to find the lattice of its cells. */
#define GW_CELL_PIXELS_AUTO (-1)

/* Asks for the same, but if there is no lattice and the picture is small enough, each pixel becomes
 * a cell. */
#define GW_CELL_PIXELS_ANY (-2)

typedef struct
{
  GwTextPart part;

  /* Maps a symbol's key to its role. It is NULL until the user has named a symbol. */
  GHashTable *roles;
  gboolean has_other_role; /* other_role applies to every symbol that is not named */
  guint8 other_role;
  gboolean has_all_walls; /* every wall is named, so other symbols are open or marks */
  gboolean has_terrain;   /* the numbers are costs */
  gboolean replaces_start, replaces_end; /* so a repeated mark in the file is no error */

  int cell_pixels; /* the side of a picture's cells, or a GW_CELL_PIXELS value */
  char *layer;     /* the layer of a Tiled map that has the walls */

  /* A map may refer to another file that cannot be found. This maps the name that it uses to the
   * GFile that the user picked instead. */
  GHashTable *found_files;
} GwChoices;

/* Overwrites @copy without clearing it first. */
void gw_choices_copy (GwChoices *copy, const GwChoices *choices);
void gw_choices_clear (GwChoices *choices);

void gw_choices_set_role (GwChoices *choices, const char *key, guint8 role);

/* Returns GW_ROLE_UNKNOWN if the user has not named the symbol. */
guint8 gw_choices_get_role (const GwChoices *choices, const char *key);

void gw_choices_set_found_file (GwChoices *choices, const char *name, GFile *file);

/* Whether the user has said what some symbols mean. */
static inline gboolean
gw_choices_name_symbols (const GwChoices *choices)
{
  return choices->roles != NULL || choices->has_other_role || choices->has_all_walls
         || choices->has_terrain;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwChoices, gw_choices_clear)
