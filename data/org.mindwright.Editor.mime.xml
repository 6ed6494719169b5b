<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mindwright">
    <comment>Mindwright project</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.mindwright.Editor"/>
    <glob pattern="*.mind"/>
  </mime-type>
</mime-info>
