/* What the user has settled about how a file is read, by flags or in the preview. Whatever is zero
 * is left to the reader. */
#pragma once

#include <gio/gio.h>

/* Both ends are included, and count from 1. */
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

/* Which of a text is the grid, and how its rows split. */
typedef struct
{
  GwRange lines;
  GwRange columns; /* of the cells once split */
  GwSplit split;
} GwTextPart;

/* Asks the reader of a picture to find the lattice of its cells. */
#define GW_CELL_PIXELS_AUTO (-1)

/* The same, but a picture that has none is read with a pixel a cell, if it is small enough. */
#define GW_CELL_PIXELS_ANY (-2)

typedef struct
{
  GwTextPart part;

  /* From a symbol's key to its role. NULL until one has been given. */
  GHashTable *roles;
  gboolean has_other_role; /* for every symbol that is not named */
  guint8 other_role;
  gboolean has_all_walls; /* so the symbols that are not named are open, or are marks */
  gboolean has_terrain;   /* the numbers are costs */
  gboolean replaces_start, replaces_end; /* so the file's own marks may be repeated */

  int cell_pixels; /* of a picture */
  char *layer;     /* of a Tiled map */

  /* From a name that the file gives for another file, to the GFile that the user found for it. */
  GHashTable *found_files;
} GwChoices;

/* @copy holds nothing yet. */
void gw_choices_copy (GwChoices *copy, const GwChoices *choices);
void gw_choices_clear (GwChoices *choices);

void gw_choices_set_role (GwChoices *choices, const char *key, guint8 role);

/* GW_ROLE_UNKNOWN if the symbol has not been named. */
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
