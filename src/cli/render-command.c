#include <glib/gi18n.h>

#include "cli/output.h"
#include "cli/query.h"
#include "export/layout.h"
#include "export/picture-format.h"

typedef struct
{
  char *output, *step, *steps, *cell_size, *numbers;
  gboolean is_slide, arrows, hides_note;
} Flags;

static void
clear_flags (Flags *flags)
{
  g_free (flags->output);
  g_free (flags->step);
  g_free (flags->steps);
  g_free (flags->cell_size);
  g_free (flags->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, clear_flags)

static gboolean
read_format (const char *path, GwPicture *picture, GError **error)
{
  picture->format = path != NULL ? gw_picture_format_find (path) : NULL;
  if (picture->format == NULL)
    gw_usage_error (error, _ ("Name the picture with -o, ending in .png, .svg, .pdf or .gif."));
  return picture->format != NULL;
}

static gboolean
read_step (const char *text, GwPicture *picture, GError **error)
{
  guint64 step;

  if (text == NULL)
    return TRUE;
  if (picture->format->is_animation && picture->kind == GW_PICTURE_MAP)
    return gw_usage_error (error,
                           _ ("A GIF shows the whole run. For --step, write .png, .svg or .pdf."));
  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &step, NULL))
    return gw_usage_error (error, _ ("--step takes a whole number, from 0."));
  picture->step = (guint) MIN (step, GW_THE_END);
  return TRUE;
}

static gboolean
read_steps (const Flags *flags, GwPicture *picture, GError **error)
{
  g_auto (GStrv) ends = NULL;
  guint64 first = 0, last = GW_THE_END;

  if (flags->steps == NULL)
    return TRUE;
  if (flags->step != NULL)
    return gw_usage_error (error, _ ("Give --step for one step or --steps for a deck, not both."));
  if (picture->format != &gw_pdf_picture)
    return gw_usage_error (error, _ ("--steps makes a page for each step, so write a .pdf."));

  ends = g_regex_split_simple ("\\s*[-–]\\s*", flags->steps, 0, 0);
  if (g_ascii_strcasecmp (flags->steps, "all") != 0
      && (g_strv_length (ends) != 2
          || !g_ascii_string_to_unsigned (ends[0], 10, 0, G_MAXUINT64, &first, NULL)
          || !g_ascii_string_to_unsigned (ends[1], 10, 0, G_MAXUINT64, &last, NULL)))
    return gw_usage_error (error, _ ("--steps takes all, or a range such as 0-20."));
  picture->kind = GW_PICTURE_DECK;
  picture->step = (guint) MIN (first, GW_THE_END - 1);
  picture->last_step = g_strv_length (ends) == 2 ? (guint) MIN (last, GW_THE_END - 1) : GW_THE_END;
  return TRUE;
}

static gboolean
read_cell_size (const char *text, GwPicture *picture, GError **error)
{
  guint64 size;

  if (text != NULL && picture->kind != GW_PICTURE_MAP)
    return gw_usage_error (error,
                           _ ("A slide fits the map to its page, so leave out --cell-size."));
  if (text == NULL)
    picture->cell_size = gw_layout_choose_cell_size (picture);
  else if (g_str_equal (text, "0.5") || g_str_equal (text, "0.25"))
    picture->cell_size = g_ascii_strtod (text, NULL);
  else if (g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT64, &size, NULL))
    picture->cell_size = (double) size;
  else
    return gw_usage_error (
        error, _ ("--cell-size takes a whole number of pixels from 1, or 0.5 or 0.25."));
  return TRUE;
}

static gboolean
read_numbers (const char *text, GwPicture *picture, GError **error)
{
  static const char *const names[] = { [GW_NUMBERS_NONE] = "none",
                                       [GW_NUMBERS_DISTANCE] = "distance",
                                       [GW_NUMBERS_ORDER] = "order",
                                       [GW_NUMBERS_SCORES] = "scores" };

  if (picture->kind != GW_PICTURE_MAP)
    picture->numbers = GW_NUMBERS_SCORES;
  for (GwNumbers i = 0; text != NULL && i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (text, names[i]) == 0)
    {
      picture->numbers = i;
      return TRUE;
    }
  return text == NULL
         || gw_usage_error (error, _ ("--numbers takes none, distance, order or scores."));
}

static void
render (GwInvocation *invocation, GError **error)
{
  g_auto (Flags) flags = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer) &flags.output,
      N_ ("The .png, .svg or .pdf of one step, or the .gif of the whole run"), N_ ("FILE") },
    { "step", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags.step,
      N_ ("Show this step rather than the last"), "N" },
    { "slide", 0, 0, G_OPTION_ARG_NONE, &flags.is_slide,
      N_ ("Make a 16:9 slide, with the step in words and the frontier") },
    { "steps", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags.steps,
      N_ ("Make a PDF with a slide for each of these steps"), "all|A-B" },
    { "cell-size", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags.cell_size,
      N_ ("The side of a cell, in pixels"), "PX" },
    { "numbers", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags.numbers,
      "none | distance | order | scores", N_ ("VALUE") },
    { "arrows", 0, 0, G_OPTION_ARG_NONE, &flags.arrows,
      N_ ("Draw an arrow from each cell to its parent") },
    { "no-note", 0, 0, G_OPTION_ARG_NONE, &flags.hides_note, N_ ("Leave out the map’s note") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GwMap) map = gw_query_load (invocation, entries, TRUE, error);

  if (map == NULL)
    return;

  g_auto (GwLaneList) lanes = gw_lane_list_of_map (map);
  GwPicture picture = { .map = map,
                        .kind = flags.is_slide ? GW_PICTURE_SLIDE : GW_PICTURE_MAP,
                        .lanes = &lanes,
                        .step = GW_THE_END,
                        .arrows = flags.arrows,
                        .shows_note = !flags.hides_note,
                        .palette = gw_palette_get (FALSE, FALSE) };

  if (!read_format (flags.output, &picture, error) || !read_steps (&flags, &picture, error)
      || !read_step (flags.step, &picture, error)
      || !read_cell_size (flags.cell_size, &picture, error)
      || !read_numbers (flags.numbers, &picture, error) || !gw_picture_check (&picture, error))
    return;
  if (picture.kind == GW_PICTURE_MAP && (picture.numbers != GW_NUMBERS_NONE || picture.arrows)
      && picture.cell_size < GW_LABEL_CELL_SIZE)
    gw_report (_ ("The cells are too small for numbers or arrows. Try a larger --cell-size."));
  gw_output_write (flags.output, gw_picture_write, &picture, error);
}

const GwCommand gw_render_command = {
  .name = "render",
  .operand = N_ ("MAP"),
  .summary = N_ ("Draw a step, a deck of slides, or the whole run as a GIF"),
  .examples = "  gridwave-cli render maze.txt --algorithm astar -o search.gif\n"
              "  gridwave-cli render maze.txt --step 12 --numbers distance -o step.svg\n"
              "  gridwave-cli render maze.txt --steps all -o deck.pdf\n",
  .run = render,
};
