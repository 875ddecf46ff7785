project('gridwave', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'],
)

# The only definition of the application ID; every installed file takes its name from it.
app_id = 'io.github.gridwave.Gridwave'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

math_dep = cc.find_library('m')
glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0')
gio_unix_dep = dependency('gio-unix-2.0')
cairo_dep = dependency('cairo')
pango_dep = dependency('pangocairo')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
gif_dep = cc.find_library('gif', has_headers: 'gif_lib.h')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('GW_APP_ID', app_id)
config.set_quoted('GW_VERSION', meson.project_version())
config.set_quoted('GW_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GW_SCHEMA_DIR', schema_dir)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DG_LOG_DOMAIN="Gridwave"',
  cc.get_supported_arguments(
    # Lets a function be inlined in its own file, though the libraries are position-independent.
    '-fno-semantic-interposition',
    '-Wdouble-promotion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

# These let the programs run where they were built, under "meson devenv" and in the tests.
uninstalled_env = {
  'GRIDWAVE_LOCALE_DIR': meson.project_build_root() / 'po',
  'GRIDWAVE_SCHEMA_DIR': meson.project_build_root() / 'data',
}
meson.add_devenv(uninstalled_env)

subdir('data')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
