import type { Catalogue } from '../entry'

export const importing = {
  'import.badSymbol': [
    'Line {{line}}, column {{column}}: “{{symbol}}” is not a map symbol. Use one of {{known}}, and nothing but rows of the map.',
    '第 {{line}} 行第 {{column}} 列：“{{symbol}}”不是地图符号。请只使用 {{known}}，且文件中只保留地图行。',
  ],
  'import.raggedRow': [
    'Line {{line}} has {{cells}} cells, and the first row has {{expected}}. Make the rows equally long.',
    '第 {{line}} 行有 {{cells}} 格，而第一行有 {{expected}} 格。请使各行等长。',
  ],
  'import.noRows': ['There are no rows of a map here. Check the file.', '未找到地图行。请检查文件。'],
  'import.movingAiHeader': [
    'Line {{line}}: a Moving AI map starts with “type”, “height N”, “width N” and “map”. Correct the header.',
    '第 {{line}} 行：Moving AI 地图应以“type”“height N”“width N”和“map”开头。请修正文件头。',
  ],
  'import.movingAiSize': [
    'The header says {{width}}×{{height}} cells, and the rows make {{actual}}. Correct the header, or restore the rows.',
    '文件头声明为 {{width}}×{{height}} 格，实际为 {{actual}}。请修正文件头，或恢复缺失的行。',
  ],
  'import.inLayer': ['Layer “{{layer}}”: {{cause}}', '图层“{{layer}}”：{{cause}}'],
  'import.unknownFormat': [
    'This is not a map that Picket imports. Choose a Tiled, LDtk, PNG, CSV, text or Moving AI map.',
    'Picket 无法导入此文件。请选择 Tiled、LDtk、PNG、CSV、文本或 Moving AI 地图。',
  ],
  'import.alreadyLevel': ['This is already a Picket level. Open it instead.', '这已经是 Picket 关卡。请直接打开。'],
  'import.needsImport': [
    'This is not a Picket level or a text map. Bring it in with Import, or with “picket import”.',
    '这不是 Picket 关卡或文本地图。请使用“导入”或“picket import”。',
  ],
  'import.notMap': [
    'This is a Tiled tileset or template. Choose the map that uses it.',
    '这是 Tiled 图块集或模板。请选择使用它的地图。',
  ],
  'import.orientation': [
    'This map is {{orientation}}, and Picket takes only orthogonal maps. Make an orthogonal copy in Tiled.',
    '此地图的方向为 {{orientation}}，而 Picket 仅支持正交（orthogonal）地图。请在 Tiled 中制作正交副本。',
  ],
  'import.badXml': [
    'Line {{line}}, column {{column}} is not valid XML ({{cause}}). Correct it, or save the map again.',
    '第 {{line}} 行第 {{column}} 列不是有效的 XML（{{cause}}）。请修正，或重新保存地图。',
  ],
  'import.damaged': [
    'The data is damaged ({{cause}}). Save the file again, or restore an earlier copy.',
    '数据已损坏（{{cause}}）。请重新保存文件，或恢复较早的副本。',
  ],
  'import.swells': [
    'The compressed data holds more than the {{bytes}} bytes that its size allows. Save the file again.',
    '压缩数据超过了其尺寸允许的 {{bytes}} 字节。请重新保存文件。',
  ],
  'import.cellCount': [
    'The data holds {{count}} cells, which does not make {{width}}×{{height}}. Save the file again, or restore an earlier copy.',
    '数据包含 {{count}} 格，与 {{width}}×{{height}} 不符。请重新保存文件，或恢复较早的副本。',
  ],
  'import.layerSize': [
    'It is {{width}}×{{height}} cells, larger than the {{map}} map. Correct the size, or save the map again.',
    '其尺寸为 {{width}}×{{height}} 格，大于 {{map}} 的地图。请修正尺寸，或重新保存地图。',
  ],
  'import.badTile': [
    'Cell {{x}}, {{y}} holds {{text}}, which is not a tile number. Correct it, or save the map again.',
    '格子 {{x}}, {{y}} 的内容 {{text}} 不是图块编号。请修正，或重新保存地图。',
  ],
  'import.tooManyValues': [
    'There are more than {{limit}} different values. Use fewer.',
    '不同的值超过 {{limit}} 个。请减少。',
  ],
  'import.noLevels': ['The project has no levels. Add one in LDtk.', '项目中没有关卡。请在 LDtk 中添加。'],
  'import.unknownLevel': [
    'There is no level named “{{name}}”. Choose from: {{names}}.',
    '没有名为“{{name}}”的关卡。可选：{{names}}。',
  ],
  'import.ambiguousLevel': [
    'Several levels are named “{{name}}”. Choose from: {{names}}.',
    '有多个关卡名为“{{name}}”。可选：{{names}}。',
  ],
  'import.oneLevel': [
    'There is no level “{{name}}”: only LDtk projects, worlds and folders hold several. Leave the level out.',
    '没有关卡“{{name}}”：只有 LDtk 项目、世界和文件夹包含多个关卡。请勿指定关卡。',
  ],
  'import.missingLevel': [
    'Level “{{name}}” is kept in {{path}}, which is not a local file that can be read. Put it back beside the project.',
    '关卡“{{name}}”保存在 {{path}}，但它不是可读取的本地文件。请将其放回项目旁。',
  ],
  'import.unknownLayer': [
    'There is no layer named “{{name}}”. Choose from: {{names}}.',
    '没有名为“{{name}}”的图层。可选：{{names}}。',
  ],
  'import.unknownValue': [
    'No layer has a tile, value or colour “{{name}}”. Choose from: {{names}}.',
    '没有图层包含图块、值或颜色“{{name}}”。可选：{{names}}。',
  ],
  'import.unknownTerrain': [
    'There is no terrain “{{name}}”. Give a cost from 1 to 255, or one of: {{names}}.',
    '没有地形“{{name}}”。请给出 1 到 255 的代价，或从中选择：{{names}}。',
  ],
  'import.unknownRole': [
    'Nothing can be a “{{name}}”. Give a role ({{names}}), npc:TYPE, prop:TYPE, a cost from 1 to 255, or a terrain ({{terrains}}).',
    '不能作为“{{name}}”。请给出用途（{{names}}）、npc:类型、prop:类型、1 到 255 的代价，或地形（{{terrains}}）。',
  ],
  'import.wrongUse': [
    'Layer “{{layer}}” cannot be used that way. It can be: {{uses}}.',
    '图层“{{layer}}”不能这样使用。可用方式：{{uses}}。',
  ],
  'import.pngTooLarge': [
    'The image is {{width}}×{{height}} pixels, and a level may have {{limit}} cells a side. Crop it, or take {{needed}} or more pixels for a cell.',
    '图像为 {{width}}×{{height}} 像素，而关卡边长最多 {{limit}} 格。请裁剪，或将每格像素数设为 {{needed}} 以上。',
  ],
  'import.pngInterlaced': [
    'The image is interlaced with fewer than 8 bits a pixel. Save it without interlacing.',
    '图像为隔行扫描且每像素不足 8 位。请以非隔行方式保存。',
  ],
  'import.csvNotNumber': [
    'Line {{line}}, column {{column}}: “{{text}}” is not a number. Put a number in every cell of the grid.',
    '第 {{line}} 行第 {{column}} 列：“{{text}}”不是数字。请在每个格子中填入数字。',
  ],
  'import.noSource': [
    'This level was not imported, so it has no source. Use Import to make one that has.',
    '此关卡并非导入所得，因此没有源文件。请使用“导入”创建。',
  ],
  'import.refreshIncomplete': [
    '{{path}} cannot be found, so walls could be lost. Put it back, then refresh again.',
    '找不到 {{path}}，墙体可能因此丢失。请将其放回后再刷新。',
  ],
  'import.refreshGrid': [
    'The source’s cells are now {{after}} pixels, and were {{before}}. Import it as a new level.',
    '源文件的格子现为 {{after}} 像素，原为 {{before}}。请将其导入为新关卡。',
  ],
  'import.tookTerrain_one': [
    'Layer “{{layer}}”: {{count}} cell as {{terrain}} ({{values}})',
    '图层“{{layer}}”：{{count}} 格作为 {{terrain}}（{{values}}）',
  ],
  'import.tookTerrain': [
    'Layer “{{layer}}”: {{count}} cells as {{terrain}} ({{values}})',
    '图层“{{layer}}”：{{count}} 格作为 {{terrain}}（{{values}}）',
  ],
  'import.tookCosts_one': [
    'Layer “{{layer}}”: {{count}} cell as the cost layer “{{name}}”',
    '图层“{{layer}}”：{{count}} 格作为代价图层“{{name}}”',
  ],
  'import.tookCosts': [
    'Layer “{{layer}}”: {{count}} cells as the cost layer “{{name}}”',
    '图层“{{layer}}”：{{count}} 格作为代价图层“{{name}}”',
  ],
  'import.tookShapes_one': ['Layer “{{layer}}”: {{count}} shape as walls', '图层“{{layer}}”：{{count}} 个形状作为墙'],
  'import.tookShapes': ['Layer “{{layer}}”: {{count}} shapes as walls', '图层“{{layer}}”：{{count}} 个形状作为墙'],
  'import.tookObjects': [
    'Layer “{{layer}}”: {{count}} × {{kind}} as {{role}}',
    '图层“{{layer}}”：{{count}} 个 {{kind}} 作为{{role}}',
  ],
  'import.refreshed_one': ['{{count}} cell changed', '{{count}} 格已更改'],
  'import.refreshed': ['{{count}} cells changed', '{{count}} 格已更改'],
  'import.refreshResized': ['The level is now {{width}}×{{height}} cells', '关卡现为 {{width}}×{{height}} 格'],
  'import.leftLayer_one': [
    'Layer “{{layer}}”: {{count}} cell, not used as walls, terrain or costs',
    '图层“{{layer}}”：{{count}} 格，未用作墙、地形或代价',
  ],
  'import.leftLayer': [
    'Layer “{{layer}}”: {{count}} cells, not used as walls, terrain or costs',
    '图层“{{layer}}”：{{count}} 格，未用作墙、地形或代价',
  ],
  'import.leftValues_one': [
    'Layer “{{layer}}”: {{count}} cell with no terrain chosen ({{values}})',
    '图层“{{layer}}”：{{count}} 格未指定地形（{{values}}）',
  ],
  'import.leftValues': [
    'Layer “{{layer}}”: {{count}} cells with no terrain chosen ({{values}})',
    '图层“{{layer}}”：{{count}} 格未指定地形（{{values}}）',
  ],
  'import.leftObjects': [
    'Layer “{{layer}}”: {{count}} × {{kind}}, with no role chosen',
    '图层“{{layer}}”：{{count}} 个 {{kind}}，未指定用途',
  ],
  'import.unfitObjects': [
    'Layer “{{layer}}”: {{count}} × {{kind}} as {{role}}: off the map, a second marker, a lamp too many, or a link that is not a line',
    '图层“{{layer}}”：{{count}} 个 {{kind}} 未能作为{{role}}：位于地图外、标记重复、灯过多，或连接不是线段',
  ],
  'import.objectsOffMap_one': [
    'Layer “{{layer}}”: {{count}} shape off the map',
    '图层“{{layer}}”：{{count}} 个形状位于地图外',
  ],
  'import.objectsOffMap': [
    'Layer “{{layer}}”: {{count}} shapes off the map',
    '图层“{{layer}}”：{{count}} 个形状位于地图外',
  ],
  'import.tilesOffMap': [
    'Layer “{{layer}}”: tiles beyond the map’s edge ({{count}})',
    '图层“{{layer}}”：超出地图边缘的图块（{{count}}）',
  ],
  'import.imageLayer': ['Image layer “{{layer}}”, which is only shown as art', '图像图层“{{layer}}”，仅作为美术显示'],
  'import.tileProperty': [
    'The tile property “{{name}}”, which says nothing about terrain',
    '图块属性“{{name}}”，与地形无关',
  ],
  'import.layerProperty': ['Layer “{{layer}}”: its property “{{name}}”', '图层“{{layer}}”：其属性“{{name}}”'],
  'import.otherLevels': ['The project’s other levels: {{names}}', '项目中的其他关卡：{{names}}'],
  'import.csvTitle': ['Line {{line}}, above the grid: {{text}}', '网格上方的第 {{line}} 行：{{text}}'],
  'import.refreshObjects': [
    'The source’s objects: a refresh keeps the level’s own',
    '源文件中的对象：刷新会保留关卡自己的对象',
  ],
  'import.missingImage': [
    'The image {{path}} cannot be found, so its art is not shown. Put it back, then refresh.',
    '找不到图像 {{path}}，因此不显示其美术。请将其放回后刷新。',
  ],
  'import.notImage': [
    '{{path}} is not a PNG, JPEG, GIF, WebP or BMP image, so its art is not shown. Use one of those.',
    '{{path}} 不是 PNG、JPEG、GIF、WebP 或 BMP 图像，因此不显示其美术。请改用其中一种格式。',
  ],
  'import.missingFile': [
    '{{path}} cannot be found, so what it says about tiles and objects is missing. Put it back, then import again.',
    '找不到 {{path}}，其中关于图块和对象的信息已缺失。请将其放回后重新导入。',
  ],
  'import.noTileset': [
    'Layer “{{layer}}” has tiles that are in no tileset. Check the map in Tiled.',
    '图层“{{layer}}”含有不属于任何图块集的图块。请在 Tiled 中检查地图。',
  ],
  'import.finerLayer': [
    'Layer “{{layer}}” has a finer grid than the level, so detail is lost. Take fewer pixels for a cell to keep it.',
    '图层“{{layer}}”的网格比关卡更细，细节会丢失。减少每格像素数即可保留。',
  ],
  'import.oblongTiles': [
    'The tiles are {{width}}×{{height}} pixels. Each became one square cell.',
    '图块为 {{width}}×{{height}} 像素。每个图块已成为一个正方形格子。',
  ],
  'import.loneLevel': [
    'This level file does not hold the names of IntGrid values. Import the .ldtk project to use them.',
    '此关卡文件不含 IntGrid 值的名称。如需使用，请导入 .ldtk 项目。',
  ],
  'import.manyColors': [
    'The image has more than {{limit}} colours, so only its brightness is used.',
    '图像的颜色超过 {{limit}} 种，因此仅使用亮度。',
  ],
  'import.csvRounded_one': [
    '{{count}} number had to be rounded, since costs are whole. Scale the grid to keep the fractions.',
    '代价须为整数，{{count}} 个数字已被取整。如需保留小数，请先放大数值。',
  ],
  'import.csvRounded': [
    '{{count}} numbers had to be rounded, since costs are whole. Scale the grid to keep the fractions.',
    '代价须为整数，{{count}} 个数字已被取整。如需保留小数，请先放大数值。',
  ],
  'import.csvClamped': ['Numbers above 255 count as 255, the highest cost.', '大于 255 的数字按最高代价 255 计。'],
  'import.noWalls': [
    'No cell is blocked. If the map has walls, say which layer or values they are.',
    '没有任何格子被阻挡。如果地图有墙，请指定对应的图层或值。',
  ],
  'import.badTileProperty': [
    'Tile {{tile}}: “{{name}}” cannot be {{value}}, and was not used. Correct it in Tiled.',
    '图块 {{tile}}：“{{name}}”不能为 {{value}}，未被使用。请在 Tiled 中修正。',
  ],
  'import.badProperty': [
    '“{{object}}”: “{{name}}” cannot be {{value}} here, so it is kept as a custom property.',
    '“{{object}}”：此处“{{name}}”不能为 {{value}}，已作为自定义属性保留。',
  ],
  'import.unknownRoute': [
    '“{{name}}” follows object {{id}}, which is not a route. Give it a route.',
    '“{{name}}”跟随的对象 {{id}} 不是路线。请为其指定路线。',
  ],
  'import.pointsMoved_one': [
    '“{{name}}”: {{count}} point off the map moved to its edge.',
    '“{{name}}”：地图外的 {{count}} 个点已移至边缘。',
  ],
  'import.pointsMoved': [
    '“{{name}}”: {{count}} points off the map moved to its edge.',
    '“{{name}}”：地图外的 {{count}} 个点已移至边缘。',
  ],
  'import.refreshReplaced_one': [
    'The source also changed {{count}} cell painted here, and its version was taken. Undo to go back.',
    '源文件也更改了此处绘制过的 {{count}} 格，已采用源文件的版本。可撤销以恢复。',
  ],
  'import.refreshReplaced': [
    'The source also changed {{count}} cells painted here, and its version was taken. Undo to go back.',
    '源文件也更改了此处绘制过的 {{count}} 格，已采用源文件的版本。可撤销以恢复。',
  ],
  'import.tookTerrainShapes_one': [
    'Layer “{{layer}}”: {{count}} shape as {{terrain}}',
    '图层“{{layer}}”：{{count}} 个形状作为 {{terrain}}',
  ],
  'import.tookTerrainShapes': [
    'Layer “{{layer}}”: {{count}} shapes as {{terrain}}',
    '图层“{{layer}}”：{{count}} 个形状作为 {{terrain}}',
  ],
  'import.tookEmpty': [
    'Layer “{{layer}}”: its empty cells as {{terrain}} ({{count}})',
    '图层“{{layer}}”：空格作为 {{terrain}}（{{count}}）',
  ],
  'import.tookAllEmpty': [
    'Cells that are empty in every layer as {{terrain}} ({{count}})',
    '所有图层均为空的格子作为 {{terrain}}（{{count}}）',
  ],
  'import.leftThin': [
    'Layer “{{layer}}”: collision shapes too thin or small to fill a cell ({{count}}), which leave their cells open',
    '图层“{{layer}}”：过细或过小、不足以填满一格的碰撞形状（{{count}}），其格子保持通行',
  ],
  'import.emptyNotTerrain': [
    'Empty cells cannot be a “{{name}}”. Give them a terrain.',
    '空格不能作为“{{name}}”。请为其指定地形。',
  ],
  'import.unknownSelector': [
    'No layer, tile, value, tag, property or object is called “{{name}}”. Choose from: {{names}}.',
    '没有名为“{{name}}”的图层、图块、值、标签、属性或对象。可选：{{names}}。',
  ],
  'import.tooManyRules': [
    'An import may have {{limit}} rules. Remove some.',
    '一次导入最多可有 {{limit}} 条规则。请删除一些。',
  ],
  'import.badProject': [
    'The Tiled project {{path}} cannot be read, so its classes give no defaults. {{cause}}',
    '无法读取 Tiled 项目 {{path}}，因此其类不提供默认值。{{cause}}',
  ],
  'import.badPattern': [
    'The pattern {{pattern}} is not a regular expression. Correct it.',
    '模式 {{pattern}} 不是正则表达式。请修正。',
  ],
  'import.remoteMap': [
    'The map {{path}} is not a local file. Copy it beside the world.',
    '地图 {{path}} 不是本地文件。请将其复制到世界文件旁。',
  ],
  'import.noMaps': [
    'There are no maps here. Choose a folder or a world that holds some.',
    '此处没有地图。请选择包含地图的文件夹或世界。',
  ],
  'import.tooManyMaps': [
    'There are more than {{limit}} maps here. Import the game as several projects.',
    '此处的地图超过 {{limit}} 张。请将游戏分为多个项目导入。',
  ],
  'import.noneImported': [
    'None of the maps could be imported. The first: {{cause}}',
    '没有地图能够导入。第一张：{{cause}}',
  ],
  'import.severalMaps': [
    'This holds {{count}} maps. Write them all with -o NAME.picket-project.json, or choose one with --level: {{names}}.',
    '其中包含 {{count}} 张地图。请用 -o NAME.picket-project.json 全部写出，或用 --level 选择一张：{{names}}。',
  ],
  'import.flagOfOneMap': [
    '--{{flag}} is for a single map. For a whole game, use --role.',
    '--{{flag}} 仅用于单张地图。导入整个游戏时请使用 --role。',
  ],
  'import.role.ignore': ['nothing', '忽略'],
  'import.role.prop': ['prop', '道具'],
  'import.role.lamp': ['lamp', '灯'],
  'import.role.typed': ['{{role}} “{{name}}”', '{{role}}“{{name}}”'],
  'import.role.route': ['route', '路线'],
  'import.role.npc': ['NPC', 'NPC'],
  'import.role.cover': ['cover point', '掩体点'],
  'import.role.player': ['player start', '玩家起点'],
  'import.role.goal': ['goal', '目标点'],
  'import.role.door': ['door', '门'],
  'import.role.link': ['link', '连接'],
  'import.role.zone': ['zone', '区域'],
} as const satisfies Catalogue
