/* One thing to export, with its own copy of all that it is made from, so that a worker thread can
 * write it while the user carries on editing. */
#pragma once

#include "export/picture-format.h"
#include "export/worksheet.h"
#include "formats/writers/map-writers.h"
#include "ui/workspace/workspace.h"

typedef enum
{
  GW_EXPORT_STEP,
  GW_EXPORT_SLIDES,
  GW_EXPORT_WORKSHEET,
  GW_EXPORT_RUN, /* from here on, none can be printed */
  GW_EXPORT_TRACE,
  GW_EXPORT_PATH,
  GW_EXPORT_MAP,
  GW_N_EXPORT_SUBJECTS,
} GwExportSubject;

/* What is remembered from one export to the next. */
typedef struct
{
  GwExportSubject subject;
  const GwPictureFormat *still_format;
  const GwMapWriter *map_writer;
  gboolean with_frontier;
  gboolean is_json;              /* of a path */
  gboolean is_slide, hides_note; /* of a step or a run */
  gboolean is_key;
  guint n_worksheet_steps;
  GwVariants variants;
} GwExportChoice;

typedef struct
{
  GwExportChoice choice;
  GwMap *map;
  GwLaneList lanes;
  gboolean shows_search;
  GPtrArray *protected_files;     /* the map's file and its sources, which must not be replaced */
  GwPicture shown;                /* without its format and lanes, which depend on the choice */
  gboolean has_automatic_numbers; /* which a slide shows, even while the window does not */
  gboolean is_for_printing;
  guint first_step, last_step; /* of the slides */
  guint length;                /* of the search, or a guess */
  gboolean knows_length;
  guint lane;             /* whose trace or path is exported */
  gboolean hides_answers; /* during practice, the coming steps must not be given away */
} GwExportRequest;

/* Makes a request for what @workspace shows now, at the default cell size. */
GwExportRequest *gw_export_request_new (GwWorkspace *workspace, const GwExportChoice *choice);
void gw_export_request_free (GwExportRequest *request);

/* Returns the picture of a step, of slides or of a run, which borrows from @request. */
GwPicture gw_export_request_get_picture (const GwExportRequest *request);

GwWorksheetOrder gw_export_request_get_worksheet (const GwExportRequest *request);

/* Sets @error if the export cannot be made. Returns a warning for the user, or NULL. */
char *gw_export_request_check (const GwExportRequest *request, GError **error);

/* Returns the end of the file's name, such as “.png” or “-trace.csv”. */
const char *gw_export_request_get_suffix (const GwExportRequest *request);

/* Whoever renames “maze.png” to “maze.pdf” in the file dialog gets a PDF. The ending of any
 * other format that we write is refused, since the name would lie about the file's contents. */
gboolean gw_export_request_match_file_name (GwExportRequest *request, const char *name,
                                            GError **error);

/* The GwWriteFunc for a GwExportRequest. */
gboolean gw_export_request_write (GOutputStream *stream, gconstpointer data, const GwJob *job,
                                  GError **error);
