<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <glob pattern="*.avf"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.evfs"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <glob pattern="*.abf"/>
    <glob pattern="*.mbf"/>
  </mime-type>
</mime-info>
