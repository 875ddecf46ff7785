#include "formats/text/separator.h"

#include "formats/sheet/sheet.h"
#include "formats/sheet/symbol.h"
#include "formats/text/line-kinds.h"
#include "formats/text/pitch.h"
#include "formats/text/poll.h"

static const char separators[GW_N_SPLITS] = {
  [GW_SPLIT_COMMA] = ',',
  [GW_SPLIT_SEMICOLON] = ';',
  [GW_SPLIT_TAB] = '\t',
  [GW_SPLIT_SPACES] = ' ',
};

GwText
gw_remove_outer_bars (GwText line)
{
  line = gw_text_trim (line);
  if (line.length > 1 && line.data[0] == '|' && line.data[line.length - 1] == '|')
    return (GwText){ line.data + 1, line.length - 2 };
  return line;
}

static gboolean
is_only_indented (GwText line)
{
  GwText text = gw_text_trim (line);

  return text.length > 2 && memchr (text.data, '\t', text.length) == NULL;
}

static GwVotes
count_votes (const GwPoll *poll, char separator)
{
  GwVotes votes = { 0 };

  for (guint i = 0, previous = 0; i < poll->count; i++)
  {
    const GwVoter *voter = &poll->voters[i];
    GwCut cut = gw_cut_line (voter->text, separator);
    gboolean splits = cut.n_fields > 1 && cut.n_others * 2 < cut.n_fields
                      && !(separator == '\t' && is_only_indented (voter->text));

    if (separator == '|' && gw_line_is_rule (voter->text))
      continue;
    /* Words are cells only where one line after another has as many. */
    if (splits && (!voter->is_prose || cut.n_fields == previous))
    {
      votes.n_for++;
      votes.n_pairs += voter->is_pair;
      votes.n_prose += voter->is_prose;
    }
    else if (!voter->may_stand_apart
             && (cut.n_fields > 1 || gw_symbol_is_word (gw_text_trim (voter->text))
                 || gw_text_trim (voter->text).length > 2))
      votes.n_against++;
    else if (i > 0 && gw_lines_are_letter_rows (voter[-1].text, voter->text))
      votes.n_against += 2;
    previous = cut.n_fields;
  }
  return gw_discount_prose (votes);
}

/* Bars are also a maze's walls, so they split only lines that they cut alike. */
static gboolean
is_split_by_bars (const GwPoll *poll)
{
  GwVotes votes = count_votes (poll, '|');
  guint n_fields = 0;

  if (votes.n_for == 0 || gw_choices_get_role (poll->choices, "|") != GW_ROLE_UNKNOWN)
    return FALSE;
  for (guint i = 0; i < poll->count; i++)
    if (gw_line_is_rule (poll->voters[i].text) && gw_text_find (poll->voters[i].text, "|") != NULL)
      return votes.n_for > votes.n_against;
  for (guint i = 0; i < poll->count; i++)
  {
    const GwVoter *voter = &poll->voters[i];

    if (voter->may_stand_apart)
      continue;
    if (n_fields != 0 && n_fields != gw_cut_line (voter->text, '|').n_fields)
      return FALSE;
    n_fields = gw_cut_line (voter->text, '|').n_fields;
  }
  return votes.n_against == 0;
}

/* Adds the ways to split lines that have no separator but spaces. */
static guint
propose_without_separator (const GwPoll *poll, const GwSourceLines *source, GwSplitting *splittings)
{
  GwVotes votes = gw_count_votes_for_spaces (poll);
  guint count = 0;

  if (votes.n_for > 0 && votes.n_against == 0)
  {
    splittings[count++] = (GwSplitting){ ' ' };
    return count;
  }

  GwPitch pitch = gw_find_pitch (source);

  if (pitch.certainty >= GW_PITCH_POSSIBLE)
    splittings[count++] = (GwSplitting){ 0, pitch.pitch, pitch.offset };
  else if (votes.n_for > votes.n_against)
    splittings[count++] = (GwSplitting){ ' ' };
  if (pitch.certainty < GW_PITCH_CERTAIN)
    splittings[count++] = (GwSplitting){ 0, 1 };
  return count;
}

/* A separator can be a cell of its own table only in quotes. */
static gboolean
is_named_as_cell (const GwPoll *poll, char separator)
{
  for (guint i = 0; i < poll->count; i++)
    if (gw_text_find (poll->voters[i].text, (char[]){ '"', separator, '"', '\0' }) != NULL)
      return FALSE;
  return gw_choices_get_role (poll->choices, (char[]){ separator, '\0' }) != GW_ROLE_UNKNOWN;
}

static GwSplitting
obey_choice (const GwSourceLines *source, const GwChoices *choices)
{
  GwPitch pitch = { 0 };

  if (choices->part.split == GW_SPLIT_SPACES)
    pitch = gw_find_pitch (source);
  /* Only the pitch can tell which cell of a row is a space. */
  if (pitch.has_blank_cell)
    return (GwSplitting){ 0, pitch.pitch, pitch.offset };
  return (GwSplitting){ separators[choices->part.split], 1 };
}

guint
gw_propose_splittings (const GwSourceLines *source, const GwChoices *choices,
                       GwSplitting splittings[GW_MAX_SPLITTINGS])
{
  GwPoll poll = { .choices = choices };
  GwVotes best = { 0 };
  guint count = 0;

  if (choices->part.split != GW_SPLIT_AUTOMATIC)
  {
    splittings[0] = obey_choice (source, choices);
    return 1;
  }
  gw_poll_gather_voters (&poll, source);
  if (is_split_by_bars (&poll))
  {
    splittings[0] = (GwSplitting){ '|' };
    return 1;
  }
  /* The comma is last, since the others may have decimal commas between them. */
  for (const char *separator = "\t;,"; *separator != '\0'; separator++)
  {
    GwVotes votes = count_votes (&poll, *separator);

    if (2 * votes.n_for > votes.n_against && votes.n_for > best.n_for
        && !is_named_as_cell (&poll, *separator))
    {
      splittings[0] = (GwSplitting){ *separator };
      best = votes;
      count = 1;
    }
  }
  if (count == 0 || 2 * best.n_against > best.n_for
      || (best.n_pairs == best.n_for && best.n_for < poll.count))
    count += propose_without_separator (&poll, source, splittings + count);
  return count;
}

GwSplit
gw_splitting_get_choice (GwSplitting splitting)
{
  if (splitting.separator == 0)
    return splitting.pitch > 1 ? GW_SPLIT_SPACES : GW_SPLIT_NONE;
  for (GwSplit split = 0; split < GW_N_SPLITS; split++)
    if (separators[split] == splitting.separator)
      return split;
  return GW_SPLIT_AUTOMATIC;
}
