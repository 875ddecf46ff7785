/* The first lines of a text vote on what separates its cells. Counting separators is not enough,
 * because a title may have commas and a maze may have spaces. So a line votes for a separator only
 * if that cuts it into fields that could be cells. */
#include "formats/text/lines/separator.h"

#include "formats/io/fields.h"
#include "formats/sheet/legend.h"
#include "formats/sheet/symbol.h"
#include "formats/text/lines/line-kinds.h"
#include "formats/text/lines/spacing.h"

#define MAX_SAMPLE_LINES 128
#define MAX_JUDGED_FIELDS 256
#define MAX_JUDGED_BYTES (GW_MAX_SYMBOL_LENGTH * MAX_JUDGED_FIELDS)

typedef struct
{
  GwText text;
  gboolean is_prose;
  gboolean is_pair;      /* two numbers, such as a size or coordinates */
  gboolean may_be_title; /* or a rule or a size, so it need not split like the rows */
} SampleLine;

typedef struct
{
  SampleLine lines[MAX_SAMPLE_LINES];
  guint count;
  const GwChoices *choices;
} Sample;

/* The fields of one line. Names are such as True or wall, and the others are fields that are
 * unlikely to be cells. */
typedef struct
{
  guint n_fields, n_names, n_others;
  gboolean is_double_width; /* there are three or more, each two bytes long, as in "## .. ##" */
  guint n_digit_runs;       /* such as 111 or 000, which may be a number or a maze's walls */
} FieldCounts;

typedef struct
{
  guint n_for, n_against;
  guint n_pairs, n_prose; /* among the lines that voted for it */
} Votes;

static const char separators[GW_N_SPLITS] = {
  [GW_SPLIT_COMMA] = ',',
  [GW_SPLIT_SEMICOLON] = ';',
  [GW_SPLIT_TAB] = '\t',
  [GW_SPLIT_SPACES] = ' ',
};

GwText
gw_trim_for_separator (GwText line, char separator)
{
  if (separator == '|' || separator == ' ')
    line = gw_text_trim (line);
  if (separator == '|' && line.length > 1 && line.data[0] == '|'
      && line.data[line.length - 1] == '|')
    return (GwText){ line.data + 1, line.length - 2 };
  return line;
}

static gboolean
is_name (GwText field)
{
  for (gsize i = 0; i < field.length; i++)
    if (!g_ascii_isalnum (field.data[i]) && field.data[i] != '_')
      return FALSE;
  return TRUE;
}

static gboolean
repeats_one_byte (GwText field)
{
  return field.length > 1 && memcmp (field.data, field.data + 1, field.length - 1) == 0;
}

static FieldCounts
count_fields (GwText line, char separator)
{
  GwFields fields = gw_fields_begin (gw_trim_for_separator (line, separator), separator);
  FieldCounts counts = { 0 };
  gsize first_length = 0;
  guint n_zero_runs = 0;
  gboolean is_even = TRUE;

  for (GwText field; counts.n_fields < MAX_JUDGED_FIELDS && gw_fields_next (&fields, &field);
       counts.n_fields++)
  {
    first_length = counts.n_fields == 0 ? field.length : first_length;
    is_even &= field.length == first_length;
    n_zero_runs += field.length > 2 && *field.data == '0' && repeats_one_byte (field);
    if (!gw_symbol_is_word (field))
      counts.n_digit_runs += repeats_one_byte (field);
    else if (is_name (field))
      counts.n_names++;
    else
      counts.n_others++;
  }
  /* A number is written as 000 only to pad it to the width of the others. If the widths differ, it
   * is more likely to be three cells of a maze. */
  counts.n_others += is_even ? 0 : n_zero_runs;
  counts.is_double_width = is_even && first_length == 2 && counts.n_fields > 2;
  return counts;
}

static void
take_sample (Sample *sample, const GwSourceLines *source)
{
  for (guint i = 0; i < source->lines->len && sample->count < MAX_SAMPLE_LINES; i++)
  {
    GwText text = gw_text_head (gw_source_lines_get (source, i)->text, MAX_JUDGED_BYTES);
    GwLineNumbers numbers = gw_line_parse_numbers (text);
    gboolean is_prose = gw_line_has_word (text);

    /* A lone number such as 101 is more often a row of bits than a size. */
    gboolean is_size =
        numbers.is_whole_line && (numbers.count > 1 || numbers.values[0] < 100 || i < 2);

    if (gw_text_trim (text).length > 0)
      sample->lines[sample->count++] =
          (SampleLine){ text, is_prose, numbers.is_whole_line && numbers.count == 2,
                        is_prose || is_size || gw_line_is_rule (text) };
  }
}

/* A key or a note can split neatly by chance. If only such lines are in favour and several others
 * are against, their votes do not count. */
static Votes
discount_prose (Votes votes)
{
  if (votes.n_prose == votes.n_for && votes.n_against > 1)
    votes.n_for = 0;
  return votes;
}

/* Evidence on whether the spaces in a text separate its cells, or are cells themselves. */
typedef struct
{
  gboolean has_floor;   /* some symbol could be an open cell */
  gboolean has_variety; /* there are different numbers or words */
  gboolean has_irregular_gap;
  char first_number[GW_MAX_SYMBOL_LENGTH + 1];
} SpaceClues;

static void
gather_clues (SpaceClues *clues, GwText line, const GwChoices *choices)
{
  GwFields fields = gw_fields_begin (gw_text_trim (line), ' ');
  guint count = 0;

  for (GwText field; count < MAX_JUDGED_FIELDS && gw_fields_next (&fields, &field); count++)
  {
    g_autofree char *key = gw_symbol_key (gw_text_head (field, GW_MAX_SYMBOL_LENGTH));
    guint8 role = gw_guess_role (choices, key);
    gboolean is_number = gw_key_is_number (key);

    if (role == GW_ROLE_UNKNOWN && repeats_one_byte (field))
      role = gw_guess_role (choices, (char[]){ *key, '\0' });
    clues->has_floor |= is_number || (role != GW_WALL && strstr ("seg", key) == NULL);
    if (repeats_one_byte (field) || (field.length == 1 && !is_number))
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

/* Words count as cells only if a neighbouring line has the same number of fields. */
static gboolean
is_all_cells (const Sample *sample, const FieldCounts *line_counts, guint i)
{
  guint count = line_counts[i].n_fields;

  if (line_counts[i].is_double_width && !sample->lines[i].is_prose)
    return TRUE;
  if (count < 2 || line_counts[i].n_others > 0)
    return FALSE;
  if (!sample->lines[i].is_prose)
    return line_counts[i].n_names == 0;
  return (i > 0 && sample->lines[i - 1].is_prose && line_counts[i - 1].n_fields == count)
         || (i + 1 < sample->count && sample->lines[i + 1].is_prose
             && line_counts[i + 1].n_fields == count);
}

/* Returns the number of fields that the rows most likely have. Longer lines count for more. */
static guint
find_usual_count (const Sample *sample, const FieldCounts *line_counts)
{
  guint weights[MAX_JUDGED_FIELDS + 1] = { 0 }, best = 0;

  for (guint i = 0; i < sample->count; i++)
  {
    guint count = line_counts[i].n_fields;

    weights[count] += is_all_cells (sample, line_counts, i) ? count * count : 0;
    best = weights[count] > weights[best] ? count : best;
  }
  return best;
}

/* Spaces separate cells only if the open cells have a symbol of their own. Otherwise the spaces are
 * the open cells of a maze, even of one whose walls are 0 or 1. */
static Votes
count_votes_for_spaces (const Sample *sample)
{
  FieldCounts line_counts[MAX_SAMPLE_LINES];
  Votes votes = { 0 };
  SpaceClues clues = { 0 };
  gsize gap = 0;

  for (guint i = 0; i < sample->count; i++)
    line_counts[i] = count_fields (sample->lines[i].text, ' ');

  guint usual = find_usual_count (sample, line_counts);
  gboolean has_longer_rows = FALSE; /* in which case a pair of numbers is not a row */

  for (guint i = 0; i < sample->count; i++)
  {
    const SampleLine *line = &sample->lines[i];
    gboolean is_cells = is_all_cells (sample, line_counts, i);
    /* Headings above a column of row labels have no field for the corner, so they are one short. */
    gboolean is_heading = is_cells && votes.n_for == 0 && line_counts[i].n_fields + 1 == usual
                          && *line->text.data == ' ';

    if (is_cells && line_counts[i].n_fields == usual)
    {
      votes.n_for++;
      votes.n_prose += line->is_prose;
    }
    else if ((!line->may_be_title && !is_heading)
             || (i > 0 && gw_lines_are_letter_rows (line[-1].text, line->text)))
      votes.n_against++;
    has_longer_rows |= !line->is_prose && (line_counts[i].n_fields > 2 || votes.n_against > 0);
  }
  for (guint i = 0; i < sample->count; i++)
  {
    const SampleLine *line = &sample->lines[i];

    if (is_all_cells (sample, line_counts, i) && line_counts[i].n_fields == usual
        && !(line->is_pair && has_longer_rows))
      gather_clues (&clues, line->text, sample->choices);
    if (!line->is_prose && line_counts[i].n_fields > 1)
      clues.has_irregular_gap |= !has_even_gaps (line->text, &gap)
                                 || (line_counts[i].n_digit_runs > 0 && votes.n_against > 0);
  }
  if (!clues.has_variety
      && (!clues.has_floor || clues.has_irregular_gap || (gap > 1 && votes.n_against > 0)))
    votes.n_for = 0;
  return discount_prose (votes);
}

static gboolean
is_only_indented (GwText line)
{
  GwText text = gw_text_trim (line);

  return text.length > 2 && memchr (text.data, '\t', text.length) == NULL;
}

static Votes
count_votes (const Sample *sample, char separator)
{
  Votes votes = { 0 };

  for (guint i = 0, previous = 0; i < sample->count; i++)
  {
    const SampleLine *line = &sample->lines[i];
    FieldCounts counts = count_fields (line->text, separator);
    gboolean splits = counts.n_fields > 1 && counts.n_others * 2 < counts.n_fields
                      && !(separator == '\t' && is_only_indented (line->text));

    if (separator == '|' && gw_line_is_rule (line->text))
      continue;
    /* Words count as cells only if a neighbouring line has the same number of fields. */
    if (splits && (!line->is_prose || counts.n_fields == previous))
    {
      votes.n_for++;
      votes.n_pairs += line->is_pair;
      votes.n_prose += line->is_prose;
    }
    else if (!line->may_be_title
             && (counts.n_fields > 1 || gw_symbol_is_word (gw_text_trim (line->text))
                 || gw_text_trim (line->text).length > 2))
      votes.n_against++;
    else if (i > 0 && gw_lines_are_letter_rows (line[-1].text, line->text))
      votes.n_against += 2;
    previous = counts.n_fields;
  }
  return discount_prose (votes);
}

/* Bars can also be a maze's walls. They are separators only if the text has the rule of a Markdown
 * table, or if they cut every row into the same number of fields. */
static gboolean
is_split_by_bars (const Sample *sample)
{
  Votes votes = count_votes (sample, '|');
  guint n_fields = 0;

  if (votes.n_for == 0 || gw_choices_get_role (sample->choices, "|") != GW_ROLE_UNKNOWN)
    return FALSE;
  for (guint i = 0; i < sample->count; i++)
    if (gw_line_is_rule (sample->lines[i].text)
        && gw_text_find (sample->lines[i].text, "|") != NULL)
      return votes.n_for > votes.n_against;
  for (guint i = 0; i < sample->count; i++)
  {
    const SampleLine *line = &sample->lines[i];

    if (line->may_be_title)
      continue;
    if (n_fields != 0 && n_fields != count_fields (line->text, '|').n_fields)
      return FALSE;
    n_fields = count_fields (line->text, '|').n_fields;
  }
  return votes.n_against == 0;
}

/* Adds the ways to split lines that have no separator but spaces. */
static guint
propose_without_separator (const Sample *sample, const GwSourceLines *source,
                           GwSplitting *splittings)
{
  Votes votes = count_votes_for_spaces (sample);
  guint count = 0;

  if (votes.n_for > 0 && votes.n_against == 0)
  {
    splittings[count++] = (GwSplitting){ ' ' };
    return count;
  }

  GwSpacing spacing = gw_find_spacing (source);

  if (spacing.certainty >= GW_SPACING_POSSIBLE)
    splittings[count++] = (GwSplitting){ 0, spacing.stride, spacing.offset };
  else if (votes.n_for > votes.n_against)
    splittings[count++] = (GwSplitting){ ' ' };
  if (spacing.certainty < GW_SPACING_CERTAIN)
    splittings[count++] = (GwSplitting){ 0, 1 };
  return count;
}

/* If the user has given the separator a role, it is a cell and separates nothing. The exception is
 * a table that has it in quotes, where it can be both. */
static gboolean
is_named_as_cell (const Sample *sample, char separator)
{
  for (guint i = 0; i < sample->count; i++)
    if (gw_text_find (sample->lines[i].text, (char[]){ '"', separator, '"', '\0' }) != NULL)
      return FALSE;
  return gw_choices_get_role (sample->choices, (char[]){ separator, '\0' }) != GW_ROLE_UNKNOWN;
}

static GwSplitting
splitting_from_choice (const GwSourceLines *source, const GwChoices *choices)
{
  GwSpacing spacing = { 0 };

  if (choices->part.split == GW_SPLIT_SPACES)
    spacing = gw_find_spacing (source);
  /* Splitting at runs of spaces would lose any cell that is itself a space. */
  if (spacing.has_blank_cell)
    return (GwSplitting){ 0, spacing.stride, spacing.offset };
  return (GwSplitting){ separators[choices->part.split], 1 };
}

guint
gw_propose_splittings (const GwSourceLines *source, const GwChoices *choices,
                       GwSplitting splittings[GW_MAX_SPLITTINGS])
{
  Sample sample = { .choices = choices };
  Votes best = { 0 };
  guint count = 0;

  if (choices->part.split != GW_SPLIT_AUTOMATIC)
  {
    splittings[0] = splitting_from_choice (source, choices);
    return 1;
  }
  take_sample (&sample, source);
  if (is_split_by_bars (&sample))
  {
    splittings[0] = (GwSplitting){ '|' };
    return 1;
  }
  /* The comma is last, since the others may have decimal commas between them. */
  for (const char *separator = "\t;,"; *separator != '\0'; separator++)
  {
    Votes votes = count_votes (&sample, *separator);

    if (2 * votes.n_for > votes.n_against && votes.n_for > best.n_for
        && !is_named_as_cell (&sample, *separator))
    {
      splittings[0] = (GwSplitting){ *separator };
      best = votes;
      count = 1;
    }
  }
  if (count == 0 || 2 * best.n_against > best.n_for
      || (best.n_pairs == best.n_for && best.n_for < sample.count))
    count += propose_without_separator (&sample, source, splittings + count);
  return count;
}

GwSplit
gw_splitting_get_choice (GwSplitting splitting)
{
  if (splitting.separator == 0)
    return splitting.stride > 1 ? GW_SPLIT_SPACES : GW_SPLIT_NONE;
  for (GwSplit split = 0; split < GW_N_SPLITS; split++)
    if (separators[split] == splitting.separator)
      return split;
  return GW_SPLIT_AUTOMATIC;
}
