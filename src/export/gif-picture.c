/* The whole run as a GIF: the search, then its path being drawn, and a pause before it repeats. */
#include "export/gif-writer.h"
#include "export/picture-format.h"

#define MAX_SEARCH_FRAMES 120
#define MAX_PATH_FRAMES 20

/* In hundredths of a second. */
#define SEARCH_TIME 840
#define LONGEST_STEP_TIME 40
#define PATH_FRAME_TIME 5
#define OPENING_TIME 60
#define CLOSING_TIME 300

typedef struct
{
  guint step;
  double path_share;
  int time;
} Shot;

/* The first frame is step 0, and comes before all of these. */
typedef struct
{
  guint n_steps, stride;
  guint n_search_frames, n_path_frames;
} Script;

static Script
write_script (const GwComposer *composer)
{
  guint n_steps = gw_lane_list_count_steps (gw_composer_get_lanes (composer));
  /* The same number of steps in every frame, or the search would seem to limp. */
  guint stride = MAX ((n_steps + MAX_SEARCH_FRAMES - 1) / MAX_SEARCH_FRAMES, 1);

  return (
      Script){ n_steps, stride, MAX ((n_steps + stride - 1) / stride, 1),
               MIN (gw_lane_list_count_moves (gw_composer_get_lanes (composer)), MAX_PATH_FRAMES) };
}

static Shot
get_shot (const Script *script, guint frame)
{
  Shot shot = { MIN (frame * script->stride, script->n_steps), 0,
                MIN (SEARCH_TIME / (int) script->n_search_frames, LONGEST_STEP_TIME) };

  if (frame > script->n_search_frames)
  {
    shot.path_share = (double) (frame - script->n_search_frames) / script->n_path_frames;
    shot.time = PATH_FRAME_TIME;
  }
  if (frame == 0)
    shot.time = OPENING_TIME;
  if (frame == script->n_search_frames + script->n_path_frames)
    shot.time = CLOSING_TIME;
  return shot;
}

static void
write_frames (GwComposer *composer, const GwLayout *layout, GwGifWriter *writer, GwSink *sink)
{
  Script script = write_script (composer);
  guint n_frames = 1 + script.n_search_frames + script.n_path_frames;
  cairo_surface_t *images[2];

  for (int i = 0; i < 2; i++)
    images[i] = cairo_image_surface_create (CAIRO_FORMAT_RGB24, layout->width, layout->height);
  for (guint frame = 0; frame < n_frames; frame++)
  {
    Shot shot = get_shot (&script, frame);
    cairo_surface_t *image = images[frame % 2];

    if (!gw_sink_advance (sink,
                          GW_SEARCH_PERCENT + (int) ((100 - GW_SEARCH_PERCENT) * frame / n_frames))
        || !gw_sink_check (sink,
                           gw_composer_paint (composer, image, shot.step, shot.path_share, 1)))
      break;
    gw_gif_writer_add (writer, image, frame > 0 ? images[1 - frame % 2] : NULL, shot.time);
  }
  for (int i = 0; i < 2; i++)
    cairo_surface_destroy (images[i]);
}

static void
write_gif (const GwPicture *picture, GwComposer *composer, GwSink *sink)
{
  GwLayout layout = gw_layout_of (picture);
  GwGifWriter *writer = gw_gif_writer_begin (sink, layout.width, layout.height);

  if (writer == NULL)
    return;
  write_frames (composer, &layout, writer, sink);
  gw_gif_writer_end (writer);
}

const GwPictureFormat gw_gif_picture = { ".gif", "GIF", .is_animation = TRUE, .write = write_gif };
