<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/podium/Podium/icons/scalable/apps">
    <file>org.podium.Podium.svg</file>
    <file>org.podium.Podium-symbolic.svg</file>
  </gresource>
</gresources>
