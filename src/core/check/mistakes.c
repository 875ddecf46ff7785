#include "core/check/mistakes.h"

#include <glib/gi18n.h>

static gboolean
has_diagonals (const GwSearchModel *model)
{
  return model->rules.diagonals != GW_DIAGONALS_NEVER;
}

static gboolean
never_update (GwSearchModel *model, const GwGrid *grid, guint form)
{
  model->never_updates = TRUE;
  return form == 0;
}

static gboolean
ignore_terrain (GwSearchModel *model, const GwGrid *grid, guint form)
{
  model->ignores_terrain = TRUE;
  return form == 0 && grid->n_terrain > 0;
}

static gboolean
make_diagonals_cheap (GwSearchModel *model, const GwGrid *grid, guint form)
{
  model->has_cheap_diagonals = TRUE;
  return form == 0 && has_diagonals (model);
}

static gboolean
use_manhattan (GwSearchModel *model, const GwGrid *grid, guint form)
{
  gw_search_model_require (model, GW_RULE_HEURISTIC, "manhattan");
  return form == 0 && has_diagonals (model);
}

static gboolean
square_h (GwSearchModel *model, const GwGrid *grid, guint form)
{
  gw_search_model_require (model, GW_RULE_HEURISTIC, "euclidean");
  model->squares_h = TRUE;
  return form == 0;
}

static gboolean
cut_corners (GwSearchModel *model, const GwGrid *grid, guint form)
{
  if (form > 1 || model->rules.diagonals != GW_DIAGONALS_BOTH_OPEN)
    return FALSE;
  gw_search_model_require (model, GW_RULE_DIAGONALS, form == 0 ? "always" : "one-open");
  return TRUE;
}

static gboolean
skip_edge (GwSearchModel *model, const GwGrid *grid, guint form)
{
  model->skips_edge = TRUE;
  return form == 0;
}

static gboolean
miss_direction (GwSearchModel *model, const GwGrid *grid, guint form)
{
  model->missing_directions = 1U << form;
  return has_diagonals (model) || !gw_direction_is_diagonal (form);
}

const GwMistake gw_mistakes[GW_N_MISTAKES] = {
  {
      .name = "stack-for-queue",
      .algorithms = { "bfs" },
      .rule = GW_RULE_ALGORITHM,
      .value = "dfs",
      .symptom = N_ ("It uses a stack where it needs a queue."),
      .advice = N_ ("Find the line that takes the next cell. It must take from the front, as "
                    "popleft() does, and not from the back, as pop() does."),
  },
  {
      .name = "queue-for-stack",
      .algorithms = { "dfs" },
      .rule = GW_RULE_ALGORITHM,
      .value = "bfs",
      .symptom = N_ ("It uses a queue where it needs a stack."),
      .advice = N_ ("Find the line that takes the next cell. It must take the one that was added "
                    "last, as pop() does, and not the one at the front."),
  },
  {
      .name = "no-update",
      .algorithms = { "dijkstra", "astar" },
      .make = never_update,
      .symptom = N_ ("It never updates a waiting cell."),
      .advice = N_ ("Look for a test such as “if the neighbour is not in seen”. A neighbour that "
                    "is already waiting must still get the new g and parent, and a new place in "
                    "the queue, when the new g is less."),
  },
  {
      .name = "ignores-terrain",
      .algorithms = { "dijkstra", "astar" },
      .shows_in_paths = TRUE,
      .make = ignore_terrain,
      .symptom = N_ ("It ignores terrain."),
      .advice = N_ ("Find the line that works out a neighbour’s g. It must add the cost of the "
                    "cell being entered, and not always 1."),
  },
  {
      .name = "diagonal-costs-one",
      .algorithms = { "dijkstra", "astar" },
      .shows_in_paths = TRUE,
      .make = make_diagonals_cheap,
      .symptom = N_ ("It charges the same for a diagonal as for a straight move."),
      .advice = N_ ("Find the line that works out a neighbour’s g. A move that changes both the "
                    "row and the column is longer, and must cost more."),
  },
  {
      .name = "stops-early",
      .algorithms = { "dijkstra", "astar" },
      .rule = GW_RULE_END_TEST,
      .value = "offer",
      .symptom = N_ ("It stops as soon as it sees the end."),
      .advice =
          N_ ("Move the test for the end out of the loop over the neighbours, to just after a cell "
              "is taken from the queue. Until then, a cheaper route may still turn up."),
  },
  {
      .name = "ignores-g",
      .algorithms = { "astar" },
      .rule = GW_RULE_ALGORITHM,
      .value = "greedy",
      .symptom = N_ ("It orders cells by h alone, as greedy search does."),
      .advice = N_ ("Find the line that puts a cell in the queue. Its priority must be g + h, "
                    "where g is the whole cost from the start."),
  },
  {
      .name = "ignores-h",
      .algorithms = { "astar" },
      .rule = GW_RULE_ALGORITHM,
      .value = "dijkstra",
      .symptom = N_ ("It orders cells by g alone, as Dijkstra’s search does."),
      .advice = N_ ("Find the line that puts a cell in the queue. Its priority must be g + h, "
                    "where h is measured from that cell to the end."),
  },
  {
      .name = "manhattan-with-diagonals",
      .algorithms = { "astar" },
      .make = use_manhattan,
      .symptom =
          N_ ("It uses the Manhattan distance, which is too large where moves can be diagonal."),
      .advice = N_ ("In the function for h, replace dx + dy with the octile distance, max(dx, dy) "
                    "+ (√2 − 1) × min(dx, dy)."),
  },
  {
      .name = "squared-distance",
      .algorithms = { "astar" },
      .make = square_h,
      .symptom = N_ ("Its h is the square of the distance, which is far too large."),
      .advice = N_ ("In the function for h, take the square root of dx² + dy²."),
  },
  {
      .name = "cuts-corners",
      .shows_in_paths = TRUE,
      .make = cut_corners,
      .symptom = N_ ("It cuts the corners of walls."),
      .advice = N_ ("Where it lists a cell’s neighbours, allow a diagonal move only if both of the "
                    "cells beside that move are open."),
  },
  {
      .name = "skips-edge",
      .make = skip_edge,
      .symptom = N_ ("It never enters the first row or the first column."),
      .advice = N_ ("Find the test that keeps a neighbour on the map. It probably has > 0 where it "
                    "needs >= 0."),
  },
  {
      .name = "missing-direction",
      .make = miss_direction,
      .advice = N_ ("Look in its list of directions for one that is missing, or is written twice."),
  },
};

gboolean
gw_mistake_make (const GwMistake *mistake, guint form, GwSearchModel *model, const GwGrid *grid)
{
  if (mistake->algorithms[0] != NULL
      && !g_strv_contains (mistake->algorithms, model->rules.algorithm->id))
    return FALSE;
  if (mistake->make != NULL)
    return mistake->make (model, grid, form);
  gw_search_model_require (model, mistake->rule, mistake->value);
  return form == 0;
}
