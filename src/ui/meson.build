ui_sources = files(
  'accessible.c',
  'application.c',
  'canvas-keys.c',
  'canvas-menu.c',
  'canvas-pointer.c',
  'canvas.c',
  'cell-caption.c',
  'cell-values.c',
  'comparison-table.c',
  'cost-button.c',
  'dialogs.c',
  'export-dialog.c',
  'export-request.c',
  'exporter.c',
  'file-names.c',
  'frontier-view.c',
  'inspector-section.c',
  'inspector.c',
  'recovery-offer.c',
  'job-bar.c',
  'label-actions.c',
  'map-actions.c',
  'new-map-dialog.c',
  'note-bar.c',
  'note-dialog.c',
  'open-menu.c',
  'opener.c',
  'order-editor.c',
  'pair-layout.c',
  'practice-bar.c',
  'recent-files.c',
  'rules-bar.c',
  'rules-popover.c',
  'saver.c',
  'settings.c',
  'shortcuts.c',
  'speed-button.c',
  'stage.c',
  'status-line.c',
  'theme.c',
  'timeline.c',
  'window.c',
  'workspace.c',
)

ui_resources = gnome.compile_resources('resources', 'gridwave.gresource.xml', c_name: 'gw')
ui_dependencies = [model_dep, export_dep, gtk_dep, adwaita_dep]

# Linked whole, because nothing refers to the resources by a symbol.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, ui_resources, icon_resources,
    dependencies: ui_dependencies,
  ),
  dependencies: ui_dependencies,
)

gridwave = executable('gridwave', 'main.c', dependencies: ui_dep, install: true)
