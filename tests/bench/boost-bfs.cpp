// Usage: boost-bfs MAP < QUERIES, where a query is "x y x y".
// Prints the CPU microseconds a query of Boost.Graph's four-way BFS, then each path's length.
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

using Vertex = unsigned;
using Pairs = std::vector<std::pair<Vertex, Vertex> >;
using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Vertex, Vertex>;

// Claims to be empty once the end is at its front, which stops the search without an exception.
struct Queue
{
  std::vector<Vertex> items;
  size_t head = 0, tail = 0;
  Vertex end = 0;

  void
  push (Vertex vertex)
  {
    items[tail++] = vertex;
  }
  void
  pop ()
  {
    head++;
  }
  Vertex &
  top ()
  {
    return items[head];
  }
  bool
  empty () const
  {
    return head == tail || items[head] == end;
  }
};

int
main (int argc, char **argv)
{
  std::ifstream file (argc == 2 ? argv[1] : "");
  std::string word;
  int width, height;
  if (!(file >> word >> word >> word >> height >> word >> width >> word))
    return 1;

  // Walls get no vertex, so that resetting the colours costs no more than it must.
  const Vertex wall = -1;
  const int stride = width + 2;
  std::vector<Vertex> vertices (stride * (height + 2), wall);
  auto at = [&] (int x, int y) -> Vertex & { return vertices[(y + 1) * stride + x + 1]; };
  Vertex count = 0;
  for (int y = 0; y < height && file >> word; y++)
    for (int x = 0; x < width; x++)
      if (word.at (x) == '.' || word[x] == 'G' || word[x] == 'S')
        at (x, y) = count++;

  Pairs edges, queries;
  for (size_t cell = 0; cell < vertices.size (); cell++)
    for (int move : { -stride, 1, stride, -1 })
      if (vertices[cell] != wall && vertices[cell + move] != wall)
        edges.emplace_back (vertices[cell], vertices[cell + move]);
  Graph graph (boost::edges_are_sorted, edges.begin (), edges.end (), count);
  for (int x, y, end_x, end_y; std::cin >> x >> y >> end_x >> end_y;)
    queries.emplace_back (at (x, y), at (end_x, end_y));

  std::vector<Vertex> parents (count);
  std::vector<boost::default_color_type> colours (count);
  std::vector<int> lengths;
  Queue queue{ std::vector<Vertex> (count) };
  auto visitor = boost::make_bfs_visitor (
      boost::record_predecessors (parents.data (), boost::on_tree_edge ()));
  std::clock_t began = std::clock ();
  for (auto [start, end] : queries)
  {
    queue.head = queue.tail = 0;
    queue.end = end;
    boost::breadth_first_search (graph, start, queue, visitor, colours.data ());
    int length = colours[end] == boost::white_color ? -1 : 0;
    for (Vertex vertex = end; length >= 0 && vertex != start; vertex = parents[vertex])
      length++;
    lengths.push_back (length);
  }
  std::cout << 1e6 * (std::clock () - began) / CLOCKS_PER_SEC / queries.size () << '\n';
  for (int length : lengths)
    std::cout << length << '\n';
}
