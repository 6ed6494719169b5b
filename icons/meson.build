icon_resources = gnome.compile_resources('icon-resources', 'icons.gresource.xml',
                                         c_name: 'mw_icons')

icon_theme = get_option('datadir') / 'icons/hicolor'
install_data('scalable/apps' / application_id + '.svg', install_dir: icon_theme / 'scalable/apps')
install_data('scalable/apps' / application_id + '-symbolic.svg',
             install_dir: icon_theme / 'symbolic/apps')
