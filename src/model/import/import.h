/* One attempt to read a map from a file, the clipboard or a drop. It is reference counted. One
 * worker thread fills it in, and after that it never changes, so each answer that the user gives
 * makes a new import from the earlier one. */
#pragma once

#include "formats/readers/map-file.h"
#include "formats/readers/scenario-file.h"

/* Leaves a picture with the threshold that its reader chose. */
#define GW_AUTOMATIC_THRESHOLD (-1)

typedef enum
{
  GW_IMPORT_READY,         /* the map has both markers */
  GW_IMPORT_NEEDS_PREVIEW, /* there is a problem, or the user must check the sheet */
  GW_IMPORT_NEEDS_FILE,    /* the map refers to a file that was not found */
  GW_IMPORT_NEEDS_MAP,     /* a scenario file's map is missing or unusable */
} GwImportState;

/* The kind of file decides what the user can choose, besides the roles of symbols. */
typedef enum
{
  GW_IMPORT_OTHER,
  GW_IMPORT_TEXT,
  GW_IMPORT_TILED,
  GW_IMPORT_PICTURE,
} GwImportKind;

typedef enum
{
  GW_IMPORT_DIRECT,      /* the map opens at once, unless something is in doubt */
  GW_IMPORT_FOR_PREVIEW, /* reading stops at the sheet, and makes no map */
  GW_IMPORT_ACCEPTED,    /* the user has approved the sheet and the legend */
} GwImportMode;

/* The fields are read-only. */
typedef struct
{
  GwImportState state;
  GwImportMode mode;
  GFile *file;     /* what the user opened, or NULL */
  GFile *map_file; /* the same, unless that is a scenario file */
  GInputStream *stream;
  GwScenarioFile *scenarios; /* or NULL */

  /* These describe the map's file, and are kept even if a choice makes it unreadable. */
  GBytes *bytes; /* NULL if there is nothing to choose */
  char *etag;
  GwImportKind kind;
  GPtrArray *layers;            /* of a Tiled map */
  gboolean has_colliding_tiles; /* so it can be read with no layer chosen */
  GPtrArray *shown_notices;     /* from earlier imports of this file, so not to be repeated */

  GwChoices choices;
  int threshold;
  GwLoadedMap *loaded;
  GwLegend legend; /* of the sheet, if there is one */
  char *problem;   /* why there is no sheet, or why the scenarios need a map */
} GwImport;

GwImport *gw_import_new_for_file (GFile *file);
GwImport *gw_import_new_for_stream (GInputStream *stream);

/* Returns an import that needs no reading. @map has both markers. */
GwImport *gw_import_new_for_map (const GwMap *map);

/* Uses the scenario file of @earlier with the map in @map_file. */
GwImport *gw_import_new_with_map (const GwImport *earlier, GFile *map_file);

/* These read the bytes of @earlier again, with other choices. An import for the preview does not
 * fail on a bad choice, but records it as its problem. */
GwImport *gw_import_new_with_choices (const GwImport *earlier, const GwChoices *choices);
GwImport *gw_import_new_for_preview (const GwImport *earlier, const GwChoices *choices);

/* Keeps the sheet of @earlier, and applies the roles in @choices, or @threshold, to it. */
GwImport *gw_import_new_accepted (const GwImport *earlier, const GwChoices *choices, int threshold);

/* Reads @earlier again with 0 as a wall and 1 as an open cell. */
GwImport *gw_import_new_swapped (const GwImport *earlier);

GwImport *gw_import_ref (GwImport *import);
void gw_import_unref (GwImport *import);

/* This blocks. After it succeeds, the state says whether the map is ready or needs an answer. */
gboolean gw_import_read (GwImport *import, const GwJob *job, GError **error);

/* Returns the symbol 1, or True, if it was taken for a wall without asking, and otherwise NULL. */
const GwSymbol *gw_import_get_assumed_wall (const GwImport *import);

/* Gives each symbol its role. If that would make too many starts or ends, they are left
 * undecided. */
void gw_import_choose_legend (GwLegend *legend, const GwSheet *sheet, const GwChoices *choices,
                              int threshold);

guint gw_count_undecided_symbols (const GwLegend *legend, const GwSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwImport, gw_import_unref)
