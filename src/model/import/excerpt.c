#include "model/import/excerpt.h"

#include "formats/sheet/symbol.h"

#define FIRST_LINES 300
#define NEARBY_LINES 50
#define MAX_CHARACTERS 200

static char *
make_safe_to_show (GwText line)
{
  GString *shown = g_string_new (NULL);
  const char *at = line.data, *end = at + line.length;

  for (guint i = 0; i < MAX_CHARACTERS && at < end; i++)
  {
    gunichar character = gw_take_character (&at, end);
    GUnicodeType type = g_unichar_type (character);
    /* The zero-width joiner is kept, because it is part of some emoji. */
    gboolean disturbs_layout = (type == G_UNICODE_CONTROL && character != '\t')
                               || (type == G_UNICODE_FORMAT && character != 0x200d)
                               || type == G_UNICODE_LINE_SEPARATOR
                               || type == G_UNICODE_PARAGRAPH_SEPARATOR;

    g_string_append_unichar (shown, disturbs_layout ? 0xfffd : character);
  }
  if (at < end)
    g_string_append (shown, "…");
  return g_string_free (shown, FALSE);
}

/* Returns the cell at @at, and moves @at past it and its separator. */
static GwText
take_cell (const char **at, const char *end, GwSplit split)
{
  static const char *const separators[] = { [GW_SPLIT_COMMA] = ",",
                                            [GW_SPLIT_SEMICOLON] = ";",
                                            [GW_SPLIT_TAB] = "\t",
                                            [GW_SPLIT_SPACES] = " " };

  if (split == GW_SPLIT_NONE)
    return gw_take_grapheme (at, end);
  if (split == GW_SPLIT_SPACES)
    *at += strspn (*at, " ");

  GwText cell = { *at, strcspn (*at, separators[split]) };

  *at = MIN (*at + cell.length + 1, end);
  return cell;
}

static void
mark_columns (GwExcerptLine *line, GwTextPart part)
{
  const char *at = line->text, *end = at + strlen (at);

  line->mark_end = (guint) (end - at);
  /* Only the reader can count cells among brackets and quotes, so such a line is marked whole. */
  if (!gw_range_is_set (part.columns) || part.split == GW_SPLIT_AUTOMATIC
      || strpbrk (at, "[{\"'") != NULL)
    return;
  line->mark_start = line->mark_end;
  for (guint column = 1; at < end && column <= part.columns.last; column++)
  {
    GwText cell = take_cell (&at, end, part.split);

    if (column == part.columns.first)
      line->mark_start = (guint) (cell.data - line->text);
    if (column == part.columns.last)
      line->mark_end = (guint) (cell.data + cell.length - line->text);
  }
  line->mark_end = MAX (line->mark_start, line->mark_end);
}

static gboolean
is_near (guint number, guint other)
{
  return MAX (number, other) - MIN (number, other) <= NEARBY_LINES;
}

static void
clear_line (gpointer line)
{
  g_free (((GwExcerptLine *) line)->text);
}

GArray *
gw_excerpt_new (GwText content, GwTextPart part)
{
  GArray *excerpt = g_array_new (FALSE, FALSE, sizeof (GwExcerptLine));
  GwLines lines = gw_lines_begin (content);
  guint last = MAX (FIRST_LINES, MAX (part.lines.first, part.lines.last) + NEARBY_LINES);

  g_array_set_clear_func (excerpt, clear_line);
  while (lines.number < last && gw_lines_next (&lines))
  {
    if (lines.number > FIRST_LINES && !is_near (lines.number, part.lines.first)
        && !is_near (lines.number, part.lines.last))
      continue;

    GwExcerptLine line = { lines.number, make_safe_to_show (lines.whole) };

    if (gw_range_is_set (part.lines) && gw_range_holds (part.lines, lines.number))
      mark_columns (&line, part);
    g_array_append_val (excerpt, line);
  }
  return excerpt;
}
