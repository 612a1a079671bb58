<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.likeness.Likeness</id>
  <name>Likeness</name>
  <summary>Group photos by person with a few simple questions</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-or-later</project_license>
  <description>
    <p>
      Likeness finds the faces in a photo folder and asks you only what a computer cannot tell: whether two
      faces twenty years apart are one person, and which of two undated scans is the more recent. It then
      shows each person from oldest to newest. It never alters a photo, and nothing leaves your computer.
    </p>
    <p>
      It also teaches the crowd algorithms behind the questions step by step, and explores aggregate
      nearest-neighbour queries on a live canvas.
    </p>
  </description>
  <launchable type="desktop-id">org.likeness.Likeness.desktop</launchable>
  <provides>
    <binary>likeness</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-31"/>
  </releases>
</component>
