/* What the user has settled about how a file is read, by flags or in the preview. Whatever is zero
 * is left to the reader. */
#pragma once

#include <gio/gio.h>

/* Both ends are included, and count from 1. */
typedef struct
{
  guint first, last;
} GwRange;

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

/* Asks the reader of a picture to find the lattice of its cells. */
#define GW_CELL_PIXELS_AUTO (-1)

typedef struct
{
  /* Of text. */
  GwRange lines, columns;
  GwSplit split;

  /* The values of --walls, --legend and --terrain. */
  char *walls, *legend;
  gboolean has_terrain;

  int cell_pixels; /* of a picture */
  char *layer;     /* of a Tiled map */

  /* From a name that the file gives for another file, to the GFile that the user found for it. */
  GHashTable *found_files;
} GwChoices;

/* @copy holds nothing yet. */
void gw_choices_copy (GwChoices *copy, const GwChoices *choices);
void gw_choices_clear (GwChoices *choices);

void gw_choices_set_found_file (GwChoices *choices, const char *name, GFile *file);

/* Whether the user has said what some symbols mean. */
static inline gboolean
gw_choices_name_symbols (const GwChoices *choices)
{
  return choices->walls != NULL || choices->legend != NULL || choices->has_terrain;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwChoices, gw_choices_clear)
