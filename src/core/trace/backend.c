#include "core/trace/backend.h"

void
gw_trace_init (GwTrace *trace, const GwTraceBackend *backend, GwGrid *grid, const GwRules *rules)
{
  *trace = (GwTrace){ backend, gw_grid_ref (grid), *rules, rules->bidirectional ? 2 : 1 };
}

void
gw_trace_begin (GwTrace *trace, GwPoint start, GwPoint end)
{
  static int n_queries;

  trace->serial = (guint) g_atomic_int_add (&n_queries, 1) + 1;
  trace->targets[GW_FORWARD] = end;
  trace->targets[GW_BACKWARD] = start;
}
