#include "ui/export/export-request.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/wording.h"
#include "export/layout.h"
#include "formats/writers/result-writers.h"
#include "formats/writers/trace-csv.h"
#include "ui/widgets/theme.h"

static GPtrArray *
list_protected_files (GwDocument *document)
{
  const GPtrArray *sources = gw_document_get_origin (document)->sources;
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < sources->len; i++)
    g_ptr_array_add (files, g_object_ref (sources->pdata[i]));
  if (gw_document_get_file (document) != NULL)
    g_ptr_array_add (files, g_object_ref (gw_document_get_file (document)));
  return files;
}

GwExportRequest *
gw_export_request_new (GwWorkspace *workspace, const GwExportChoice *choice)
{
  GwExportRequest *request = g_new0 (GwExportRequest, 1);
  gboolean hides_answers = gw_workspace_get_practising (workspace);
  GwPlayback *playback = gw_workspace_get_playback (workspace);
  GwPicture picture;
  int numbers_choice;

  request->choice = *choice;
  if (hides_answers && choice->subject != GW_EXPORT_MAP)
    request->choice.subject = GW_EXPORT_STEP;
  request->choice.is_slide &= !hides_answers;
  request->length = gw_playback_get_length (playback);
  request->knows_length = gw_playback_knows_length (playback);
  request->last_step = MIN (request->length, GW_MAX_PAGES - 1);
  request->hides_answers = hides_answers;
  request->map = gw_map_copy (gw_workspace_get_map (workspace));
  request->protected_files = list_protected_files (gw_workspace_get_document (workspace));
  request->lanes = gw_lane_list_copy (gw_playback_get_lanes (playback));
  request->shows_search = gw_playback_get_phase (playback) != GW_PHASE_IDLE;
  request->shown = (GwPicture){ .map = request->map,
                                .step = gw_playback_get_wanted_step (playback),
                                .numbers = hides_answers ? GW_NUMBERS_NONE
                                                         : gw_workspace_get_numbers (workspace),
                                .arrows = gw_workspace_get_arrows (workspace) && !hides_answers,
                                .palette = gw_theme_get_palette () };
  g_object_get (workspace, "numbers-choice", &numbers_choice, NULL);
  request->has_automatic_numbers = numbers_choice == GW_AUTOMATIC_CHOICE;
  picture = gw_export_request_get_picture (request);
  request->shown.cell_size = gw_layout_choose_cell_size (&picture);
  return request;
}

void
gw_export_request_free (GwExportRequest *request)
{
  gw_lane_list_clear (&request->lanes);
  gw_map_free (request->map);
  g_ptr_array_unref (request->protected_files);
  g_free (request);
}

GwPicture
gw_export_request_get_picture (const GwExportRequest *request)
{
  static const GwLaneList no_lanes;
  GwPicture picture = request->shown;
  gboolean is_run = request->choice.subject == GW_EXPORT_RUN;

  picture.format = is_run ? &gw_gif_picture : request->choice.still_format;
  picture.kind = request->choice.is_slide ? GW_PICTURE_SLIDE : GW_PICTURE_MAP;
  picture.shows_note = !request->choice.hides_note;
  if (is_run)
    picture.step = GW_THE_END;
  if (request->choice.subject == GW_EXPORT_SLIDES)
  {
    picture.kind = GW_PICTURE_DECK;
    picture.format = &gw_pdf_picture;
    picture.step = request->first_step;
    picture.last_step = request->last_step;
  }
  if (picture.kind != GW_PICTURE_MAP && request->has_automatic_numbers)
    picture.numbers = GW_NUMBERS_SCORES;
  if (request->is_for_printing)
    picture.palette = gw_palette_get (FALSE, FALSE);
  picture.lanes = request->shows_search || is_run || picture.kind != GW_PICTURE_MAP
                      ? &request->lanes
                      : &no_lanes;
  return picture;
}

GwWorksheetOrder
gw_export_request_get_worksheet (const GwExportRequest *request)
{
  return (GwWorksheetOrder){ request->map, request->choice.n_worksheet_steps,
                             request->choice.variants, request->choice.hides_note };
}

static char *
describe_losses (const GwExportRequest *request)
{
  g_autoptr (GPtrArray) losses =
      gw_map_writer_list_losses (request->choice.map_writer, request->map);
  char *text = NULL;

  for (guint i = 0; i < losses->len; i++)
    gw_append_sentence (&text, losses->pdata[i]);
  return text;
}

static gboolean
check_lane (const GwExportRequest *request, GError **error)
{
  const GwLane *lane = &request->lanes.lanes[request->lane];
  gboolean is_path = request->choice.subject == GW_EXPORT_PATH;

  if (lane->run != NULL)
    return !is_path || gw_fail (error, GW_ERROR_INVALID, _ ("Stop checking to export the path."));

  g_autoptr (GwMap) map = gw_map_new_searchable (request->map, &lane->rules, NULL, error);

  return map != NULL && (!is_path || gw_check_has_route (&lane->rules, error));
}

char *
gw_export_request_check (const GwExportRequest *request, GError **error)
{
  GwPicture picture = gw_export_request_get_picture (request);
  GwWorksheetOrder worksheet = gw_export_request_get_worksheet (request);

  if (request->choice.subject == GW_EXPORT_MAP)
    return describe_losses (request);
  if (request->choice.subject == GW_EXPORT_TRACE || request->choice.subject == GW_EXPORT_PATH)
    check_lane (request, error);
  else if (request->choice.subject == GW_EXPORT_WORKSHEET)
    gw_worksheet_check (
        &worksheet,
        request->lanes.count == 1 && request->knows_length ? request->length : G_MAXUINT, error);
  else if (!gw_picture_check (&picture, error))
    return NULL;
  else if (picture.kind == GW_PICTURE_DECK)
    gw_deck_check (&picture, request->length, request->knows_length, error);
  else if (picture.lanes->count > 0 && picture.kind == GW_PICTURE_MAP
           && (picture.numbers != GW_NUMBERS_NONE || picture.arrows)
           && picture.cell_size < GW_LABEL_CELL_SIZE)
    return g_strdup (_ ("Cells this small have no room for numbers or arrows."));
  return NULL;
}

const char *
gw_export_request_get_suffix (const GwExportRequest *request)
{
  if (request->choice.subject == GW_EXPORT_MAP)
    return request->choice.map_writer->extension;
  if (request->choice.subject == GW_EXPORT_TRACE)
    return "-trace.csv";
  if (request->choice.subject == GW_EXPORT_PATH)
    return request->choice.is_json ? "-path.json" : "-path.csv";
  if (request->choice.subject == GW_EXPORT_WORKSHEET)
    return request->choice.is_key ? "-key.pdf" : "-worksheet.pdf";
  if (request->choice.subject == GW_EXPORT_SLIDES)
    return "-slides.pdf";
  return gw_export_request_get_picture (request).format->extension;
}

gboolean
gw_export_request_match_file_name (GwExportRequest *request, const char *name, GError **error)
{
  const GwPictureFormat *format = gw_picture_format_find (name);
  const char *wanted, *given = strrchr (name, '.');

  if (format != NULL && !format->is_animation)
    request->choice.still_format = format;
  if (given != NULL && g_ascii_strcasecmp (given, request->choice.is_json ? ".csv" : ".json") == 0)
    request->choice.is_json = !request->choice.is_json;
  wanted = strrchr (gw_export_request_get_suffix (request), '.');
  if ((format == NULL && gw_map_writer_find (name, NULL) == NULL)
      || g_ascii_strcasecmp (given, wanted) == 0)
    return TRUE;
  return gw_fail (error, GW_ERROR_INVALID,
                  /* Translators: each %s is an ending such as “.png”. */
                  _ ("The name ends in “%s”, which is another format’s. This export needs “%s”."),
                  given, wanted);
}

static gboolean
write_trace (GOutputStream *stream, const GwExportRequest *request, const GwJob *job,
             GError **error)
{
  g_auto (GwLaneList) list = { 0 };
  GwJob searching = gw_job_for_part (&(GwJobPart){ job, 0, GW_SEARCH_PERCENT });
  GwJob writing = gw_job_for_part (&(GwJobPart){ job, GW_SEARCH_PERCENT, 100 });

  gw_lane_list_add_copy (&list, &request->lanes.lanes[request->lane]);
  return gw_lane_list_run (&list, request->map, GW_RUN_TO_PATH, GW_THE_END, &searching, error)
         && gw_trace_write_csv (gw_run_get_trace (list.lanes[0].run), request->choice.with_frontier,
                                stream, &writing, error);
}

static gboolean
write_path (GOutputStream *stream, const GwExportRequest *request, const GwJob *job, GError **error)
{
  g_auto (GwLaneList) list = { 0 };
  g_autoptr (GwWriter) writer = gw_writer_new (stream, job);

  gw_lane_list_add_copy (&list, &request->lanes.lanes[request->lane]);
  if (!gw_lane_list_run (&list, request->map,
                         request->choice.is_json ? GW_RUN_TO_VERDICT : GW_RUN_TO_PATH, GW_THE_END,
                         job, error))
    return FALSE;

  const GwResult *result = gw_run_get_result (list.lanes[0].run);

  if (request->choice.is_json)
    gw_write_result_json (writer, result, request->map->grid);
  else if (gw_result_get_route (result) != NULL)
    gw_write_route_csv (writer, result, request->map->grid, &list.lanes[0].rules.costs);
  else
    return gw_fail (error, GW_ERROR_INVALID, _ ("The search finds no path."));
  return gw_writer_finish (writer, error);
}

static gboolean
write_worksheet (GOutputStream *stream, const GwExportRequest *request, const GwJob *job,
                 GError **error)
{
  GwWorksheetOrder order = gw_export_request_get_worksheet (request);
  g_autoptr (GwWorksheet) worksheet = gw_worksheet_new (&order, job, error);
  GwPages pages;

  if (worksheet == NULL)
    return FALSE;
  pages = gw_worksheet_get_pages (worksheet, request->choice.is_key);
  return gw_pages_write (stream, &pages, job, error);
}

gboolean
gw_export_request_write (GOutputStream *stream, gconstpointer data, const GwJob *job,
                         GError **error)
{
  const GwExportRequest *request = data;
  GwPicture picture = gw_export_request_get_picture (request);

  if (request->choice.subject == GW_EXPORT_MAP)
    return request->choice.map_writer->write (stream, request->map, job, error);
  if (request->choice.subject == GW_EXPORT_TRACE)
    return write_trace (stream, request, job, error);
  if (request->choice.subject == GW_EXPORT_PATH)
    return write_path (stream, request, job, error);
  if (request->choice.subject == GW_EXPORT_WORKSHEET)
    return write_worksheet (stream, request, job, error);
  return gw_picture_write (stream, &picture, job, error);
}
