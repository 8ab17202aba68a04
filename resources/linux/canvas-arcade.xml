<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-canvas-arcade-replay">
    <comment>Canvas Arcade replay</comment>
    <comment xml:lang="de">Canvas-Arcade-Aufzeichnung</comment>
    <comment xml:lang="ru">Запись Canvas Arcade</comment>
    <icon name="canvas-arcade"/>
    <glob pattern="*.arcade-replay"/>
    <magic>
      <match type="string" offset="0" value="CANVAS-ARCADE-REPLAY "/>
    </magic>
  </mime-type>
</mime-info>
