test_env = environment(uninstalled_env + {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  # Other people's maps are not in the repository. Tests that need them skip when this is missing.
  'GRIDWAVE_REAL_MAPS': meson.project_source_root() / '..' / 'shared' / 'maps',
})

subdir('support')
subdir('core')
subdir('formats')
subdir('fuzz')
subdir('render')
subdir('model')
subdir('cli')
subdir('window')
subdir('desktop')
subdir('data')
subdir('project')
subdir('bench')
