cli_sources = files(
  'advice.c',
  'command.c',
  'convert-command.c',
  'generate-command.c',
  'input.c',
  'main.c',
  'map-input.c',
  'map-output.c',
  'output.c',
  'progress.c',
  'query.c',
  'reading-flags.c',
  'render-command.c',
  'rule-flags.c',
  'scenarios-command.c',
  'solve-command.c',
  'trace-command.c',
)

gridwave_cli = executable('gridwave-cli', cli_sources,
  dependencies: [export_dep, gio_unix_dep],
  install: true,
)
