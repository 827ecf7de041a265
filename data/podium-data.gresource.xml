<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/podium/Podium/data">
    <file>experiment.rng</file>
  </gresource>
</gresources>
