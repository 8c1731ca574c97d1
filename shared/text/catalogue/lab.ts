import type { Catalogue } from '../entry'

export const lab = {
  'algorithm.astar': ['A*, octile', 'A*（八方向距离）'],
  'algorithm.astar.hint': [
    'At weight 1, the search that the preview and the runtimes use.',
    '权重为 1 时，即预览和运行时所用的搜索。',
  ],
  'algorithm.dijkstra': ['Dijkstra', 'Dijkstra'],
  'algorithm.dijkstra.hint': ['The same route, found with no estimate.', '不使用估价，得到同一条路线。'],
  'algorithm.bfs': ['Breadth-first', '广度优先'],
  'algorithm.bfs.hint': ['The fewest steps, whatever they cost.', '步数最少，不考虑代价。'],
  'algorithm.manhattan': ['A*, Manhattan', 'A*（曼哈顿距离）'],
  'algorithm.manhattan.hint': [
    'Overestimates diagonals, so it is quick but can miss the cheapest route.',
    '高估斜向距离，速度快，但可能错过代价最低的路线。',
  ],
  'algorithm.euclidean': ['A*, Euclidean', 'A*（欧几里得距离）'],
  'algorithm.euclidean.hint': [
    'Estimates by the straight line, which is low, so it examines more cells.',
    '按直线距离估价，估值偏低，因此检查的格子更多。',
  ],
  'algorithm.chunks': ['3×3 chunks first', '先搜 3×3 区块'],
  'algorithm.chunks.hint': [
    'Searches the nine chunks of 10×10 cells around the start, and the whole map if that fails.',
    '先搜索起点周围九个 10×10 的区块，失败后再搜索整张地图。',
  ],
  'algorithm.half': ['Half resolution', '半分辨率'],
  'algorithm.half.hint': [
    'Searches blocks of 2×2 open cells, and the whole map if that fails.',
    '先搜索由 2×2 可通行格子组成的块，失败后再搜索整张地图。',
  ],
  'route.startOffMap': [
    'The start is off the map, which is {{width}}×{{height}} cells.',
    '起点在地图之外（地图为 {{width}}×{{height}} 格）。',
  ],
  'route.goalOffMap': [
    'The goal is off the map, which is {{width}}×{{height}} cells.',
    '目标在地图之外（地图为 {{width}}×{{height}} 格）。',
  ],
  'route.startBlocked': ['The start is blocked: {{because}}.', '起点不可通行：{{because}}。'],
  'route.goalBlocked': [
    'The goal is blocked: {{because}}. The route ends at the nearest reachable cell.',
    '目标不可通行：{{because}}。路线止于最近的可达格子。',
  ],
  'route.cutOff': [
    'The goal is cut off: {{because}}. The route ends at the nearest reachable cell.',
    '目标无法到达：{{because}}。路线止于最近的可达格子。',
  ],
  'route.because.terrain': ['{{x}}, {{y}} is {{terrain}}', '{{x}}, {{y}} 是{{terrain}}'],
  'route.because.override': [
    '{{x}}, {{y}} is {{terrain}}, which the profile “{{profile}}” blocks',
    '{{x}}, {{y}} 是{{terrain}}，移动配置“{{profile}}”禁止通行',
  ],
  'route.because.ability': [
    '{{terrain}} at {{x}}, {{y}} needs “{{ability}}”, which the profile “{{profile}}” lacks',
    '{{x}}, {{y}} 的{{terrain}}需要“{{ability}}”能力，而移动配置“{{profile}}”没有',
  ],
  'route.because.door': ['the door at {{x}}, {{y}} is closed', '{{x}}, {{y}} 的门已关闭'],
  'route.because.linkOff': ['the link “{{link}}” is switched off', '连接“{{link}}”已停用'],
  'route.because.linkAbility': [
    'the link “{{link}}” needs “{{ability}}”, which the profile “{{profile}}” lacks',
    '连接“{{link}}”需要“{{ability}}”能力，而移动配置“{{profile}}”没有',
  ],
  'route.because.oneWay': ['the link “{{link}}” only leads the other way', '连接“{{link}}”只能反向通行'],
  'route.because.walls': ['walls leave no way through', '墙壁阻断了所有通路'],
  'queries.badLine': [
    'Line {{line}} is not a query. Give nine fields: bucket, map, width, height, start x, start y, goal x, goal y and length.',
    '第 {{line}} 行不是有效的查询。需要九个字段：分组、地图、宽、高、起点 x、起点 y、目标 x、目标 y 和长度。',
  ],
} as const satisfies Catalogue
