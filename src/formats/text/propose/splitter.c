#include "formats/text/propose/splitter.h"

#include <glib/gi18n.h>

#include "formats/io/fields.h"
#include "formats/sheet/symbol.h"
#include "formats/text/lines/line-kinds.h"
#include "formats/text/lines/spacing.h"

#define MAX_LINES_IN_FIELD 16
#define MAX_JOINED_LENGTH ((gsize) 4 * GW_MAX_SIDE)

/* Spaces at the start of a row may be cells, but a margin with a tab in it is indentation. */
static GwText
find_tabbed_margin (const GwSourceLines *source)
{
  GwText margin = { 0 };

  for (guint i = 0; i < source->lines->len; i++)
  {
    GwText text = gw_source_lines_get (source, i)->text;
    GwText own = gw_common_indentation (text, text);

    if (own.length < text.length && memchr (own.data, '\t', own.length) != NULL)
      margin = gw_common_indentation (margin.data != NULL ? margin : own, own);
  }
  return margin;
}

static GwText
prepare_characters (GwText text, GwText margin)
{
  if (margin.length > 0 && gw_common_indentation (margin, text).length == margin.length)
    text = (GwText){ text.data + margin.length, text.length - margin.length };

  GwText trimmed = gw_text_trim_end (text);

  /* Only spaces can be cells at the end of a row. */
  while (trimmed.length < text.length && text.data[trimmed.length] == ' ')
    trimmed.length++;
  return trimmed;
}

static gboolean
is_evenly_spaced (GwText text, GwSplitting splitting)
{
  const char *at = text.data, *end = at + text.length;

  for (guint column = 0; at < end; column++)
    if (!gw_is_white_space (gw_take_grapheme (&at, end))
        && column % splitting.stride != splitting.offset)
      return FALSE;
  return TRUE;
}

/* A line that is not spaced like the rows, such as a title, becomes a single cell. */
static gboolean
add_spaced_cells (GwSheetBuilder *builder, GwText text, GwSplitting splitting, GError **error)
{
  const char *at = text.data, *end = at + text.length;

  if (!is_evenly_spaced (text, splitting))
    return gw_sheet_builder_add_cell (builder, gw_text_trim (text), error);
  for (guint column = 0; at < end; column++)
  {
    GwText cell = gw_take_grapheme (&at, end);

    if (column % splitting.stride == splitting.offset
        && !gw_sheet_builder_add_cell (builder, cell, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
has_open_quote (GwText text, char separator)
{
  const char *end = text.data + text.length;

  for (const char *at = text.data; (at = memchr (at, '"', (gsize) (end - at))) != NULL; at++)
    if ((at == text.data || at[-1] == separator)
        && (at = gw_find_closing_quote (at + 1, end)) == NULL)
      return TRUE;
  return FALSE;
}

/* A quoted field may hold line breaks. Returns the index of the record's last line. */
static guint
join_record (const GwSourceLines *source, guint first, char separator, GString *buffer,
             GwText *record)
{
  if (record->length > MAX_JOINED_LENGTH || !has_open_quote (*record, separator))
    return first;
  g_string_truncate (buffer, 0);
  g_string_append_len (buffer, record->data, (gssize) record->length);
  for (guint i = first + 1; i < source->lines->len && i < first + MAX_LINES_IN_FIELD; i++)
  {
    GwText next = gw_source_lines_get (source, i)->text;

    if (next.length > MAX_JOINED_LENGTH)
      break;
    g_string_append_c (buffer, '\n');
    g_string_append_len (buffer, next.data, (gssize) next.length);
    if (!has_open_quote ((GwText){ buffer->str, buffer->len }, separator))
    {
      *record = (GwText){ buffer->str, buffer->len };
      return i;
    }
  }
  return first;
}

static gboolean
add_cells (GwSheetBuilder *builder, GwText text, GwSplitting splitting, GError **error)
{
  if (splitting.separator == 0)
    return splitting.stride > 1 ? add_spaced_cells (builder, text, splitting, error)
                                : gw_sheet_builder_add_characters (builder, text, error);
  return gw_sheet_builder_add_fields (builder, gw_trim_for_separator (text, splitting.separator),
                                      splitting.separator, error);
}

/* Markdown requires a header, so a table that needs none has an empty one. */
static void
drop_empty_header (GwSheetBuilder *builder)
{
  guint count = builder->rows->len;

  if (count > 0 && gw_sheet_builder_get_last_row (builder)->used_width == 0)
    g_array_set_size (builder->rows, count - 1);
}

static gboolean
split (GwProposal *proposal, const GwSourceLines *source, GError **error)
{
  GwSplitting splitting = proposal->splitting;
  GwSheetBuilder *builder = proposal->builder;
  GwText margin = splitting.separator == 0 ? find_tabbed_margin (source) : (GwText){ 0 };
  g_autoptr (GString) buffer = g_string_new (NULL);

  if (margin.length > 0)
    gw_add_notice (proposal->notices, _ ("The indentation of the rows was left out."));
  if (splitting.stride > 1)
    splitting.offset =
        (splitting.offset + margin.length * (splitting.stride - 1)) % splitting.stride;
  for (guint i = 0; i < source->lines->len; i++)
  {
    const GwSourceLine *line = gw_source_lines_get (source, i);
    GwText text = splitting.separator == 0 ? prepare_characters (line->text, margin) : line->text;

    if (splitting.separator == '|' && gw_line_is_rule (text))
    {
      if (gw_text_find (text, "|") != NULL)
        drop_empty_header (builder);
      continue;
    }
    if (splitting.separator != 0 && splitting.separator != ' ')
      i = join_record (source, i, splitting.separator, buffer, &text);
    if (!gw_sheet_builder_begin_row (
            builder, (GwRow){ line->text, line->number, line->n_empty_above }, error)
        || !add_cells (builder, text, splitting, error))
      return FALSE;
  }
  return TRUE;
}

GwProposal *
gw_split_lines (const GwSourceLines *source, GwSplitting splitting, const GwChoices *choices)
{
  GwProposal *proposal = gw_proposal_new (choices);

  proposal->splitting = splitting;
  proposal->is_table = splitting.separator != 0 || splitting.stride > 1;
  proposal->is_in_program = source->is_in_program;
  proposal->has_known_rows = proposal->has_known_ends = source->is_list;
  split (proposal, source, &proposal->error);
  return proposal;
}
