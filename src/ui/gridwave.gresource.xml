<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gridwave">
    <file>export-dialog.ui</file>
    <file>import-dialog.ui</file>
    <file>job-bar.ui</file>
    <file>new-map-dialog.ui</file>
    <file>note-bar.ui</file>
    <file>note-dialog.ui</file>
    <file>part-controls.ui</file>
    <file>picture-controls.ui</file>
    <file>practice-bar.ui</file>
    <file>query-panel.ui</file>
    <file>resize-dialog.ui</file>
    <file>rules-bar.ui</file>
    <file>status-line.ui</file>
    <file>style.css</file>
    <file>timeline.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
