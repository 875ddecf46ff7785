/* Runs every proposer, to gather the few plausible ways to read a text. */
#pragma once

#include "formats/text/propose/proposal.h"

typedef struct
{
  GPtrArray *proposals; /* the likeliest first; each has either a grid or an error */
  GPtrArray *sources;   /* the GwSourceLines whose text they point into */
} GwProposals;

/* Gives at least one proposal, or fails. The caller must clear @found either way. */
gboolean gw_propose_readings (GwProposals *found, GwText content, const GwChoices *choices,
                              GError **error);
void gw_proposals_clear (GwProposals *found);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwProposals, gw_proposals_clear)
