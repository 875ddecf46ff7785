foreach name, arguments : { 'count': [], 'layers': [gridwave_cli], 'manifest': [app_id] }
  test(name, system_python,
    args: ['-B', files('test_@0@.py'.format(name)), arguments],
    suite: 'project',
    protocol: 'tap',
    env: test_env,
  )
endforeach
