executable('time-search', 'time-search.c', 'bare-bfs.c', 'workload.c', dependencies: formats_dep)
