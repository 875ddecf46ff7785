/* The "preview" property of the import dialog's parts. The dialog's template binds it, once, to a
 * preview that outlives the part. */
#pragma once

#include "model/import/preview.h"

/* It is the class's only property, so @set_preview need not look at the property's id. */
static inline void
gw_install_preview_property (gpointer klass, GObjectSetPropertyFunc set_preview)
{
  G_OBJECT_CLASS (klass)->set_property = set_preview;
  g_object_class_install_property (
      klass, 1, g_param_spec_object ("preview", NULL, NULL, GW_TYPE_PREVIEW, G_PARAM_WRITABLE));
}
