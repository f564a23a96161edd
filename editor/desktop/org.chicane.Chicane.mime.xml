<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chicane+json">
    <comment>Chicane track</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.chicane.Chicane"/>
    <glob pattern="*.chicane"/>
  </mime-type>
  <mime-type type="application/x-chicane-game+json">
    <comment>Chicane game</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.chicane.Chicane"/>
    <glob pattern="*.chicane-game"/>
  </mime-type>
</mime-info>
