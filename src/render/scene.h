/* Everything that one picture of a map shows. It borrows what it points to. */
#pragma once

#include "core/grid/box.h"
#include "core/lanes/lane.h"
#include "core/trace/precedence.h"

/* Cells of fewer logical pixels than this have only a colour. */
#define GW_MARK_CELL_SIZE 12
/* Cells of fewer than this have no numbers or arrows. */
#define GW_LABEL_CELL_SIZE 16

typedef enum
{
  GW_NUMBERS_NONE,
  GW_NUMBERS_DISTANCE,
  GW_NUMBERS_ORDER, /* the step that expanded the cell */
  GW_NUMBERS_SCORES, /* f over “g+h” where f orders the search, h where h does, and otherwise g */
} GwNumbers;

typedef struct
{
  const GwGrid *grid;
  const GwGrid *passable; /* the same with a halo as walls, or NULL */
  const GwMarkers *starts, *ends;
  GwCoordinates coordinates; /* of the rulers */

  const GwTrace *trace; /* or NULL. It may be of an older grid, of the same size */
  guint step;
  gboolean stale;     /* the search is out of date, and is drawn dimmed with its path */
  gboolean mark_step; /* outline the cell that @step expanded, and fill those that it added */

  GwPath *path;              /* NULL for none */
  double path_moves;         /* how many moves of the path are drawn */
  GwPath *route;             /* a second, paler line beneath the path, or NULL */
  gboolean path_falls_short; /* it leads only to the cell nearest an end */

  /* Numbers and arrows are drawn only if the cells are large enough. */
  GwNumbers numbers;
  gboolean arrows; /* from each cell towards its parent */

  /* A check or a practice marks cells with a cross, a tick or an “i”. Each may be GW_NOWHERE. */
  GwPoint wrong_cell, right_cell, named_cell;

  GwPoint pointer;        /* the cell under the pointer, or GW_NOWHERE */
  GwPoint cursor;         /* the keyboard's cell, or GW_NOWHERE */
  GwBox brush, selection; /* each may be empty. The brush is what a press would paint */
} GwScene;

/* Whether the search spreads by distance, so that contours between its rings mean something, and
 * has no numbers or arrows that they would run into. */
static inline gboolean
gw_scene_has_rings (const GwScene *scene)
{
  const GwRules *rules = gw_trace_get_rules (scene->trace);
  GwReason reason = gw_rules_get_main_reason (rules);

  return (reason == GW_REASON_OLDER || reason == GW_REASON_LOWER_G)
         && scene->numbers == GW_NUMBERS_NONE && !scene->arrows;
}

static inline gboolean
gw_scene_is_in_halo (const GwScene *scene, GwIndex cell)
{
  return scene->passable != NULL && scene->passable->cells[cell] == GW_WALL
         && scene->grid->cells[cell] != GW_WALL;
}

/* Returns a scene with no search in it. */
static inline GwScene
gw_scene_of_map (const GwMap *map)
{
  return (GwScene){ .grid = map->grid,
                    .starts = &map->starts,
                    .ends = &map->ends,
                    .coordinates = map->rules.coordinates,
                    .wrong_cell = GW_NOWHERE,
                    .right_cell = GW_NOWHERE,
                    .named_cell = GW_NOWHERE,
                    .pointer = GW_NOWHERE,
                    .cursor = GW_NOWHERE };
}

/* Adds the halo, any search and the whole of any path. The caller unrefs the path. */
static inline void
gw_scene_show_lane (GwScene *scene, const GwLaneView *view)
{
  GwPath *route = view->result != NULL ? gw_result_get_route (view->result) : NULL;

  scene->passable = view->passable;
  if (view->trace == NULL)
    return;
  scene->trace = view->trace;
  scene->coordinates = gw_trace_get_rules (view->trace)->coordinates;
  scene->step = view->step;
  scene->stale = view->stale;
  scene->mark_step = view->result == NULL && !view->stale;
  if (route != NULL)
  {
    scene->path = gw_path_ref (route);
    scene->path_moves = route->n_cells - 1;
    scene->path_falls_short = view->result->path == NULL;
  }
}

/* Releases the path and the route, for whoever gave the scene its own. */
static inline void
gw_scene_clear (GwScene *scene)
{
  g_clear_pointer (&scene->path, gw_path_unref);
  g_clear_pointer (&scene->route, gw_path_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwScene, gw_scene_clear)
