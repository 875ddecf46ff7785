/* Whether the spaces in a text split its cells, or are cells themselves. */
#include "formats/sheet/legend.h"
#include "formats/sheet/symbol.h"
#include "formats/text/line-kinds.h"
#include "formats/text/poll.h"

/* What the lines that spaces cut into cells show of the spaces. */
typedef struct
{
  gboolean has_floor;   /* a symbol that could be an open cell */
  gboolean has_variety; /* different numbers or words */
  gboolean has_irregular_gap;
  char first_number[GW_MAX_SYMBOL_LENGTH + 1];
} Clues;

static void
gather_clues (Clues *clues, GwText line, const GwChoices *choices)
{
  GwFields fields = gw_begin_fields (line, ' ');
  guint count = 0;

  for (GwText field; count < GW_MAX_JUDGED_FIELDS && gw_fields_next (&fields, &field); count++)
  {
    g_autofree char *key = gw_symbol_key (gw_text_head (field, GW_MAX_SYMBOL_LENGTH));
    guint8 role = gw_guess_role (choices, key);
    gboolean is_number = gw_key_is_number (key);

    if (role == GW_ROLE_UNKNOWN && gw_repeats_one_byte (field))
      role = gw_guess_role (choices, (char[]){ *key, '\0' });
    clues->has_floor |= is_number || (role != GW_WALL && strstr ("seg", key) == NULL);
    if (gw_repeats_one_byte (field) || (field.length == 1 && !is_number))
      continue;
    if (*clues->first_number == '\0')
      g_strlcpy (clues->first_number, key, sizeof clues->first_number);
    clues->has_variety |= (is_number || gw_symbol_is_word (field))
                          && (field.length > 1 || !g_str_equal (key, clues->first_number));
  }
}

/* Whether each run of spaces between symbols is *@gap long. If that is 0, the first run sets it. */
static gboolean
has_even_gaps (GwText line, gsize *gap)
{
  GwText text = gw_text_trim (line);

  for (gsize i = 0, run = 0; i < text.length; i++)
  {
    *gap = *gap == 0 && text.data[i] != ' ' ? run : *gap;
    if (text.data[i] != ' ' && run != 0 && run != *gap)
      return FALSE;
    run = text.data[i] == ' ' ? run + 1 : 0;
  }
  return TRUE;
}

/* Words are cells only where one line after another has as many. */
static gboolean
is_all_cells (const GwPoll *poll, const GwCut *cuts, guint i)
{
  guint count = cuts[i].n_fields;

  if (cuts[i].has_even_fields && !poll->voters[i].is_prose)
    return TRUE;
  if (count < 2 || cuts[i].n_others > 0)
    return FALSE;
  if (!poll->voters[i].is_prose)
    return cuts[i].n_names == 0;
  return (i > 0 && poll->voters[i - 1].is_prose && cuts[i - 1].n_fields == count)
         || (i + 1 < poll->count && poll->voters[i + 1].is_prose && cuts[i + 1].n_fields == count);
}

/* The number of fields that accounts for the most cells, with longer lines counting for more. */
static guint
find_usual_count (const GwPoll *poll, const GwCut *cuts)
{
  guint weights[GW_MAX_JUDGED_FIELDS + 1] = { 0 }, best = 0;

  for (guint i = 0; i < poll->count; i++)
  {
    guint count = cuts[i].n_fields;

    weights[count] += is_all_cells (poll, cuts, i) ? count * count : 0;
    best = weights[count] > weights[best] ? count : best;
  }
  return best;
}

GwVotes
gw_count_votes_for_spaces (const GwPoll *poll)
{
  GwCut cuts[GW_MAX_VOTERS];
  GwVotes votes = { 0 };
  Clues clues = { 0 };
  gsize gap = 0;

  for (guint i = 0; i < poll->count; i++)
    cuts[i] = gw_cut_line (poll->voters[i].text, ' ');

  guint usual = find_usual_count (poll, cuts);
  gboolean has_longer_rows = FALSE; /* so pairs of numbers are not rows */

  for (guint i = 0; i < poll->count; i++)
  {
    const GwVoter *voter = &poll->voters[i];
    gboolean is_cells = is_all_cells (poll, cuts, i);
    /* Headings above an index have no field for the corner. */
    gboolean is_heading =
        is_cells && votes.n_for == 0 && cuts[i].n_fields + 1 == usual && *voter->text.data == ' ';

    if (is_cells && cuts[i].n_fields == usual)
    {
      votes.n_for++;
      votes.n_prose += voter->is_prose;
    }
    else if ((!voter->may_stand_apart && !is_heading)
             || (i > 0 && gw_lines_are_letter_rows (voter[-1].text, voter->text)))
      votes.n_against++;
    has_longer_rows |= !voter->is_prose && (cuts[i].n_fields > 2 || votes.n_against > 0);
  }
  for (guint i = 0; i < poll->count; i++)
  {
    const GwVoter *voter = &poll->voters[i];

    if (is_all_cells (poll, cuts, i) && cuts[i].n_fields == usual
        && !(voter->is_pair && has_longer_rows))
      gather_clues (&clues, voter->text, poll->choices);
    if (!voter->is_prose && cuts[i].n_fields > 1)
      clues.has_irregular_gap |=
          !has_even_gaps (voter->text, &gap) || (cuts[i].n_digit_runs > 0 && votes.n_against > 0);
  }
  if (!clues.has_variety
      && (!clues.has_floor || clues.has_irregular_gap || (gap > 1 && votes.n_against > 0)))
    votes.n_for = 0;
  return gw_discount_prose (votes);
}
