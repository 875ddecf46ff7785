#include "formats/sheet/question.h"

void
gw_question_init (GwQuestion *question)
{
  *question = (GwQuestion){ .candidates = g_array_new (FALSE, TRUE, sizeof (GwChoices)) };
  g_array_set_clear_func (question->candidates, (GDestroyNotify) gw_choices_clear);
}

void
gw_question_clear (GwQuestion *question)
{
  g_free (question->text);
  g_array_unref (question->candidates);
  g_free (question->missing_file);
}

GwChoices *
gw_question_add_candidate (GwQuestion *question, const GwChoices *choices)
{
  GwChoices copy;

  gw_choices_copy (&copy, choices);
  g_array_append_val (question->candidates, copy);
  return &g_array_index (question->candidates, GwChoices, question->candidates->len - 1);
}
