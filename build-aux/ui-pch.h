/* Precompiled for the window and its tests, where reading GTK's headers is half of the time that a
 * file takes to compile. Each file still includes what it uses. */
#include <adwaita.h>
