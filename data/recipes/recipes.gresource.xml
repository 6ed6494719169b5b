<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mindwright/recipes">
    <file>call-for-help.json</file>
    <file>chase.json</file>
    <file>cover.json</file>
    <file>cupboards.json</file>
    <file>day-and-night.json</file>
    <file>eat.json</file>
    <file>evidence.json</file>
    <file>flee.json</file>
    <file>friend-or-foe.json</file>
    <file>health.json</file>
    <file>investigate.json</file>
    <file>patrol.json</file>
    <file>pot.json</file>
    <file>search.json</file>
    <file>shadows.json</file>
    <file>sleep.json</file>
    <file>taking-turns.json</file>
  </gresource>
</gresources>
