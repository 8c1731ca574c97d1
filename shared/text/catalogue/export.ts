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
} as const satisfies Catalogue
