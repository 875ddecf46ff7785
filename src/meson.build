configure_file(output: 'config.h', configuration: config)
src_include = include_directories('.')

subdir('core')
subdir('formats')
subdir('render')
subdir('model')
subdir('cli')
subdir('ui')
