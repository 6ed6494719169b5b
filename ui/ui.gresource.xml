<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- libadwaita and GTK load these by their names. -->
  <gresource prefix="/org/mindwright/Editor">
    <file>style.css</file>
    <file alias="gtk/help-overlay.ui">shortcuts.ui</file>
  </gresource>

  <!-- Stylesheets, which style.css imports, and templates. -->
  <gresource prefix="/org/mindwright/Editor/ui">
    <file>canvas.ui</file>
    <file>expect.css</file>
    <file>export-dialog.ui</file>
    <file>form.css</file>
    <file>lanes.ui</file>
    <file>limit-card.ui</file>
    <file>limits-item.ui</file>
    <file>log-view.ui</file>
    <file>mind-line.ui</file>
    <file>mind-pane.ui</file>
    <file>catalog.ui</file>
    <file>consideration-card.ui</file>
    <file>consideration-editor.ui</file>
    <file>considerations-tab.ui</file>
    <file>curve-editor.ui</file>
    <file>decision-map-view.ui</file>
    <file>exposure-legend.ui</file>
    <file>curve-fields.ui</file>
    <file>curve.css</file>
    <file>data-dialog.ui</file>
    <file>node-item.ui</file>
    <file>outline.ui</file>
    <file>picker.ui</file>
    <file>preview.css</file>
    <file>expectations-page.ui</file>
    <file>finding-card.ui</file>
    <file>group-form.ui</file>
    <file>import-choices.ui</file>
    <file>import-dialog.ui</file>
    <file>changes-window.ui</file>
    <file>problems-page.ui</file>
    <file>project-view.ui</file>
    <file>record-editor.ui</file>
    <file>record-page.ui</file>
    <file>attitude-popover.ui</file>
    <file>relations-pane.ui</file>
    <file>status-view.ui</file>
    <file>report-view.ui</file>
    <file>row-chooser.ui</file>
    <file>rules-view.ui</file>
    <file>runes.css</file>
    <file>scene-outline.ui</file>
    <file>scene-pane.ui</file>
    <file>scenes-page.ui</file>
    <file>sidebar.ui</file>
    <file>society.css</file>
    <file>society-editor.ui</file>
    <file>strategies-item.ui</file>
    <file>survey-view.ui</file>
    <file>start-page.ui</file>
    <file>step-card.ui</file>
    <file>strategy-editor.ui</file>
    <file>strategy.css</file>
    <file>table.css</file>
    <file>table.ui</file>
    <file>transport.ui</file>
    <file>task-editor.ui</file>
    <file>task.css</file>
    <file>tree-editor.ui</file>
    <file>value-item.ui</file>
    <file>wait-popover.ui</file>
    <file>why-view.ui</file>
    <file>window.css</file>
    <file>window.ui</file>
    <file>word-bar.ui</file>
    <file>words-item.ui</file>
  </gresource>
</gresources>
