test_env = environment(uninstalled_env + {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
})

# Debian's Pillow and pyatspi are for the system's Python, which need not be the first on the path.
system_python = find_program('/usr/bin/python3', 'python3')
python_env = test_env
python_env.prepend('PYTHONPATH', meson.current_source_dir() / 'project')

# Meson starts tests in this order, so the long ones come as early as their libraries allow.
subdir('support')
subdir('desktop')
subdir('cli')
subdir('core')
subdir('model')
subdir('window')
subdir('data')
subdir('formats')
subdir('fuzz')
subdir('render')
subdir('project')
subdir('bench')
