<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/petri_life/Petri/lua">
    <file>gplus.lua</file>
  </gresource>
</gresources>
