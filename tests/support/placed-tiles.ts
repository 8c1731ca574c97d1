import { tiledText } from './drawn-maps'

const [H, V, D] = [0x80000000, 0x40000000, 0x20000000]
const SIDE = 12

/** A tile of 3 × 2 cells. Its picture is opaque just where its two collision shapes are, which make an L. */
export const L_TILE = { width: 48, height: 32, isOpaque: (x: number, y: number) => x < 16 || y >= 16 }
const shapes = [
  { x: 0, y: 0, width: 16, height: 32 },
  {
    x: 16,
    y: 16,
    polygon: [
      { x: 0, y: 0 },
      { x: 32, y: 0 },
      { x: 32, y: 16 },
      { x: 0, y: 16 },
    ],
  },
]
const tile = {
  image: 'l.png',
  imagewidth: L_TILE.width,
  imageheight: L_TILE.height,
  objectgroup: { type: 'objectgroup', objects: shapes },
}

const shown = { visible: true, opacity: 1, x: 0, y: 0 }
const onLayer = (flips: number, more: object = {}) => ({
  ...shown,
  type: 'tilelayer',
  name: 'Props',
  width: SIDE,
  height: SIDE,
  data: Array.from({ length: SIDE * SIDE }, (_, cell) => (cell === 6 * SIDE + 4 ? flips + 1 : 0)),
  ...more,
})
const asObject = (more: object) => ({
  ...shown,
  type: 'objectgroup',
  name: 'Props',
  objects: [{ id: 1, gid: 1, x: 64, y: 112, width: 48, height: 32, visible: true, ...more }],
})
const mapOf = (layer: object, set: object = {}) =>
  JSON.stringify({
    ...JSON.parse(
      tiledText(
        [SIDE, SIDE],
        [layer],
        { 1: tile },
        { tilewidth: 48, tileheight: 32, columns: 0, tilecount: 1, ...set },
      ),
    ),
    orientation: 'orthogonal',
  })
const offset = { tileoffset: { x: -16, y: 16 } }

/** Maps that place that tile in each way that Tiled can. */
export const PLACED_TILES: Record<string, string> = {
  ...Object.fromEntries(
    [0, H, V, H + V, D, D + H, D + V, D + H + V].map((flips) => [`flips ${flips / D}`, mapOf(onLayer(flips))]),
  ),
  'a tileset’s offset': mapOf(onLayer(0), offset),
  'an offset and flips': mapOf(onLayer(D + H), offset),
  'a layer in a group': mapOf({
    ...shown,
    type: 'group',
    name: 'Room',
    offsetx: 16,
    layers: [onLayer(0, { offsetx: 16, offsety: 32 })],
  }),
  'an object': mapOf(asObject({})),
  'a flipped object': mapOf(asObject({ gid: H + V + 1 })),
  'a turned object': mapOf(asObject({ rotation: 90 })),
  'a stretched object with an offset': mapOf(asObject({ width: 96, height: 64 }), offset),
  'a turned, flipped object with an offset': mapOf(asObject({ rotation: 270, gid: H + 1 }), offset),
  'an object by its top right': mapOf(asObject({}), { objectalignment: 'topright' }),
}
