# The template is made by ./dev translations, not by Meson's own target.
translations = i18n.gettext(meson.project_name(), preset: 'glib')[0]
