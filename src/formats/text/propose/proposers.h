/* Gathers the few readings of a text that are plausible. */
#pragma once

#include "formats/text/propose/proposal.h"

typedef struct
{
  GPtrArray *proposals; /* the likeliest first. Each has its rows and columns, or an error */
  GPtrArray *sources;   /* the GwSourceLines whose text they point into */
} GwProposals;

/* Gives at least one, or fails. Clear @found either way. */
gboolean gw_propose_readings (GwProposals *found, GwText content, const GwChoices *choices,
                              GError **error);
void gw_proposals_clear (GwProposals *found);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwProposals, gw_proposals_clear)
