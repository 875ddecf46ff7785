formats_sources += files(
  'tiled-json-format.c',
  'tmx-format.c',
)
