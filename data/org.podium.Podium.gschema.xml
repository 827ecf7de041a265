<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="podium">
  <schema id="org.podium.Podium" path="/org/podium/Podium/">
    <key name="window-width" type="i">
      <default>1180</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>760</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="recent-studies" type="as">
      <default>[]</default>
      <summary>Studies opened from outside the studies folder</summary>
    </key>
    <key name="remembered" type="a{ss}">
      <default>{}</default>
      <summary>The last choices made in dialogs, such as the export format</summary>
    </key>
  </schema>
</schemalist>
