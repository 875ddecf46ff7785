#include "formats/text/lines/source-lines.h"

#include "formats/sheet/sheet-builder.h"

GwSourceLines *
gw_source_lines_new (GwRange wanted)
{
  GwSourceLines *source = g_new0 (GwSourceLines, 1);

  source->lines = g_array_new (FALSE, FALSE, sizeof (GwSourceLine));
  source->wanted = wanted;
  source->copies = g_string_chunk_new (GW_MAX_SIDE);
  return source;
}

void
gw_source_lines_free (GwSourceLines *source)
{
  g_array_unref (source->lines);
  g_string_chunk_free (source->copies);
  g_free (source);
}

gboolean
gw_source_lines_add (GwSourceLines *source, GwText text, guint number, GError **error)
{
  GwSourceLine line = { text, number, source->n_empty_above };

  if (!gw_range_holds (source->wanted, number))
    return TRUE;
  /* A spreadsheet may write any number of empty rows below its cells. */
  if (text.length == 0
      || (source->lines->len > GW_MAX_SIDE && gw_text_holds_only (text, " \t,;\"")))
  {
    source->n_empty_above++;
    return TRUE;
  }
  if (source->lines->len == GW_MAX_LINES)
    return gw_fail_too_many_rows (error, gw_source_lines_get (source, GW_MAX_SIDE)->number);
  g_array_append_val (source->lines, line);
  source->n_empty_above = 0;
  return TRUE;
}

/* Whether @code is such as "maze = ", "rows.add(", "+ " or "map += L". */
static gboolean
may_precede_string (GwText code)
{
  code.length -= code.length > 0 && strchr ("Lbru", code.data[code.length - 1]) != NULL;
  code = gw_text_trim (code);
  return code.length == 0 || gw_text_is (code, "+")
         || (code.length > 1 && strchr ("=(", code.data[code.length - 1]) != NULL);
}

/* Whether @code is such as ",", ");" or ".to_string(),". */
static gboolean
may_follow_string (GwText code)
{
  code = gw_text_trim (code);
  if (code.length > 3 && code.data[0] == '.' && g_ascii_isalpha (code.data[1]))
    return gw_text_find (code, "()") != NULL;
  return code.length <= 3 && gw_text_holds_only (code, " ,;+)\\");
}

static GwText
remove_syntax (GwText line)
{
  const char *end = line.data + line.length, *opening = memchr (line.data, '"', line.length);
  const char *closing =
      opening != NULL ? memchr (opening + 1, '"', (gsize) (end - opening - 1)) : NULL;

  /* MATLAB ends each row with a semicolon. */
  if (end[-1] == ';' && line.length > 3
      && gw_text_holds_only ((GwText){ line.data, line.length - 1 }, "0123456789 \t"))
    return (GwText){ line.data, line.length - 1 };
  if (closing == NULL || closing - opening < 3
      || !may_precede_string (gw_text_between (line.data, opening))
      || !may_follow_string (gw_text_between (closing + 1, end)))
    return line;
  return (GwText){ opening + 1, (gsize) (closing - opening - 1)
                                    - (memcmp (closing - 2, "\\n", 2) == 0 ? 2 : 0) };
}

GwSourceLines *
gw_source_lines_new_for_file (GwText content, GwRange wanted, GError **error)
{
  g_autoptr (GwSourceLines) source = gw_source_lines_new (wanted);
  GwLines lines = gw_lines_begin (content);

  for (guint gap = gw_lines_skip_empty (&lines); gw_lines_next (&lines);
       gap = gw_lines_skip_empty (&lines))
  {
    GwText text = lines.line.length > 0 ? remove_syntax (lines.whole) : lines.whole;

    source->n_empty_above += gap;
    if (!gw_source_lines_add (source, text, lines.number, error))
      return NULL;
  }
  return g_steal_pointer (&source);
}

GwText
gw_common_indentation (GwText margin, GwText line)
{
  gsize length = 0;

  while (length < MIN (margin.length, line.length) && line.data[length] == margin.data[length]
         && (line.data[length] == ' ' || line.data[length] == '\t'))
    length++;
  return (GwText){ margin.data, length };
}
