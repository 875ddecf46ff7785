<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme>
    <keepBorder>no</keepBorder>
  </theme>
  <!-- These are empty so that every key and click is left for the program. -->
  <keyboard/>
  <mouse/>
</openbox_config>
