<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-picket-level">
    <comment>Picket level</comment>
    <comment xml:lang="zh_CN">Picket 关卡</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.picket.json"/>
  </mime-type>
</mime-info>
