foreach name : ['labels', 'painter', 'palette', 'path', 'searches', 'viewport']
  test('render-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'picture.c',
      dependencies: [render_dep, support_dep],
    ),
    suite: 'render',
    protocol: 'tap',
    env: test_env,
  )
endforeach
