<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.likeness.Likeness</id>
  <name>Likeness</name>
  <summary>Group photos by person with a few simple questions</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-or-later</project_license>
  <description>
    <p>
      Likeness finds the faces in your photo folders and asks you only what a computer cannot tell: who
      somebody is, whether two faces twenty years apart are one person, and about when a scan was taken. It
      then shows each person from oldest to newest, works out the years of undated scans, and makes a web
      album to send to the family. It never alters a photo, and nothing leaves your computer.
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
    <release version="3.0.0" date="2027-01-02"/>
    <release version="2.0.0" date="2027-01-01"/>
    <release version="1.0.0" date="2026-12-31"/>
  </releases>
</component>
