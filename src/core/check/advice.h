/* What a student should look for in the code, or change in the rules. */
#pragma once

#include "core/check/check.h"

/* Translated, with a line for each cause. NULL if the list is right. */
char *gw_check_advise (const GwCheck *check);
