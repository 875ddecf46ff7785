/* What a reader must ask before a file can be read. */
#pragma once

#include "formats/sheet/choices.h"

typedef enum
{
  GW_ASKS_NOTHING,
  GW_ASKS_PART,  /* which part of a text is the grid, and how its rows split */
  GW_ASKS_LAYER, /* which layer of a Tiled map has the walls */
  GW_ASKS_FILE,  /* where another file is */
} GwQuestionKind;

typedef struct
{
  GwQuestionKind kind;
  char *text;         /* translated; it mentions no flags, since the window shows it too */
  GArray *candidates; /* of GwChoices: answers that would work, the likeliest first */
  char *missing_file; /* its name as it is written in the file that was opened */
} GwQuestion;

void gw_question_init (GwQuestion *question);
void gw_question_clear (GwQuestion *question);

/* Adds a copy of @choices, for the caller to change. */
GwChoices *gw_question_add_candidate (GwQuestion *question, const GwChoices *choices);
