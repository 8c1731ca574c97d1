import type { TerrainLook } from '@shared/analysis/overlay/terrain-looks'

type PatternName = Exclude<TerrainLook, 'ground'>

const SIDE = 8

const diagonal = (context: OffscreenCanvasRenderingContext2D, color: string, width: number, shift = 0): void => {
  context.beginPath()
  for (const start of [-SIDE, 0, SIDE, 2 * SIDE]) {
    context.moveTo(start + shift + 2, -2)
    context.lineTo(start + shift - SIDE - 2, SIDE + 2)
  }
  Object.assign(context, { strokeStyle: color, lineWidth: width })
  context.stroke()
}

/** Each is made to show on any terrain colour and any art. */
const TILES: Record<PatternName, (context: OffscreenCanvasRenderingContext2D) => void> = {
  wall(context) {
    diagonal(context, 'rgba(196, 205, 222, 0.3)', 1)
    context.setTransform(context.getTransform().translate(SIDE, 0).scale(-1, 1))
    diagonal(context, 'rgba(196, 205, 222, 0.3)', 1)
  },
  // Courses of brick.
  lowWall(context) {
    context.fillStyle = 'rgba(20, 23, 29, 0.5)'
    for (const [x, y] of [
      [0, 0],
      [4, 4],
    ]) {
      context.fillRect(0, y, SIDE, 1)
      context.fillRect(x, y + 1, 1, 3)
    }
  },
  hazard(context) {
    diagonal(context, 'rgba(255, 205, 60, 0.8)', 1.8)
    diagonal(context, 'rgba(20, 23, 29, 0.55)', 1.8, 2.6)
  },
  drop(context) {
    context.fillStyle = 'rgba(20, 23, 29, 0.6)'
    context.fillRect(0, 2, 5, 1)
    context.fillStyle = 'rgba(255, 255, 255, 0.45)'
    context.fillRect(3, 6, 5, 1)
  },
  screen(context) {
    context.fillStyle = 'rgba(20, 23, 29, 0.55)'
    context.fillRect(1, 1, 2, 2)
    context.fillStyle = 'rgba(255, 255, 255, 0.4)'
    context.fillRect(5, 5, 2, 2)
  },
}

const tiles = new Map<string, OffscreenCanvas>()

/** A fill that keeps its size on the screen at every zoom, and moves with the map whose corner is given. */
export function patternOf(
  context: CanvasRenderingContext2D,
  name: PatternName,
  corner: { x: number; y: number },
): CanvasPattern | string {
  const density = Math.ceil(devicePixelRatio)
  let tile = tiles.get(`${name} ${density}`)
  if (!tile) {
    tiles.set(`${name} ${density}`, (tile = new OffscreenCanvas(SIDE * density, SIDE * density)))
    const drawn = tile.getContext('2d')
    drawn?.scale(density, density)
    if (drawn) TILES[name](drawn)
  }
  const pattern = context.createPattern(tile, 'repeat')
  pattern?.setTransform(new DOMMatrix().translate(Math.round(corner.x), Math.round(corner.y)).scale(1 / density))
  return pattern ?? 'transparent'
}
