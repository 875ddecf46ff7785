data_env = test_env
data_env.prepend('PYTHONPATH',
  meson.project_source_root() / 'tests' / 'project',
  meson.project_source_root() / 'tests' / 'desktop',
)

foreach name, arguments : {
  'desktop': [meson.project_build_root(), app_id],
  'translations': [gridwave_cli],
  'window_locales': ['--program', gridwave],
}
  test(name, system_python,
    args: ['-B', files('test_@0@.py'.format(name)), arguments],
    suite: name.startswith('window') ? 'desktop' : 'data',
    protocol: 'tap',
    env: data_env,
    depends: [gridwave, gridwave_cli, catalogues, desktop_files],
    timeout: 300,
  )
endforeach
