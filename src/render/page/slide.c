#include "render/page/slide.h"

#include <glib/gi18n.h>

#include "core/explain/titles.h"
#include "render/page/step-panel.h"

#define COUNT_WIDTH 300

/* These are shares of the text's size. */
#define SWATCH_SIZE 1.2
#define SWATCH_GAP 0.4
#define ENTRY_GAP 1.3

static void
paint_heading (cairo_t *cr, const GwSlide *slide, const GwSlideLayout *layout)
{
  const GwPalette *palette = slide->palette;
  gboolean has_two = slide->lanes->count > 1;
  g_autofree char *title = gw_map_dup_plain_title (slide->map);
  g_autofree char *name = gw_lane_list_name (slide->lanes, 0);
  g_autofree char *count = slide->length > 0
                               ? g_strdup_printf (_ ("Step %'u of %'u"), slide->step, slide->length)
                               : g_strdup_printf (_ ("Step %'u"), slide->step);
  const char *untitled = has_two ? _ ("Two Searches") : name;
  GwRect box = layout->heading;

  gw_text_show_line (cr, title != NULL ? title : untitled,
                     (GwTextStyle){ 42, PANGO_WEIGHT_BOLD, palette->ink },
                     gw_rect_take_left (&box, box.width - COUNT_WIDTH));
  gw_text_show_line (
      cr, count, (GwTextStyle){ 28, PANGO_WEIGHT_NORMAL, palette->label, PANGO_ALIGN_RIGHT }, box);

  if (!has_two && title != NULL)
    gw_text_show_line (cr, name, (GwTextStyle){ 26, PANGO_WEIGHT_NORMAL, palette->label },
                       layout->names[0]);
  for (guint lane = 0; has_two && lane < GW_MAX_LANES; lane++)
  {
    g_autofree char *own = gw_lane_list_name (slide->lanes, lane);

    gw_text_show_line (cr, own,
                       (GwTextStyle){ 30, PANGO_WEIGHT_BOLD, palette->ink, PANGO_ALIGN_CENTER },
                       layout->names[lane]);
  }
}

static double
measure_entry (const GwMapKeyEntry *entry, GwTextStyle style)
{
  return gw_text_measure_width (entry->name, style)
         + style.size * (entry->swatch != GW_SWATCH_NONE ? SWATCH_SIZE + SWATCH_GAP : 0);
}

/* A legend that is too long for one line is set smaller, on two. */
static void
paint_key (cairo_t *cr, const GwMapKey *key, GwRect box, const GwPalette *palette)
{
  GwTextStyle style = { 22, PANGO_WEIGHT_NORMAL, palette->ink };
  double length = -ENTRY_GAP * style.size, x = box.x, top = box.y;

  for (guint i = 0; i < key->count; i++)
    length += measure_entry (&key->entries[i], style) + ENTRY_GAP * style.size;
  if (length > box.width)
  {
    style.size *= MIN (0.9, 1.6 * box.width / length);
    box.height /= 2;
  }

  for (const GwMapKeyEntry *entry = key->entries; entry < key->entries + key->count; entry++)
  {
    double width = measure_entry (entry, style), swatch = SWATCH_SIZE * style.size;

    /* What the numbers mean is kept together. */
    if (length > box.width && box.y == top
        && (x + width > box.x + box.width || entry->swatch == GW_SWATCH_NONE))
    {
      x = box.x;
      box.y += box.height;
    }
    cairo_save (cr);
    cairo_translate (cr, x, box.y + (box.height - swatch) / 2);
    gw_paint_swatch (cr, entry->swatch, swatch, palette);
    cairo_restore (cr);
    gw_text_show_line (cr, entry->name, style,
                       (GwRect){ x + width - gw_text_measure_width (entry->name, style), box.y,
                                 box.width, box.height });
    x += width + ENTRY_GAP * style.size;
  }
}

static void
paint_panels (cairo_t *cr, const GwSlide *slide, const GwSlideLayout *layout)
{
  g_autofree char *note =
      slide->shows_note && slide->step == 0 ? gw_map_dup_plain_note (slide->map) : NULL;
  GwRect both = layout->panels[0];

  both.width = layout->heading.width;
  if (slide->lanes->count == 1)
    gw_paint_tall_panel (cr, &slide->views[0], note, layout->panels[0], slide->palette);
  else if (note != NULL)
    gw_text_show (cr, note, (GwTextStyle){ 28, PANGO_WEIGHT_NORMAL, slide->palette->ink }, both);
  else
    for (guint lane = 0; lane < GW_MAX_LANES; lane++)
      gw_paint_low_panel (cr, &slide->views[lane], layout->panels[lane], slide->palette);
}

void
gw_paint_slide (cairo_t *cr, const GwSlide *slide, const GwSlideLayout *layout)
{
  cairo_save (cr);
  cairo_scale (cr, layout->pixels_per_unit, layout->pixels_per_unit);
  paint_heading (cr, slide, layout);
  if (!slide->is_too_fast)
    paint_panels (cr, slide, layout);
  paint_key (cr, &slide->key, layout->key, slide->palette);
  cairo_restore (cr);
}
