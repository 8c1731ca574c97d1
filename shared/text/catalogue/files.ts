import type { Catalogue } from '../entry'

export const files = {
  'error.unexpected': ['Something went wrong: {{cause}}', '发生意外错误：{{cause}}'],
  'error.inFile': ['{{file}}: {{cause}}', '{{file}}：{{cause}}'],
  'error.unknownName': [
    'There is no {{what}} named “{{name}}”. Choose from: {{names}}.',
    '没有名为“{{name}}”的{{what}}。可选：{{names}}。',
  ],
  'error.noneNamed': [
    'There is no {{what}} named “{{name}}”: the level has none.',
    '没有名为“{{name}}”的{{what}}：关卡中一个也没有。',
  ],
  'noun.profile': ['profile', '移动配置'],
  'noun.scenario': ['scenario', '场景'],
  'file.empty': [
    'The file is empty. Restore it from a backup or version control.',
    '文件为空。请从备份或版本控制中恢复。',
  ],
  'file.conflict': [
    'Line {{line}} is a git conflict marker. Resolve the merge, then open the file again.',
    '第 {{line}} 行是 git 冲突标记。请先解决合并冲突，再重新打开文件。',
  ],
  'file.encoding': [
    'Line {{line}} is not UTF-8 or UTF-16 text. Save the file as UTF-8, or restore an earlier copy.',
    '第 {{line}} 行不是 UTF-8 或 UTF-16 文本。请将文件另存为 UTF-8，或恢复较早的副本。',
  ],
  'file.zeroBytes': [
    'Line {{line}} is not UTF-8 text: it holds zero bytes. The file is UTF-16 with no byte-order mark, is damaged, or is not text. Save it as UTF-8, or restore an earlier copy.',
    '第 {{line}} 行不是 UTF-8 文本，其中含有零字节。文件是没有字节顺序标记的 UTF-16、已损坏，或者不是文本。请另存为 UTF-8，或恢复较早的副本。',
  ],
  'file.badJson': [
    'Line {{line}}, column {{column}} is not valid JSON ({{cause}}). Correct it, or restore an earlier copy.',
    '第 {{line}} 行第 {{column}} 列不是有效的 JSON（{{cause}}）。请修正，或恢复较早的副本。',
  ],
  'file.tooNested': [
    'The data is nested more than {{limit}} deep. Flatten it; behavior trees may be 64 nodes deep.',
    '数据嵌套超过 {{limit}} 层。请减少层级；行为树最深 64 层。',
  ],
  'file.notLevel': [
    'This is not a Picket level: it has no “formatVersion”. To bring in a map from another editor, use Import.',
    '这不是 Picket 关卡：缺少“formatVersion”。如需使用其他编辑器的地图，请选择“导入”。',
  ],
  'file.newer': [
    'This level has format version {{version}}, from a newer Picket; this one reads up to {{known}}. Update Picket. The file is untouched.',
    '此关卡的格式版本为 {{version}}，来自更新的 Picket；当前版本最高支持 {{known}}。请升级 Picket。文件未被改动。',
  ],
  'file.badValue': [
    '“{{path}}” is wrong: {{cause}}. Correct that key, or restore an earlier copy.',
    '“{{path}}”有误：{{cause}}。请修正该键，或恢复较早的副本。',
  ],
  'cause.expected': ['{{token}} is missing', '缺少 {{token}}'],
  'cause.unexpected': ['something is missing or out of place', '此处有内容缺失或多余'],
  'cause.type': ['it is missing, or is not of type {{type}}', '该项缺失，或不是 {{type}} 类型'],
  'cause.oneOf': ['it must be one of {{values}}', '必须是以下之一：{{values}}'],
  'cause.format': ['it must match {{pattern}}', '必须符合 {{pattern}}'],
  'cause.valueAtMost': ['it may be at most {{limit}}', '不能大于 {{limit}}'],
  'cause.valueAtLeast': ['it must be at least {{limit}}', '不能小于 {{limit}}'],
  'cause.valueAbove': ['it must be above {{limit}}', '必须大于 {{limit}}'],
  'cause.lengthAtMost': ['its length may be at most {{limit}}', '长度不能大于 {{limit}}'],
  'cause.lengthAtLeast': ['its length must be at least {{limit}}', '长度不能小于 {{limit}}'],
  'cause.lengthAbove': ['its length must be above {{limit}}', '长度必须大于 {{limit}}'],
  'cause.other': ['it is not one of the forms that are allowed here', '不是此处允许的形式'],
  'file.rowMissing': ['the row is missing', '缺少该行'],
  'file.rowLength': ['the row should hold {{cells}} cells', '该行应有 {{cells}} 格'],
  'file.rowSymbol': ['no terrain has the symbol “{{symbol}}”', '没有符号为“{{symbol}}”的地形'],
  'file.rowHex': ['a cost row holds two hexadecimal digits for each cell', '代价行中每格应为两位十六进制数'],
  'file.rowKey': [
    'a row’s key must end with its first cell, such as “32,5”',
    '行的键必须以其第一个格子结尾，例如“32,5”',
  ],
  'file.rowLegend': [
    'after its cells, a row may only say which terrain a symbol is, as in “u=moss”',
    '在格子之后，行中只能注明符号对应的地形，例如“u=moss”',
  ],
  'file.repeatedKey': [
    'Line {{line}} repeats the key “{{key}}” of line {{first}}, so one of the two would be lost. Join them, or delete one.',
    '第 {{line}} 行重复了第 {{first}} 行的键“{{key}}”，其中一个会丢失。请将两者合并，或删除其一。',
  ],
  'file.keySetAside': [
    'The file has a key “{{key}}” of its own, which Picket now uses. Its value is kept as “{{renamed}}”.',
    '文件中有自定义的键“{{key}}”，而 Picket 现已使用该名称。其值已保留在“{{renamed}}”下。',
  ],
  'file.beyondSize': ['it holds cells beyond the level’s width and height', '其中包含超出关卡宽高的格子'],
  'file.sameId': ['the id “{{id}}” is used twice', 'id“{{id}}”被使用了两次'],
  'file.unknownId': ['nothing has the id “{{id}}”', '不存在 id“{{id}}”'],
  'limit.sideAtLeast': [
    'The map is at least {{width}}×{{height}} cells, and a side may be 1 to {{limit}}. Crop or split it.',
    '地图至少为 {{width}}×{{height}} 格，而边长须在 1 到 {{limit}} 之间。请裁剪或拆分。',
  ],
  'limit.side': [
    'The map is {{width}}×{{height}} cells, and a side may be 1 to {{limit}}. Crop or split it.',
    '地图为 {{width}}×{{height}} 格，而边长须在 1 到 {{limit}} 之间。请裁剪或拆分。',
  ],
  'limit.layers': [
    'A level may have {{limit}} cost layers. Delete one first.',
    '一个关卡最多有 {{limit}} 个代价图层。请先删除一个。',
  ],
  'limit.terrains': [
    'A level may have {{limit}} terrains. Delete or merge some first.',
    '一个关卡最多有 {{limit}} 种地形。请先删除或合并一些。',
  ],
  'limit.objects': [
    'A level may have {{limit}} objects. Delete some, or split the level.',
    '一个关卡最多有 {{limit}} 个对象。请删除一些，或拆分关卡。',
  ],
  'limit.treeDepth': [
    'A behavior tree may be {{limit}} nodes deep, and “{{name}}” is deeper. Flatten it.',
    '行为树最深 {{limit}} 层，“{{name}}”超出了限制。请减少层级。',
  ],
  'limit.bytes': [
    'The data is larger than {{limit}} MB, the most that Picket reads. Split the map.',
    '数据超过 {{limit}} MB，超出 Picket 的读取上限。请拆分地图。',
  ],
  'disk.missing': [
    'The file or its folder does not exist. Check the path, or choose another place.',
    '文件或其所在文件夹不存在。请检查路径，或另选位置。',
  ],
  'disk.denied': [
    'The file or its folder is read-only or not permitted. Change its permissions, or choose another place.',
    '文件或其所在文件夹为只读或无权访问。请修改权限，或另选位置。',
  ],
  'disk.full': ['The disk is full. Free some space, or choose another disk.', '磁盘已满。请释放空间，或另选磁盘。'],
  'disk.notFile': [
    'This is a folder or a device, not a file. Name a file.',
    '这是文件夹或设备，而不是文件。请指定一个文件。',
  ],
  'disk.other': [
    'The system refused ({{cause}}). Try again, or choose another place.',
    '系统拒绝了该操作（{{cause}}）。请重试，或另选位置。',
  ],
} as const satisfies Catalogue
