app_names = { 'APP_ID': app_id, 'APP_PATH': '/@0@/'.format(app_id.replace('.', '/')) }

schema = configure_file(
  input: 'gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_names,
  install_dir: schema_dir,
)

# For the program to find when it runs from the build folder.
custom_target('compiled-schema',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

subdir('icons')

# What needs a URL is commented out of the metainfo until a publisher gives one.
desktop_values = app_names + { 'DEVELOPER_ID': app_id.replace('.' + app_id.split('.')[-1], '') }
foreach option : ['homepage', 'screenshots_url']
  url = get_option(option)
  desktop_values += {
    option.to_upper(): url.replace('&', '&amp;'),
    'IF_' + option.to_upper(): url == '' ? '<!--' : '',
    'END_' + option.to_upper(): url == '' ? '-->' : '',
  }
endforeach

desktop_files = []
# Each is a template, the end of its installed name, its syntax and its folder.
foreach file : [
  ['app.desktop.in', '.desktop', 'desktop', 'applications'],
  ['app.metainfo.xml.in', '.metainfo.xml', 'xml', 'metainfo'],
  ['mime.xml.in', '.xml', 'xml', 'mime/packages'],
]
  desktop_files += i18n.merge_file(
    input: configure_file(input: file[0], output: file[0], configuration: desktop_values),
    output: app_id + file[1],
    type: file[2],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / file[3],
  )
endforeach

install_man(configure_file(
  input: 'gridwave.1.in',
  output: 'gridwave.1',
  configuration: app_names + { 'VERSION': meson.project_version() },
))

# src/cli fills this in, since it needs the table of rules.
cli_man_template = files('gridwave-cli.1.in')

foreach program : ['gridwave', 'gridwave-cli']
  install_data('completion.bash',
    rename: program,
    install_dir: get_option('datadir') / 'bash-completion' / 'completions',
  )
endforeach

# A system that lacks one of these tools has no such cache to refresh.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
