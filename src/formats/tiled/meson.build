formats_sources += files(
  'json-outline.c',
  'layer-choice.c',
  'tile-decoder.c',
  'tiled-json-format.c',
  'tiled-map.c',
  'tiled-sheet.c',
  'tilesets.c',
  'tmx-format.c',
)
