#include "export/picture-format.h"

#define ADDRESS_OF(format) &(format),
static const GwPictureFormat *const formats[] = { GW_PICTURE_FORMATS (ADDRESS_OF) };

const GwPictureFormat *
gw_picture_format_get (guint position)
{
  return position < G_N_ELEMENTS (formats) ? formats[position] : NULL;
}

const GwPictureFormat *
gw_picture_format_find (const char *file_name)
{
  const char *extension = strrchr (file_name, '.');

  for (gsize i = 0; extension != NULL && i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (extension, formats[i]->extension) == 0)
      return formats[i];
  return NULL;
}
