/* Cuts the map in two again and again, digs a room in each piece, and runs corridors across each
 * cut. */
#include <glib/gi18n.h>

#include "core/generate/generator.h"

/* A cut is three cells wide: corridors run along its middle, with a wall on either side. */
#define CUT_WIDTH 3

/* A piece is cut until no side is longer than a limit, which grows by one for each ten cells of the
 * map's side. */
#define MIN_PIECE_LIMIT 8
#define MAX_PIECE_LIMIT 128
#define CELLS_PER_LIMIT_STEP 10

/* The arrays are indexed by axis, 0 for x and 1 for y, so that the same code cuts either way. */
typedef struct
{
  int first[2], last[2];
} Box;

typedef struct
{
  Box box;          /* an uncut piece shrinks to its room */
  guint first_half; /* an index into the pieces, or 0 if this one is uncut */
  int axis, cut_at;
} Piece;

static int
length_of (const Box *box, int axis)
{
  return box->last[axis] - box->first[axis] + 1;
}

static GwPoint
point_on (int axis, int along, int across)
{
  return axis == 0 ? (GwPoint){ along, across } : (GwPoint){ across, along };
}

static void
cut (GwMapBuilder *builder, GArray *pieces, guint position, int axis, int shortest)
{
  Piece *piece = &g_array_index (pieces, Piece, position);
  Piece halves[] = { { piece->box }, { piece->box } };
  int reach = CUT_WIDTH / 2 + 1;

  piece->first_half = pieces->len;
  piece->axis = axis;
  piece->cut_at =
      gw_random_between (&builder->random, piece->box.first[axis] + shortest + reach - 1,
                         piece->box.last[axis] - shortest - reach + 1);
  halves[0].box.last[axis] = piece->cut_at - reach;
  halves[1].box.first[axis] = piece->cut_at + reach;
  g_array_append_vals (pieces, halves, G_N_ELEMENTS (halves));
}

static void
dig_room (GwMapBuilder *builder, Box *box, int shortest)
{
  for (int axis = 0; axis < 2; axis++)
  {
    int space = length_of (box, axis);
    int side =
        gw_random_between (&builder->random, MIN (MAX (shortest, space * 2 / 3), space), space);

    box->first[axis] += gw_random_between (&builder->random, 0, space - side);
    box->last[axis] = box->first[axis] + side - 1;
  }
  gw_map_builder_dig (builder, (GwPoint){ box->first[0], box->first[1] },
                      (GwPoint){ box->last[0], box->last[1] });
}

/* Finds the room of the piece that holds @cell, or of the piece that is nearest to it. */
static const Box *
find_room (const Piece *pieces, guint position, GwPoint cell)
{
  const Piece *piece = &pieces[position];

  while (piece->first_half != 0)
    piece = &pieces[piece->first_half + ((piece->axis == 0 ? cell.x : cell.y) > piece->cut_at)];
  return &piece->box;
}

/* A door keeps away from the corners if the wall is long enough. */
static int
choose_door (GwMapBuilder *builder, int first, int last)
{
  int margin = last - first >= 2;

  return gw_random_between (&builder->random, first + margin, last - margin);
}

/* Joins the rooms that face each other across @piece's cut at @across. */
static void
dig_corridor (GwMapBuilder *builder, const Piece *pieces, const Piece *piece, int across)
{
  int axis = piece->axis, other = !axis;
  const Box *near = find_room (pieces, piece->first_half, point_on (axis, piece->cut_at, across));
  const Box *far =
      find_room (pieces, piece->first_half + 1, point_on (axis, piece->cut_at, across));
  int first = MAX (near->first[other], far->first[other]);
  int last = MIN (near->last[other], far->last[other]);
  int out = (first + last) / 2, in = out;

  if (first > last)
  {
    out = choose_door (builder, near->first[other], near->last[other]);
    in = choose_door (builder, far->first[other], far->last[other]);
  }
  gw_map_builder_dig (builder, point_on (axis, near->last[axis], out),
                      point_on (axis, piece->cut_at, out));
  gw_map_builder_dig (builder, point_on (axis, piece->cut_at, out),
                      point_on (axis, piece->cut_at, in));
  gw_map_builder_dig (builder, point_on (axis, piece->cut_at, in),
                      point_on (axis, far->first[axis], in));
}

/* A long cut gets several corridors, so that a search has more than one way to choose from. */
static void
dig_corridors (GwMapBuilder *builder, const Piece *pieces, const Piece *piece, int longest)
{
  int first = piece->box.first[!piece->axis], length = length_of (&piece->box, !piece->axis);
  int count = 1 + length / (2 * longest);

  for (int i = 0; i < count; i++)
    dig_corridor (builder, pieces, piece,
                  first + choose_door (builder, length * i / count, length * (i + 1) / count - 1));
}

static void
place_markers (GwMapBuilder *builder, const Piece *pieces)
{
  const Box *first = find_room (pieces, 0, (GwPoint){ 0, 0 });
  const Box *last = find_room (pieces, 0, (GwPoint){ builder->width, builder->height });

  builder->start = (GwPoint){ first->first[0] + (length_of (first, 0) - 1) / 3,
                              first->first[1] + (length_of (first, 1) - 1) / 3 };
  builder->end = (GwPoint){ last->last[0] - (length_of (last, 0) - 1) / 3,
                            last->last[1] - (length_of (last, 1) - 1) / 3 };
}

static gboolean
draw_rooms (GwMapBuilder *builder)
{
  int growth =
      MAX (MIN (builder->width, builder->height) - GW_DEFAULT_SIDE, 0) / CELLS_PER_LIMIT_STEP;
  int longest = MIN (MIN_PIECE_LIMIT + growth, MAX_PIECE_LIMIT);
  int shortest = (longest + 1) / 3;
  GwPoint border = gw_map_builder_get_border (builder);
  Piece whole = { { { border.x, border.y },
                    { builder->width - 1 - border.x, builder->height - 1 - border.y } } };
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));

  g_array_append_val (pieces, whole);
  for (guint i = 0; i < pieces->len; i++)
  {
    Box *box = &g_array_index (pieces, Piece, i).box;
    int axis = length_of (box, 1) > length_of (box, 0);

    if (length_of (box, axis) > longest)
      cut (builder, pieces, i, axis, shortest);
    else
      dig_room (builder, box, shortest);
  }

  const Piece *all = &g_array_index (pieces, Piece, 0);

  for (guint i = 0; i < pieces->len; i++)
    if (all[i].first_half != 0)
      dig_corridors (builder, all, &all[i], longest);
  place_markers (builder, all);
  return TRUE;
}

const GwGenerator gw_rooms_generator = {
  .id = "rooms",
  .name = N_ ("Rooms"),
  .summary = N_ ("Rooms joined by corridors, as in a game."),
  .draw = draw_rooms,
};
