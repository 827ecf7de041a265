<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/podium/Podium/benchmarks">
    <file>benchmark-files.ini</file>
    <file>best-known.ini</file>
  </gresource>
</gresources>
