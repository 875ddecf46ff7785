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

cli_man_page = custom_target('cli-man-page',
  input: cli_man_template,
  output: 'gridwave-cli.1',
  command: [executable('make-man-page', 'make-man-page.c', dependencies: core_dep), '@INPUT@'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
  install_tag: 'man',
)
