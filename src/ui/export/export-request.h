/* One thing to export, with all that it is made from, so that a worker thread can write it while
 * the window goes on. */
#pragma once

#include "export/picture-format.h"
#include "formats/writers/map-writers.h"
#include "ui/workspace/workspace.h"

typedef enum
{
  GW_EXPORT_STEP,
  GW_EXPORT_RUN,
  GW_EXPORT_TRACE,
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
} GwExportChoice;

typedef struct
{
  GwExportChoice choice;
  GwMap *map;
  GwLaneList lanes;
  gboolean shows_search;
  GPtrArray *protected_files; /* of GFile: the map's own, and those that it came from */
  GwPicture shown;            /* its format and lanes depend on the choice, and are not set */
  guint lane;                 /* of the trace */
  gboolean secret;            /* the steps to come must not be given away */
} GwExportRequest;

/* Of what @workspace shows now, at the default cell size. */
GwExportRequest *gw_export_request_new (GwWorkspace *workspace, const GwExportChoice *choice);
void gw_export_request_free (GwExportRequest *request);

/* For a step or a run. It borrows from @request. */
GwPicture gw_export_request_get_picture (const GwExportRequest *request);

/* What ends the file's name. */
const char *gw_export_request_get_suffix (const GwExportRequest *request);

/* Whoever renames “maze.png” to “maze.pdf” in the file dialog gets a PDF. Any other ending of ours
 * that does not fit is refused, since the file would lie about its format. */
gboolean gw_export_request_follow_name (GwExportRequest *request, const char *name, GError **error);

/* The GwWriteFunc for a GwExportRequest. */
gboolean gw_export_request_write (GOutputStream *stream, gconstpointer data, const GwJob *job,
                                  GError **error);
