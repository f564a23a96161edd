<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.chicane.Chicane</id>
  <name>Chicane</name>
  <summary>Design racing games for the ZX Spectrum Next</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT AND GPL-2.0-or-later</project_license>
  <developer_name>The Chicane authors</developer_name>
  <description>
    <p>
      Shape a road, place scenery, drive it at once, and export an arcade racer that boots on the
      ZX Spectrum Next. The preview is that very game on an emulated Next, so the editor can show
      where a track asks too much of the hardware.
    </p>
    <ul>
      <li>Draw a track by hand, generate one, or import a real road</li>
      <li>Use four stock themes, or your own pictures and meshes</li>
      <li>Release circuits and stages as one game, with your own logo, music and cars</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.chicane.Chicane.desktop</launchable>
  <provides>
    <binary>chicane</binary>
    <binary>chicane-cli</binary>
    <mediatype>application/x-chicane+json</mediatype>
    <mediatype>application/x-chicane-game+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-26"/>
  </releases>
</component>
