#include "model/playback/checker.h"

#include <glib/gi18n.h>

#include "core/check/check-lanes.h"
#include "formats/cells/cell-list-reader.h"
#include "formats/io/file-bytes.h"
#include "model/support/signals.h"

struct _GwChecker
{
  GObject parent_instance;

  GwPlayback *playback;
  GwJobs *jobs;
  GwListSource source;
  GwCheckerStatus status;
  gboolean checking, has_file;
  gboolean is_showing; /* the playback has our lanes */
  gboolean is_loading; /* the user has asked for this check, and no edit did */
};

/* What a worker thread needs, and what it makes. */
typedef struct
{
  GwListSource source;
  GwMap *map;
  GwCheck *check;
  GwLaneList lanes;
} Work;

G_DEFINE_FINAL_TYPE (GwChecker, gw_checker, G_TYPE_OBJECT)

enum
{
  PROP_CHECKING = 1,
  PROP_HAS_FILE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal, loaded_signal;

static GwListSource
copy_source (const GwListSource *source)
{
  return (GwListSource){ source->file != NULL ? g_object_ref (source->file) : NULL,
                         source->text != NULL ? g_bytes_ref (source->text) : NULL,
                         source->is_path };
}

static void
clear_source (GwListSource *source)
{
  g_clear_object (&source->file);
  g_clear_pointer (&source->text, g_bytes_unref);
}

static void
free_work (gpointer data)
{
  Work *work = data;

  clear_source (&work->source);
  gw_map_free (work->map);
  g_clear_pointer (&work->check, gw_check_free);
  gw_lane_list_clear (&work->lanes);
  g_free (work);
}

static gboolean
do_work (gpointer data, const GwJob *job, GError **error)
{
  Work *work = data;
  GwJobPart parts[] = { { job, 0, 5 }, { job, 5, 25 }, { job, 25, 70 }, { job, 70, 100 } };
  GwJob loading = gw_job_for_part (&parts[0]), reading = gw_job_for_part (&parts[1]);
  GwJob checking = gw_job_for_part (&parts[2]), recording = gw_job_for_part (&parts[3]);
  g_autoptr (GBytes) text = work->source.file != NULL
                                ? gw_read_file (work->source.file, &loading, error)
                                : g_bytes_ref (work->source.text);
  g_autoptr (GwCellList) list =
      text != NULL ? gw_cell_list_read (text, work->source.is_path, &reading, error) : NULL;

  if (list != NULL)
    work->check = gw_check_new (work->map, list, work->source.is_path, &checking, error);
  return work->check != NULL
         && gw_check_record_lanes (work->check, &work->lanes, &recording, error);
}

/* Takes @report. */
static void
set_status (GwChecker *self, GwCheckerState state, GwCheckReport report)
{
  gw_check_report_clear (&self->status.report);
  self->status = (GwCheckerStatus){ state, report, GW_NOWHERE, GW_NOWHERE };
}

static void
put_lanes_away (GwChecker *self)
{
  self->is_showing = FALSE;
  if (gw_playback_has_given_lanes (self->playback))
    gw_playback_clear (self->playback);
}

static void
show_check (GwChecker *self, const GwCheck *check, const GwLaneList *lanes)
{
  gboolean is_right = check->trial.verdict == GW_VERDICT_RIGHT;
  guint stop_step = is_right ? 0 : check->trial.n_right + 1;
  const GwTrace *correct = gw_run_get_trace (lanes->lanes[1].run);

  set_status (self, is_right ? GW_CHECKER_RIGHT : GW_CHECKER_NOT_RIGHT, gw_check_report (check));
  if (check->trial.verdict == GW_VERDICT_WRONG)
    self->status.wrong_cell = check->taken.cell;
  if (!is_right && stop_step <= gw_trace_get_steps (correct))
    self->status.right_cell = gw_trace_get_expanded (correct, stop_step);

  self->is_showing = TRUE;
  gw_playback_show_lanes (self->playback, lanes, stop_step);
  /* Two paths are compared best when both are whole. */
  gw_playback_seek (self->playback, is_right || check->is_path ? GW_THE_END : stop_step);
}

static void
on_work_done (gpointer owner, gpointer data, const GError *error)
{
  GwChecker *self = owner;
  Work *work = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
  {
    gw_checker_stop (self);
    return;
  }

  if (error == NULL)
    show_check (self, work->check, &work->lanes);
  else
  {
    set_status (self, GW_CHECKER_FAILED,
                (GwCheckReport){ g_strdup (_ ("The list could not be checked.")),
                                 g_strdup (error->message) });
    put_lanes_away (self);
  }
  g_signal_emit (self, changed_signal, 0);
  if (error == NULL && self->is_loading)
    g_signal_emit (self, loaded_signal, 0);
  self->is_loading = FALSE;
}

static void
check_again (GwChecker *self)
{
  static const GwJobType type = { do_work, on_work_done, free_work };
  Work *work;

  if (!self->checking)
    return;
  work = g_new (Work, 1);
  *work = (Work){ copy_source (&self->source), gw_map_copy (gw_playback_get_map (self->playback)) };
  gw_jobs_drop (self->jobs, self);
  gw_jobs_start (self->jobs, &type, _ ("Checking…"), self, work);
}

static void
set_checking (GwChecker *self, gboolean checking)
{
  gw_set_and_notify (self, &self->checking, checking, properties[PROP_CHECKING]);
  gw_set_and_notify (self, &self->has_file, checking && self->source.file != NULL,
                     properties[PROP_HAS_FILE]);
  g_signal_emit (self, changed_signal, 0);
}

void
gw_checker_reload (GwChecker *self)
{
  self->is_loading = TRUE;
  check_again (self);
}

void
gw_checker_start (GwChecker *self, const GwListSource *source)
{
  GwListSource copy = copy_source (source);

  clear_source (&self->source);
  self->source = copy;
  set_status (self, GW_CHECKER_WORKING, (GwCheckReport){ g_strdup (_ ("Checking…")) });
  set_checking (self, TRUE);
  gw_checker_reload (self);
}

void
gw_checker_stop (GwChecker *self)
{
  if (!self->checking)
    return;
  gw_jobs_drop (self->jobs, self);
  set_checking (self, FALSE);
  put_lanes_away (self);
}

const GwListSource *
gw_checker_get_source (GwChecker *self)
{
  return &self->source;
}

const GwCheckerStatus *
gw_checker_get_status (GwChecker *self)
{
  return self->checking ? &self->status : NULL;
}

static void
on_lanes_changed (GwChecker *self)
{
  if (self->is_showing && !gw_playback_has_given_lanes (self->playback))
    gw_checker_stop (self);
}

static void
gw_checker_finalize (GObject *object)
{
  GwChecker *self = GW_CHECKER (object);

  g_object_unref (self->playback);
  g_object_unref (self->jobs);
  clear_source (&self->source);
  gw_check_report_clear (&self->status.report);

  G_OBJECT_CLASS (gw_checker_parent_class)->finalize (object);
}

static void
gw_checker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwChecker *self = GW_CHECKER (object);

  g_value_set_boolean (value, id == PROP_CHECKING ? self->checking : self->has_file);
}

static void
gw_checker_class_init (GwCheckerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_checker_get_property;
  object_class->finalize = gw_checker_finalize;

  properties[PROP_CHECKING] = gw_boolean_property ("checking", G_PARAM_READABLE);
  properties[PROP_HAS_FILE] = gw_boolean_property ("has-file", G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = gw_signal_new (klass, "changed");
  loaded_signal = gw_signal_new (klass, "loaded");
}

static void
gw_checker_init (GwChecker *self)
{
}

GwChecker *
gw_checker_new (GwDocument *document, GwPlayback *playback, GwJobs *jobs)
{
  GwChecker *self = g_object_new (GW_TYPE_CHECKER, NULL);

  self->playback = g_object_ref (playback);
  self->jobs = g_object_ref (jobs);
  gw_listen (playback, "lanes-changed", on_lanes_changed, self);
  gw_listen (document, "replaced", gw_checker_stop, self);
  gw_listen (document, "changed", check_again, self);
  return self;
}
