<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mindwright/examples">
    <file>market-town.json</file>
    <file>museum-heist.json</file>
    <file>night-watch.json</file>
    <file>rune-garden.json</file>
    <file>village-day.json</file>
    <file>firefight.json</file>
  </gresource>
</gresources>
