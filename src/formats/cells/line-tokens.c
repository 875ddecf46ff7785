#include "formats/cells/line-tokens.h"

#include "core/check/cell-list.h"

GwLineTokens
gw_line_tokens_new (void)
{
  return (GwLineTokens){ g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (int)) };
}

void
gw_line_tokens_clear (GwLineTokens *tokens)
{
  g_string_free (tokens->kinds, TRUE);
  g_array_unref (tokens->values);
}

void
gw_line_tokens_reset (GwLineTokens *tokens)
{
  g_string_truncate (tokens->kinds, 0);
  g_array_set_size (tokens->values, 0);
  tokens->wording = tokens->constructor = tokens->topics = 0;
}

static void
add_token (GwLineTokens *tokens, char kind, int value)
{
  g_string_append_c (tokens->kinds, kind);
  g_array_append_val (tokens->values, value);
}

static const char *
read_digits (const char *at, const char *end, int *value)
{
  for (*value = 0; at < end && g_ascii_isdigit (*at); at++)
    *value = (int) MIN ((gint64) *value * 10 + (*at - '0'), GW_MAX_LIST_NUMBER);
  return at;
}

static const char *
add_number (GwLineTokens *tokens, const char *at, const char *end)
{
  gboolean is_negative = *at == '-';
  int value, decimals = 0;

  at = read_digits (at + is_negative, end, &value);
  if (at + 1 < end && *at == '.' && g_ascii_isdigit (at[1]))
    at = read_digits (at + 1, end, &decimals);
  add_token (tokens, decimals == 0 ? 'n' : 'r', is_negative ? -value : value);
  return at;
}

/* Returns 0 unless @word is a column's letters and then a row's number. */
static int
parse_a1 (GwText word)
{
  const char *at = word.data, *end = at + word.length;
  int column = 0, row;

  for (; at < end && g_ascii_isalpha (*at) && column <= GW_MAX_SIDE; at++)
    column = column * 26 + g_ascii_toupper (*at) - 'A' + 1;
  if (at == end || column > GW_MAX_SIDE || read_digits (at, end, &row) != end
      || row >= GW_A1_COLUMN)
    return 0;
  return column * GW_A1_COLUMN + row;
}

static char
classify_word (GwText word)
{
  static const char *const firsts[] = { "x", "row", "r" }, *const seconds[] = { "y", "col",
                                                                                "column", "c" };

  for (gsize i = 0; i < G_N_ELEMENTS (firsts); i++)
    if (gw_text_is (word, firsts[i]))
      return 'x';
  for (gsize i = 0; i < G_N_ELEMENTS (seconds); i++)
    if (gw_text_is (word, seconds[i]))
      return 'y';
  return 'w';
}

/* Looks at the start of @rest. A word in the table stands for any that it begins. */
static guint
find_topics (const char *rest, const char *end)
{
  static const struct
  {
    const char *stem;
    guint topics;
  } words[] = {
    { "path", GW_ABOUT_PATH },        { "route", GW_ABOUT_PATH },
    { "solution", GW_ABOUT_PATH },    { "路径", GW_ABOUT_PATH },
    { "visited", GW_ABOUT_VISITED },  { "expanded", GW_ABOUT_VISITED },
    { "explored", GW_ABOUT_VISITED }, { "order", GW_ABOUT_VISITED },
    { "顺序", GW_ABOUT_VISITED },     { "pop", GW_ABOUT_TAKING },
    { "dequeu", GW_ABOUT_TAKING },    { "expand", GW_ABOUT_TAKING },
    { "current", GW_ABOUT_TAKING },   { "visit", GW_ABOUT_TAKING },
    { "explor", GW_ABOUT_TAKING },    { "访问", GW_ABOUT_TAKING },
    { "push", GW_ABOUT_ADDING },      { "enqueu", GW_ABOUT_ADDING },
    { "add", GW_ABOUT_ADDING },       { "append", GW_ABOUT_ADDING },
    { "insert", GW_ABOUT_ADDING },    { "discover", GW_ABOUT_ADDING },
    { "neighbo", GW_ABOUT_ADDING },   { "入队", GW_ABOUT_ADDING },
    { "入栈", GW_ABOUT_ADDING },      { "加入", GW_ABOUT_ADDING },
  };
  guint topics = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (*words[i].stem == g_ascii_tolower (*rest) && strlen (words[i].stem) <= (gsize) (end - rest)
        && g_ascii_strncasecmp (rest, words[i].stem, strlen (words[i].stem)) == 0)
      topics |= words[i].topics;
  return topics;
}

static const char *
add_word (GwLineTokens *tokens, const char *start, const char *end)
{
  const char *at = start;
  guint hash = 1;
  int cell;

  for (; at < end
         && (g_ascii_isalnum (*at) || *at == '_'
             || (*at == '.' && at + 1 < end && g_ascii_isalpha (at[1])));
       at++)
    if (!g_ascii_isdigit (*at))
      hash = hash * 31 + (guint) g_ascii_tolower (*at);

  cell = parse_a1 (gw_text_between (start, at));
  if (cell != 0)
  {
    add_token (tokens, 'a', cell);
    return at;
  }

  tokens->wording = tokens->wording * 31 + hash;
  tokens->topics |= find_topics (start, at);
  /* One name may wrap every cell of a list. Two different ones say that the cells differ in kind.
   */
  if (at < end && strchr ("([{", *at) != NULL
      && (tokens->constructor == 0 || tokens->constructor == hash))
    tokens->constructor = hash;
  else
    add_token (tokens, classify_word (gw_text_between (start, at)), 0);
  return at;
}

/* Returns 0 for a character that leaves no token. The full-width ones are typed in Chinese. */
static char
classify_symbol (gunichar symbol)
{
  static const struct
  {
    char kind;
    const char *symbols;
  } classes[] = {
    { ',', ",，" }, { '(', "([{（" }, { ')', ")]}）" },   { 0, "\"'`" },
    { ';', ";；" }, { ':', ":=：" },  { '-', "-<>|./→" },
  };

  if (g_unichar_isspace (symbol))
    return 0;
  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++)
    if (g_utf8_strchr (classes[i].symbols, -1, symbol) != NULL)
      return classes[i].kind;
  return 'w';
}

static const char *
add_symbol (GwLineTokens *tokens, const char *at, const char *end)
{
  gunichar symbol = g_utf8_get_char (at);
  char kind = classify_symbol (symbol);

  if (kind == 'w')
  {
    tokens->wording = tokens->wording * 31 + symbol;
    tokens->topics |= find_topics (at, end);
  }
  at = g_utf8_next_char (at);
  if (kind != 0)
    add_token (tokens, kind, at < end && *at == ' ');
  return at;
}

static const char *
skip_colour_code (const char *at, const char *end)
{
  while (at < end && !g_ascii_isalpha (*at))
    at++;
  return MIN (at + 1, end);
}

gboolean
gw_line_tokens_add (GwLineTokens *tokens, GwText line)
{
  const char *at = line.data, *end = at + line.length;

  while (at < end && tokens->kinds->len < GW_MAX_LINE_TOKENS)
  {
    gboolean is_sign = *at == '-' && at + 1 < end && g_ascii_isdigit (at[1])
                       && (at == line.data || !g_ascii_isalnum (at[-1]));

    if (*at == ' ')
      at++;
    else if (*at == '\033')
      at = skip_colour_code (at, end);
    else if (g_ascii_isdigit (*at) || is_sign)
      at = add_number (tokens, at, end);
    else if (g_ascii_isalpha (*at))
      at = add_word (tokens, at, end);
    else
      at = add_symbol (tokens, at, end);
  }
  return at == end;
}
