file_topics = ['exporting', 'importing', 'making', 'plain-text', 'saving']
file_topic_sources = []
foreach topic : file_topics
  file_topic_sources += topic + '.c'
endforeach

test_files = executable('test-files', 'helpers.c', 'main.c', file_topic_sources,
  c_args: '-DGRIDWAVE_CLI="@0@"'.format(gridwave_cli.full_path()),
  c_pch: ui_pch,
  dependencies: harness_dep,
)
foreach topic : file_topics
  test('window-' + topic, on_own_display,
    args: [test_files, '-p', '/' + topic],
    depends: gridwave_cli,
    kwargs: window_test,
  )
endforeach
