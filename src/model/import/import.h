/* A map on its way into a window, from a file, the clipboard or a drop. It is reference counted.
 * One worker thread fills it in, and after that it never changes: each answer that the user gives
 * makes another. */
#pragma once

#include "formats/readers/map-file.h"
#include "formats/readers/scenario-file.h"

/* Stands for the threshold that a picture has by itself. */
#define GW_OWN_THRESHOLD (-1)

typedef enum
{
  GW_IMPORT_READY,         /* the map has both markers */
  GW_IMPORT_NEEDS_PREVIEW, /* there is a problem, or the sheet leaves a doubt */
  GW_IMPORT_NEEDS_FILE,    /* the one that the loaded map's question names */
  GW_IMPORT_NEEDS_MAP,     /* for the scenarios */
} GwImportState;

/* This decides what can be chosen, besides the roles of symbols. */
typedef enum
{
  GW_IMPORT_OTHER,
  GW_IMPORT_TEXT,
  GW_IMPORT_TILED,
  GW_IMPORT_PICTURE,
} GwImportKind;

typedef enum
{
  GW_IMPORT_UNSEEN,   /* so it opens only if nothing is in doubt */
  GW_IMPORT_TRIAL,    /* for the preview, so it stops at the sheet */
  GW_IMPORT_ACCEPTED, /* the user has seen its sheet and legend */
} GwImportStage;

/* The fields are read-only. */
typedef struct
{
  GwImportState state;
  GwImportStage stage;
  GFile *file;     /* what the user opened, or NULL */
  GFile *map_file; /* the same, unless that is a scenario file */
  GInputStream *stream;
  GwScenarioFile *scenarios; /* or NULL */

  /* These are about the map's file, and outlast a choice that does not work. */
  GBytes *bytes; /* NULL if there is nothing to choose */
  char *etag;
  GwImportKind kind;
  GPtrArray *layers;            /* of a Tiled map */
  gboolean has_colliding_tiles; /* so it can be read with no layer chosen */
  GPtrArray *told;              /* the notices that the user has had already */

  GwChoices choices;
  int threshold;
  GwLoadedMap *loaded;
  GwLegend legend; /* of the sheet, if there is one */
  char *problem;   /* why there is no sheet, or why the scenarios need a map */
} GwImport;

GwImport *gw_import_new_for_file (GFile *file);
GwImport *gw_import_new_for_stream (GInputStream *stream);

/* Ready at once. @map has both markers. */
GwImport *gw_import_new_for_map (const GwMap *map);

/* The scenario file of @earlier, on the map in @map_file. */
GwImport *gw_import_new_with_map (const GwImport *earlier, GFile *map_file);

/* The bytes of @earlier under other choices. A trial does not fail, but has a problem. */
GwImport *gw_import_new_with_choices (const GwImport *earlier, const GwChoices *choices);
GwImport *gw_import_new_trial (const GwImport *earlier, const GwChoices *choices);

/* The sheet of @earlier, which is not read again, with the roles in @choices or with @threshold. */
GwImport *gw_import_new_accepted (const GwImport *earlier, const GwChoices *choices, int threshold);

/* @earlier with 0 as the wall, and 1 open. */
GwImport *gw_import_new_swapped (const GwImport *earlier);

GwImport *gw_import_ref (GwImport *import);
void gw_import_unref (GwImport *import);

/* Blocks. Success leaves @import in any of its states. */
gboolean gw_import_read (GwImport *import, const GwJob *job, GError **error);

/* The 1, or True, that became a wall with no word from the user. NULL if there is none. */
const GwSymbol *gw_import_get_assumed_wall (const GwImport *import);

/* A mark that the user did not give, and that is not the only one, is left undecided. */
void gw_import_choose_legend (GwLegend *legend, const GwSheet *sheet, const GwChoices *choices,
                              int threshold);

guint gw_count_undecided_symbols (const GwLegend *legend, const GwSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwImport, gw_import_unref)
