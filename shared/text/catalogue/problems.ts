import type { Catalogue } from '../entry'

export const problems = {
  'problem.inWall': ['“{{name}}” is in a wall. Move it to open ground.', '“{{name}}”位于墙内。请将其移到空地。'],
  'problem.doorInWall': [
    'The door “{{name}}” is in a wall, so it can never open. Erase the wall under it.',
    '门“{{name}}”位于墙内，永远无法打开。请擦除其下方的墙。',
  ],
  'problem.waypointInWall': [
    'Waypoint {{number}} of “{{name}}” is blocked for {{profile}}. Move it to open ground.',
    '“{{name}}”的第 {{number}} 个路点对 {{profile}} 不可通行。请将其移到空地。',
  ],
  'problem.waypointUnreachable': [
    'Waypoint {{number}} of “{{name}}” cannot be reached from waypoint {{from}} by {{profile}}. Open a way, or move it.',
    '{{profile}} 无法从第 {{from}} 个路点到达“{{name}}”的第 {{number}} 个路点。请打通道路，或移动该路点。',
  ],
  'problem.routeEmpty': [
    'The route “{{name}}” has no waypoints. Add two or more, or delete it.',
    '路线“{{name}}”没有路点。请添加至少两个，或将其删除。',
  ],
  'problem.routeSingle': [
    'The route “{{name}}” has one waypoint, so nobody patrols it. Add another.',
    '路线“{{name}}”只有一个路点，无法巡逻。请再添加一个。',
  ],
  'problem.routeUnreachable': [
    '“{{name}}” cannot reach its route “{{route}}”. Open a way, or move it there.',
    '“{{name}}”无法到达其路线“{{route}}”。请打通道路，或将其移到路线上。',
  ],
  'problem.coverUnreachable': [
    'No NPC can reach the cover point “{{name}}”. Open a way, or move it.',
    '没有 NPC 能到达掩体点“{{name}}”。请打通道路，或移动它。',
  ],
  'problem.coverOpen': [
    'The cover point “{{name}}” shelters from nothing: no wall beside it lies in its arc. Turn it, or move it next to a wall.',
    '掩体点“{{name}}”起不到掩护作用：其弧度范围内没有相邻的墙。请转动它，或将其移到墙边。',
  ],
  'problem.noCover': [
    '“{{name}}” can retreat but has no cover to reach, so it will only run away. Add a cover point.',
    '“{{name}}”可以撤退，但没有可到达的掩体，只会逃跑。请添加掩体点。',
  ],
  'problem.linkInWall': [
    'The link “{{name}}” has an end in a wall, so nobody can use it. Move that end.',
    '连接“{{name}}”的一端位于墙内，无法使用。请移动该端点。',
  ],
  'problem.goalUnreachable': [
    'The player cannot reach “{{name}}”. Open a way, or move it.',
    '玩家无法到达“{{name}}”。请打通道路，或移动它。',
  ],
  'problem.missingReference': [
    '{{owner}} names “{{id}}” ({{kind}}), which is not in the level. Choose another, or clear it.',
    '{{owner}}引用的“{{id}}”（{{kind}}）不在关卡中。请另选一个，或将其清除。',
  ],
  'problem.missingWaypoint': [
    '“{{name}}” heads first for waypoint {{number}}, which its route does not have. Choose another.',
    '“{{name}}”首先前往第 {{number}} 个路点，但其路线没有该路点。请另选一个。',
  ],
  'problem.missingTag': [
    '{{owner}} needs the tag “{{tag}}” ({{kind}}), which nothing in this level has. Give something that tag.',
    '{{owner}}需要标签“{{tag}}”（{{kind}}），但此关卡中没有对象带有它。请为某个对象添加该标签。',
  ],
  'problem.repeatedTag': [
    '“{{name}}” has the tag “{{tag}}”, but so has “{{other}}”, which the trees use. Take the tag off one.',
    '“{{name}}”带有标签“{{tag}}”，但“{{other}}”也带有该标签，且行为树使用的是后者。请移除其中一个的标签。',
  ],
  'problem.fix.tag': ['Tag “{{name}}”', '为“{{name}}”添加标签'],
  'reference.owner': ['{{kind}} “{{name}}”', '{{kind}}“{{name}}”'],
  'reference.settings': ['A setting of the level', '关卡的一项设置'],
  'reference.missing': ['Missing: {{id}}', '缺失：{{id}}'],
  'problem.fix.use': ['Use “{{name}}”', '改用“{{name}}”'],
  'problem.fix.clearReference': ['Remove every mention of it', '移除对它的所有引用'],
  'problem.fix.firstWaypoint': ['Head for the first', '改为第一个路点'],
  'problem.untilOpened': [
    '{{problem}} It is within reach once closed doors and links are opened.',
    '{{problem}}打开关闭的门和连接后即可到达。',
  ],
  'problem.tree': ['Tree “{{name}}”: {{cause}}', '行为树“{{name}}”：{{cause}}'],
  'problem.offMap': [
    '“{{name}}” was placed at {{x}}, {{y}}, off the {{width}}×{{height}} map, and stands at the edge for now. Enlarge the map to put it back, or move it.',
    '“{{name}}”原位于 {{x}}, {{y}}，不在 {{width}}×{{height}} 的地图内，现暂放在边缘。请扩大地图使其复位，或移动它。',
  ],
  'problem.paintOffMap': [
    'The layer “{{name}}” has paint beyond the edge of the map. Enlarge the map to get it back, or discard it.',
    '图层“{{name}}”在地图边缘之外有绘制内容。请扩大地图以恢复，或将其丢弃。',
  ],
  'problem.layerSize': [
    'The layer “{{name}}” was painted on a map of another size. Check that it lines up with the terrain.',
    '图层“{{name}}”是在另一尺寸的地图上绘制的。请检查它是否与地形对齐。',
  ],
  'problem.sameId': [
    '“{{name}}” had the same id as “{{other}}”, and may be a second copy of it. Delete one, or keep both.',
    '“{{name}}”与“{{other}}”的 id 相同，可能是它的重复副本。请删除其一，或两者都保留。',
  ],
  'problem.sameSymbol': [
    'The terrains “{{name}}” and “{{other}}” had one symbol in the file, so any cells of either are now “{{other}}”. Paint “{{name}}” again where it belongs.',
    '地形“{{name}}”与“{{other}}”在文件中使用了同一符号，因此两者的格子现在都是“{{other}}”。请在相应位置重新绘制“{{name}}”。',
  ],
  'problem.madeUpTerrain': [
    'Cells are painted with a terrain that the file lacked, so “{{name}}” stands in for it. Set it up, or delete it to turn them into floor.',
    '部分格子使用了文件中不存在的地形，现由“{{name}}”代替。请设置它，或删除它使这些格子变为地面。',
  ],
  'problem.madeUp': [
    'The file needed “{{name}}” and lacked it, so it was made anew. Check its settings.',
    '文件需要“{{name}}”但其中没有，因此已重新创建。请检查其设置。',
  ],
  'problem.oneTooMany': [
    '“{{name}}” is a second one: the level already has “{{other}}” at {{x}}, {{y}}. Delete one of them.',
    '“{{name}}”是多出的一个：关卡在 {{x}}, {{y}} 已有“{{other}}”。请删除其一。',
  ],
  'problem.fix.accept': ['Keep it as it is', '保持现状'],
  'problem.fix.keepAt': ['Keep it at {{x}}, {{y}}', '保留在 {{x}}, {{y}}'],
  'problem.fix.keepBoth': ['Keep both', '两者都保留'],
  'problem.fix.discardPaint': ['Discard that paint', '丢弃这些内容'],
  'problem.fix.move': ['Move to {{x}}, {{y}}', '移到 {{x}}, {{y}}'],
  'problem.fix.turn': ['Turn toward the wall', '转向墙壁'],
  'problem.fix.addCover': ['Add a cover point at {{x}}, {{y}}', '在 {{x}}, {{y}} 添加掩体点'],
  'problem.fix.remove': ['Delete it', '删除'],
  'problem.fix.clear': ['Erase the wall', '擦除墙壁'],
} as const satisfies Catalogue
