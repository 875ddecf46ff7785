/* The first lines of a text vote on what splits it. A title may hold commas and a maze may hold
 * spaces, so a line counts for a separator only if that cuts it into things that could be cells. */
#include "formats/text/lines/separator.h"

#include "formats/sheet/fields.h"
#include "formats/sheet/legend.h"
#include "formats/sheet/symbol.h"
#include "formats/text/lines/line-kinds.h"
#include "formats/text/lines/spacing.h"

#define GW_MAX_VOTERS 128
#define GW_MAX_JUDGED_FIELDS 256
#define MAX_JUDGED_BYTES (GW_MAX_SYMBOL_LENGTH * GW_MAX_JUDGED_FIELDS)

typedef struct
{
  GwText text;
  gboolean is_prose;
  gboolean is_pair;         /* of numbers, as a size or a cell's place is */
  gboolean may_stand_apart; /* as a title, a rule or a size does, so it objects to nothing */
} GwVoter;

typedef struct
{
  GwVoter voters[GW_MAX_VOTERS];
  guint count;
  const GwChoices *choices;
} GwPoll;

/* A line's fields, by their kinds. */
typedef struct
{
  guint n_fields, n_names, n_others;
  gboolean has_even_fields; /* three or more, as in "## .. ##" */
  guint n_digit_runs;       /* such as 111 or 000, which may be a number or a maze's walls */
} GwCut;

typedef struct
{
  guint n_for, n_against;
  guint n_pairs, n_prose; /* among those for */
} GwVotes;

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

/* Such as True, or wall. */
static gboolean
is_name (GwText field)
{
  for (gsize i = 0; i < field.length; i++)
    if (!g_ascii_isalnum (field.data[i]) && field.data[i] != '_')
      return FALSE;
  return TRUE;
}

static gboolean
gw_repeats_one_byte (GwText field)
{
  return field.length > 1 && memcmp (field.data, field.data + 1, field.length - 1) == 0;
}

static GwFields
gw_begin_fields (GwText line, char separator)
{
  if (separator == '|')
    line = gw_remove_outer_bars (line);
  return gw_fields_begin (separator == ' ' ? gw_text_trim (line) : line, separator);
}

static GwCut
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

static void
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

static GwVotes
gw_discount_prose (GwVotes votes)
{
  if (votes.n_prose == votes.n_for && votes.n_against > 1)
    votes.n_for = 0;
  return votes;
}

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

static GwVotes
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
