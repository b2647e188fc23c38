<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- The values are those of AdwColorScheme. -->
  <enum id="io.github.petri_life.Petri.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <enum id="io.github.petri_life.Petri.Scheme">
    <value nick="petri" value="0"/>
    <value nick="ink" value="1"/>
    <value nick="ember" value="2"/>
    <value nick="contrast" value="3"/>
  </enum>
  <schema id="io.github.petri_life.Petri" path="/io/github/petri_life/Petri/">
    <key name="window-width" type="i">
      <default>1000</default>
    </key>
    <key name="window-height" type="i">
      <default>700</default>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
    </key>
    <key name="speed" type="u">
      <default>10</default>
      <summary>Steps a second in a new window, or 0 for the default</summary>
    </key>
    <key name="density" type="u">
      <range min="1" max="100"/>
      <default>10</default>
      <summary>The percentage of live cells in a random fill</summary>
    </key>
    <key name="symmetry" type="s">
      <default>"C1"</default>
      <summary>The symmetry of a random fill, by Catagolue’s name for it</summary>
    </key>
    <key name="memory-limit" type="u">
      <default>0</default>
      <summary>MiB for each pattern, or 0 for a quarter of the computer’s memory</summary>
    </key>
    <key name="show-grid" type="b">
      <default>true</default>
    </key>
    <key name="show-hexagons" type="b">
      <default>true</default>
      <summary>Whether hexagonal rules are drawn on hexagons, or else on squares</summary>
    </key>
    <key name="keep-fitted" type="b">
      <default>false</default>
    </key>
    <key name="follow" type="b">
      <default>false</default>
    </key>
    <key name="show-trails" type="b">
      <default>false</default>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
    </key>
    <key name="collections" type="as">
      <default>[]</default>
      <summary>The URIs of the library’s folders and zip files</summary>
    </key>
    <key name="scheme" enum="io.github.petri_life.Petri.Scheme">
      <default>'petri'</default>
    </key>
    <key name="style" enum="io.github.petri_life.Petri.Style">
      <default>'system'</default>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
    </key>
    <key name="recent-scripts" type="as">
      <default>[]</default>
    </key>
  </schema>
</schemalist>
