catalogues = i18n.gettext('podium', preset: 'glib', data_dirs: '.')[0]
