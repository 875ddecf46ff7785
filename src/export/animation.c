/* Writes the whole run as a GIF: the search, then its path being drawn, and then a pause. */
#include "export/composer.h"
#include "export/gif-writer.h"

#define MAX_SEARCH_FRAMES 120
#define MAX_PATH_FRAMES 20

/* These are in hundredths of a second. */
#define SEARCH_TIME 840
#define LONGEST_STEP_TIME 40
#define PATH_FRAME_TIME 5
#define OPENING_TIME 60
#define CLOSING_TIME 300

typedef struct
{
  guint step;
  double path_share;
  int duration;
} Frame;

/* The first frame shows step 0. The search frames follow it, and then the path frames. */
typedef struct
{
  guint n_steps, steps_per_frame;
  guint n_search_frames, n_path_frames;
} Timeline;

static Timeline
plan_timeline (const GwLaneList *lanes)
{
  guint n_steps = gw_lane_list_count_steps (lanes), n_moves = gw_lane_list_count_moves (lanes);
  /* Every frame takes the same number of steps, or the search would move unevenly. */
  guint per_frame = MAX ((n_steps + MAX_SEARCH_FRAMES - 1) / MAX_SEARCH_FRAMES, 1);
  guint n_search_frames = MAX ((n_steps + per_frame - 1) / per_frame, 1);

  return (Timeline){ n_steps, per_frame, n_search_frames, MIN (n_moves, MAX_PATH_FRAMES) };
}

static Frame
get_frame (const Timeline *timeline, guint number)
{
  Frame frame = { MIN (number * timeline->steps_per_frame, timeline->n_steps), 0,
                  MIN (SEARCH_TIME / (int) timeline->n_search_frames, LONGEST_STEP_TIME) };

  if (number > timeline->n_search_frames)
  {
    frame.path_share = (double) (number - timeline->n_search_frames) / timeline->n_path_frames;
    frame.duration = PATH_FRAME_TIME;
  }
  if (number == 0)
    frame.duration = OPENING_TIME;
  if (number == timeline->n_search_frames + timeline->n_path_frames)
    frame.duration = CLOSING_TIME;
  return frame;
}

void
gw_write_gif (const GwPicture *picture, GwWriter *output)
{
  GwLayout layout = gw_layout_of (picture);
  g_autoptr (GwComposer) composer = gw_composer_new (picture, FALSE);
  GwGifWriter *writer = gw_gif_writer_begin (output, layout.width, layout.height);
  Timeline timeline = plan_timeline (picture->lanes);
  gboolean is_one_slide = picture->kind == GW_PICTURE_SLIDE && picture->step != GW_THE_END;
  guint n_frames = is_one_slide ? 1 : 1 + timeline.n_search_frames + timeline.n_path_frames;
  cairo_surface_t *images[2];

  if (writer == NULL)
    return;
  for (int i = 0; i < 2; i++)
    images[i] = cairo_image_surface_create (CAIRO_FORMAT_RGB24, layout.width, layout.height);
  for (guint number = 0; number < n_frames; number++)
  {
    Frame frame =
        is_one_slide ? (Frame){ picture->step, 1, CLOSING_TIME } : get_frame (&timeline, number);
    cairo_surface_t *image = images[number % 2];
    int percent = GW_SEARCH_PERCENT + (int) ((100 - GW_SEARCH_PERCENT) * number / n_frames);

    if (!gw_writer_report (output, percent, 100)
        || !gw_check_cairo_status (
            output, gw_composer_paint (composer, image, frame.step, frame.path_share)))
      break;
    gw_gif_writer_add (writer, image, number > 0 ? images[1 - number % 2] : NULL, frame.duration);
  }
  for (int i = 0; i < 2; i++)
    cairo_surface_destroy (images[i]);
  gw_gif_writer_end (writer);
}
