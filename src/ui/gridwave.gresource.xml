<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gridwave">
    <file alias="style.css">app/style.css</file>
    <file>app/window.ui</file>
    <file>bars/job-bar.ui</file>
    <file>bars/note-bar.ui</file>
    <file>bars/practice-bar.ui</file>
    <file>bars/query-panel.ui</file>
    <file>bars/status-line.ui</file>
    <file>bars/timeline.ui</file>
    <file>check/check-bar.ui</file>
    <file>check/check-dialog.ui</file>
    <file>compat/style.css</file>
    <file>dialogs/new-map-dialog.ui</file>
    <file>dialogs/note-dialog.ui</file>
    <file>dialogs/resize-dialog.ui</file>
    <file>editing/cost-dialog.ui</file>
    <file>editing/markers-dialog.ui</file>
    <file>editing/tools-menu.ui</file>
    <file>export/export-dialog.ui</file>
    <file>import/import-dialog.ui</file>
    <file>import/part-controls.ui</file>
    <file>import/picture-controls.ui</file>
    <file>rules/rules-bar.ui</file>
    <file>rules/rules-panel.ui</file>
  </gresource>
</gresources>
