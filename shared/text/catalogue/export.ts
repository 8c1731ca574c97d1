import type { Catalogue } from '../entry'

export const exporting = {
  'exportTarget.generic': ['Generic JSON', '通用 JSON'],
  'exportTarget.generic.hint': [
    'For any engine, and for the TypeScript runtime.',
    '适用于任何引擎以及 TypeScript 运行时。',
  ],
  'exportTarget.unity': ['Unity', 'Unity'],
  'exportTarget.unity.hint': [
    'On the XZ plane, for JsonUtility and the Picket package.',
    '位于 XZ 平面，供 JsonUtility 和 Picket 包读取。',
  ],
  'exportTarget.godot': ['Godot', 'Godot'],
  'exportTarget.godot.hint': [
    'In pixels with y down, with solids and weights for AStarGrid2D.',
    '以像素为单位，y 轴向下，含 AStarGrid2D 所需的障碍和权重。',
  ],
  'exportTarget.tiled': ['Tiled', 'Tiled'],
  'exportTarget.tiled.hint': [
    'A map and its tileset image, for Tiled and Phaser.',
    '地图及其图块集图片，供 Tiled 和 Phaser 使用。',
  ],
  'exportPart.profileGrids': ['Include each profile’s grid of costs', '包含每个移动配置的代价网格'],
  'exportPart.legs': ['Include the patrol routes’ legs', '包含巡逻路线的各段路径'],
  'exportSize.tooLarge': [
    'The export for {{target}} would be over {{limit}} MB, which is too large to load. {{advice}}',
    '导出为 {{target}} 的文件将超过 {{limit}} MB，过大而无法加载。{{advice}}',
  ],
  'exportSize.profileGrids': [
    'Leave out the profiles’ grids (--no-profile-grids), which take {{megabytes}} MB.',
    '请去掉移动配置的代价网格（--no-profile-grids），它们占 {{megabytes}} MB。',
  ],
  'exportSize.legs': [
    'Leave out the patrol routes’ legs (--no-legs), which take {{megabytes}} MB or more.',
    '请去掉巡逻路线的各段路径（--no-legs），它们至少占 {{megabytes}} MB。',
  ],
  'exportSize.split': [
    'If that is not enough, delete cost layers or split the map.',
    '如果仍然过大，请删除代价图层或拆分地图。',
  ],
} as const satisfies Catalogue
