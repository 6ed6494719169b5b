<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- libadwaita loads this one by its name. -->
  <gresource prefix="/org/mindwright/Editor">
    <file>style.css</file>
  </gresource>

  <!-- Stylesheets, which style.css imports, and templates. -->
  <gresource prefix="/org/mindwright/Editor/ui">
    <file>window.css</file>
  </gresource>
</gresources>
