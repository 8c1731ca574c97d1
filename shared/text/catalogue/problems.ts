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
  'problem.fix.move': ['Move to {{x}}, {{y}}', '移到 {{x}}, {{y}}'],
  'problem.fix.turn': ['Turn toward the wall', '转向墙壁'],
  'problem.fix.addCover': ['Add a cover point at {{x}}, {{y}}', '在 {{x}}, {{y}} 添加掩体点'],
  'problem.fix.remove': ['Delete it', '删除'],
  'problem.fix.clear': ['Erase the wall', '擦除墙壁'],
} as const satisfies Catalogue
