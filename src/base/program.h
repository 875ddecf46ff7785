/* The start-up that both programs share. */
#pragma once

/* Sets the locale and finds the translations. Call it first in main(). */
void gw_program_set_up (void);
