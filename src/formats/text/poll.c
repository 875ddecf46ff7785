#include "formats/text/poll.h"

#include "formats/sheet/symbol.h"
#include "formats/text/line-kinds.h"
#include "formats/text/separator.h"

#define MAX_JUDGED_BYTES (GW_MAX_SYMBOL_LENGTH * GW_MAX_JUDGED_FIELDS)

/* Such as True, or wall. */
static gboolean
is_name (GwText field)
{
  for (gsize i = 0; i < field.length; i++)
    if (!g_ascii_isalnum (field.data[i]) && field.data[i] != '_')
      return FALSE;
  return TRUE;
}

gboolean
gw_repeats_one_byte (GwText field)
{
  return field.length > 1 && memcmp (field.data, field.data + 1, field.length - 1) == 0;
}

GwFields
gw_begin_fields (GwText line, char separator)
{
  if (separator == '|')
    line = gw_remove_outer_bars (line);
  return gw_fields_begin (separator == ' ' ? gw_text_trim (line) : line, separator);
}

GwCut
gw_cut_line (GwText line, char separator)
{
  GwFields fields = gw_begin_fields (line, separator);
  GwCut cut = { 0 };
  gsize first_length = 0;
  guint n_zero_runs = 0;
  gboolean is_even = TRUE;

  for (GwText field; cut.n_fields < GW_MAX_JUDGED_FIELDS && gw_fields_next (&fields, &field);
       cut.n_fields++)
  {
    first_length = cut.n_fields == 0 ? field.length : first_length;
    is_even &= field.length == first_length;
    n_zero_runs += field.length > 2 && *field.data == '0' && gw_repeats_one_byte (field);
    if (!gw_symbol_is_word (field))
      cut.n_digit_runs += gw_repeats_one_byte (field);
    else if (is_name (field))
      cut.n_names++;
    else
      cut.n_others++;
  }
  /* Only a number that is padded to the width of the others is written as 000. */
  cut.n_others += is_even ? 0 : n_zero_runs;
  cut.has_even_fields = is_even && first_length == 2 && cut.n_fields > 2;
  return cut;
}

void
gw_poll_gather_voters (GwPoll *poll, const GwSourceLines *source)
{
  for (guint i = 0; i < source->lines->len && poll->count < GW_MAX_VOTERS; i++)
  {
    GwText text = gw_text_head (gw_source_lines_get (source, i)->text, MAX_JUDGED_BYTES);
    GwNumbers numbers = gw_line_parse_numbers (text);
    gboolean is_prose = gw_line_holds_word (text);

    /* A lone number such as 101 is more often a row of bits than a size. */
    gboolean is_size =
        numbers.is_whole_line && (numbers.count > 1 || numbers.values[0] < 100 || i < 2);

    if (gw_text_trim (text).length > 0)
      poll->voters[poll->count++] =
          (GwVoter){ text, is_prose, numbers.is_whole_line && numbers.count == 2,
                     is_prose || is_size || gw_line_is_rule (text) };
  }
}

GwVotes
gw_discount_prose (GwVotes votes)
{
  if (votes.n_prose == votes.n_for && votes.n_against > 1)
    votes.n_for = 0;
  return votes;
}
