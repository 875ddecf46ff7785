stand_in_flags = []
foreach function : [
  'gtk_application_inhibit',
  'gtk_application_uninhibit',
  'gtk_gesture_drag_get_start_point',
  'gtk_gesture_single_get_current_button',
  'gtk_menu_button_set_create_popup_func',
  'gw_choose_file_to_open',
  'gw_choose_file_to_save',
  'gw_painter_paint',
]
  stand_in_flags += '-Wl,--wrap=' + function
endforeach

in_process_env = test_env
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
  in_process_env.set(name, value)
endforeach

# These have no display of their own. Side by side, one would ask about another's clipboard,
# and GTK 4.8 leaks at both ends of that.
foreach name, program : {'random-actions-window': 'test-random-actions', 'keeping': 'test-keeping'}
  test(name,
    executable(program, program + '.c', 'stand-ins.c',
      dependencies: [random_actions_dep, ui_dep],
      link_args: stand_in_flags,
    ),
    suite: 'window',
    protocol: 'tap',
    env: in_process_env,
    is_parallel: false,
    timeout: 300,
  )
endforeach

foreach name : ['dialogs', 'frontier-view']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, ui_dep]),
    suite: 'window',
    protocol: 'tap',
    env: in_process_env,
    is_parallel: false,
    timeout: 60,
  )
endforeach
