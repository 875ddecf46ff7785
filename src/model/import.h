/* A map on its way into a window, from a file, the clipboard or a drop. It is reference counted.
 * One worker thread fills it in, and after that it never changes: each answer that the user gives
 * makes another. */
#pragma once

#include "formats/map-file.h"
#include "formats/scenario-file.h"

typedef enum
{
  GW_IMPORT_READY,        /* the map has both markers */
  GW_IMPORT_NEEDS_LEGEND, /* the sheet is ambiguous */
  GW_IMPORT_NEEDS_MAP,    /* for the scenarios */
} GwImportState;

/* The fields are read-only. */
typedef struct
{
  GwImportState state;
  GFile *file;     /* what the user opened, or NULL */
  GFile *map_file; /* the same, unless that is a scenario file */
  GInputStream *stream;
  GwLoadedMap *loaded;

  GwLegend legend; /* of the sheet, if there is one */
  gboolean is_legend_chosen;

  GwScenarioFile *scenarios; /* or NULL */
  char *map_problem;         /* why they need a map */
} GwImport;

GwImport *gw_import_new_for_file (GFile *file);
GwImport *gw_import_new_for_stream (GInputStream *stream);

/* Ready at once. @map has both markers. */
GwImport *gw_import_new_for_map (const GwMap *map);

/* The sheet of @earlier under another legend. */
GwImport *gw_import_new_with_legend (const GwImport *earlier, const GwLegend *legend);

/* The scenario file of @earlier, on the map in @map_file. */
GwImport *gw_import_new_with_map (const GwImport *earlier, GFile *map_file);

GwImport *gw_import_ref (GwImport *import);
void gw_import_unref (GwImport *import);

/* Blocks. Success leaves @import in any of its states. */
gboolean gw_import_read (GwImport *import, const GwJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwImport, gw_import_unref)
