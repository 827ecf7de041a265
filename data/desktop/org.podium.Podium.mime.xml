<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-podium-study">
    <comment>Podium study</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <generic-icon name="x-office-spreadsheet"/>
    <glob pattern="*.podium"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="PODM"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="text/x-tsplib">
    <comment>Travelling salesman instance</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.tsp"/>
    <glob pattern="*.atsp"/>
  </mime-type>
  <mime-type type="text/x-vrplib">
    <comment>Vehicle routing instance</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.vrp"/>
  </mime-type>
  <mime-type type="text/x-bin-packing">
    <comment>Bin packing instance</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.bpp"/>
  </mime-type>
</mime-info>
