<?xml version="1.0" encoding="UTF-8"?>
<!-- A window manager that focuses new windows, and grabs no key or button. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus>
    <focusNew>yes</focusNew>
  </focus>
  <desktops>
    <number>1</number>
  </desktops>
  <keyboard>
    <keybind key="W-F12"/>
  </keyboard>
  <mouse>
    <context name="Root"/>
  </mouse>
  <applications>
    <application class="*">
      <focus>yes</focus>
    </application>
  </applications>
</openbox_config>
