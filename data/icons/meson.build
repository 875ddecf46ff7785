icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('app.svg', rename: app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icon_dir / 'symbolic' / 'apps',
)

# Built into the program too, so that it has its icon without being installed.
icon_resources = gnome.compile_resources('icon-resources',
  configure_file(input: 'icons.gresource.xml.in', output: '@BASENAME@', configuration: app_names),
  c_name: 'gw_icon',
)
