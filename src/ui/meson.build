ui_sources = []
subdir('app')
subdir('bars')
subdir('canvas')
subdir('compat')
subdir('dialogs')
subdir('export')
subdir('files')
subdir('import')
subdir('inspector')
subdir('rules')
subdir('widgets')
subdir('workspace')

ui_resources = gnome.compile_resources('resources', 'gridwave.gresource.xml', c_name: 'gw')
ui_pch = meson.project_source_root() / 'build-aux' / 'ui-pch.h'
ui_dependencies = [model_dep, export_dep, gtk_dep, adwaita_dep]

# Linked whole, because nothing refers to the resources by a symbol.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, ui_resources, icon_resources,
    c_pch: ui_pch,
    dependencies: ui_dependencies,
  ),
  dependencies: ui_dependencies,
)

gridwave = executable('gridwave', 'app/main.c', dependencies: ui_dep, install: true)
