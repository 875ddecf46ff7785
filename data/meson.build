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

gnome.post_install(glib_compile_schemas: true)
