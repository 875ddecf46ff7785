formats_sources += files(
  'pgm-format.c',
  'pixbuf-format.c',
  'robot-map-format.c',
)
