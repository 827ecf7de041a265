data_resources = gnome.compile_resources('podium-data', 'podium-data.gresource.xml',
  c_name: 'podium_data',
)
