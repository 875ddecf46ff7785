stand_in_flags = []
foreach function : [
  'gdk_event_get_event_type',
  'gtk_application_inhibit',
  'gtk_application_uninhibit',
  'gtk_event_controller_get_current_event',
  'gtk_gesture_drag_get_start_point',
  'gtk_gesture_single_get_current_button',
  'gtk_print_operation_run',
  'gw_choose_file_to_open',
  'gw_choose_file_to_save',
  'gw_painter_paint',
  'gw_surface_get_scale',
]
  stand_in_flags += '-Wl,--wrap=' + function
endforeach

harness_dep = declare_dependency(
  link_with: static_library('window-harness',
    'harness/input.c',
    'harness/inspector.c',
    'harness/pictures.c',
    'harness/pointer.c',
    'harness/session.c',
    'harness/widgets.c',
    'stand-ins.c',
    c_pch: ui_pch,
    dependencies: [support_dep, ui_dependencies],
  ),
  sources: 'load-time-leaks.c',
  link_args: stand_in_flags,
  dependencies: [support_dep, ui_dep],
)

window_env = test_env
foreach name, value : {
  'ADW_DISABLE_PORTAL': '1',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'GDK_DEBUG': 'gl-disable,no-portals',
  'GDK_DISABLE': 'gl',
  'GIO_USE_VFS': 'local',
  # Meson has glibc overwrite freed blocks, so that a library's use of one crashes. These two
  # caches would spare most of them, and ASan sees only our own code.
  'GLIBC_TUNABLES': 'glibc.malloc.tcache_count=0',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'XDG_CONFIG_DIRS': meson.current_source_dir() / 'config',
}
  window_env.set(name, value)
endforeach

# A test is declared as test(NAME, on_own_display, args: PROGRAM, kwargs: window_test).
on_own_display = find_program('on-own-display')
window_test = {'suite': 'window', 'protocol': 'tap', 'env': window_env, 'timeout': 300}

# These two never open a menu, so they have each menu built at once.
foreach name, program : {'random-actions-window': 'test-random-actions', 'keeping': 'test-keeping'}
  test(name, on_own_display,
    args: executable(program, program + '.c',
      dependencies: [random_actions_dep, harness_dep],
      link_args: '-Wl,--wrap=gtk_menu_button_set_create_popup_func',
    ),
    kwargs: window_test,
  )
endforeach

foreach name : ['dialogs', 'frontier-view']
  test(name, on_own_display,
    args: executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, ui_dep]),
    kwargs: window_test,
  )
endforeach

# One program holds all of these, since each link of the whole window takes time.
topics = [
  'access',
  'checking',
  'drawing',
  'editing',
  'game-maps',
  'inspector',
  'lessons',
  'low-vision',
  'numbers',
  'practice',
  'presenting',
  'recordings',
  'rules',
  'running',
  'timeline',
  'viewing',
]
topic_sources = ['topics/main.c']
foreach topic : topics
  topic_sources += 'topics' / topic + '.c'
endforeach
test_topics = executable('test-topics', topic_sources, c_pch: ui_pch, dependencies: harness_dep)

low_vision_env = window_env
low_vision_env.set('ADW_DEBUG_COLOR_SCHEME', 'prefer-dark')
low_vision_env.set('ADW_DEBUG_HIGH_CONTRAST', '1')
low_vision_env.set('GDK_SCALE', '2')

foreach topic : topics
  test('window-' + topic, on_own_display,
    args: [test_topics, '-p', '/' + topic],
    kwargs: window_test + (topic == 'low-vision' ? {'env': low_vision_env} : {}),
  )
endforeach

subdir('files')
