<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="mindwright">
  <schema id="org.mindwright.Editor" path="/org/mindwright/Editor/">
    <key name="window-width" type="i">
      <default>1366</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <default>768</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the sidebar is shown</summary>
    </key>
    <key name="show-preview" type="b">
      <default>true</default>
      <summary>Whether the preview is shown beside the page</summary>
    </key>
    <key name="show-timeline" type="b">
      <default>true</default>
      <summary>Whether the timeline shows a lane for each agent</summary>
    </key>
    <key name="timeline-height" type="i">
      <default>0</default>
      <summary>Height of the timeline, if that is more than it needs</summary>
    </key>
    <key name="edit-from-start" type="b">
      <default>false</default>
      <summary>Whether an edit recomputes the run, rather than apply from here</summary>
    </key>
    <key name="overlays" type="u">
      <default>4294967295</default>
      <summary>What is drawn on the canvas, a bit for each overlay</summary>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Whether the preview plays no sounds</summary>
    </key>
    <key name="sidebar-width" type="i">
      <default>172</default>
      <summary>Width of the sidebar</summary>
    </key>
    <key name="preview-width" type="i">
      <default>400</default>
      <summary>Width of the preview</summary>
    </key>
    <key name="scene-height" type="i">
      <default>300</default>
      <summary>Height of the scene in the preview</summary>
    </key>
    <key name="show-outline" type="b">
      <default>true</default>
      <summary>Whether what is in the scene is listed beside the canvas</summary>
    </key>
    <key name="outline-width" type="i">
      <default>164</default>
      <summary>Width of that list</summary>
    </key>
    <key name="snap-to-grid" type="b">
      <default>true</default>
      <summary>Whether the canvas’s tools snap to the grid</summary>
    </key>
    <key name="recipes-with-scenes" type="b">
      <default>true</default>
      <summary>Whether a recipe comes with its scene and expectations</summary>
    </key>
    <key name="table-height" type="i">
      <default>200</default>
      <summary>Height of a table above its record</summary>
    </key>
    <key name="table-columns" type="a{sv}">
      <default>{}</default>
      <summary>The columns chosen for tables</summary>
      <description>For each kind of row, the keys of the fields that have a column.</description>
    </key>
    <key name="column-widths" type="a{sv}">
      <default>{}</default>
      <summary>The widths to which columns were dragged</summary>
      <description>For a kind of row and a field, such as “cone.range”, the width in pixels.</description>
    </key>
    <key name="bookmarks" type="a{s(sss)}">
      <default>{}</default>
      <summary>Where projects were left</summary>
      <description>For the URI of each recent project, its page, and the keys of the selected record and of the scene.</description>
    </key>
    <key name="exported-packs" type="a{sv}">
      <default>{}</default>
      <summary>The packs that are exported on each save</summary>
      <description>For the URI of each such project, the URI of its pack.</description>
    </key>
  </schema>
</schemalist>
