#include "core/trace/backend.h"

void
gw_trace_init (GwTrace *trace, const GwTraceBackend *backend, GwGrid *grid, const GwRules *rules)
{
  *trace = (GwTrace){ backend, gw_grid_ref (grid), *rules, rules->bidirectional ? 2 : 1 };
}

void
gw_trace_begin (GwTrace *trace, const GwMarkers *starts, const GwMarkers *ends)
{
  static int n_queries;

  trace->serial = (guint) g_atomic_int_add (&n_queries, 1) + 1;
  trace->origins[GW_FORWARD] = trace->rules.flood == GW_FLOOD_FROM_END ? *ends : *starts;
  trace->origins[GW_BACKWARD] = *ends;
  if (gw_rules_flood (&trace->rules))
    trace->origins[GW_BACKWARD].count = 0;
}
