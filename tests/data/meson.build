test('data-files', find_program('check-files'),
  args: [cli, editor_program, desktop_file, metainfo_file, mime_file],
  suite: 'data',
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)
