<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mindwright/Editor/sounds">
    <file>clink.wav</file>
    <file>scream.wav</file>
    <file>shout.wav</file>
    <file>stone.wav</file>
  </gresource>
</gresources>
