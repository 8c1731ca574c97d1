// The runtime counts in cells, and so do the pens.
import Phaser from 'phaser'

/** @typedef {import('picket-runtime').Game} Run */
/** @typedef {Phaser.GameObjects.Graphics} Pen */
/** @typedef {{ id: string, color: string }} Colored */
/**
 * What the picture needs of an export.
 * @typedef {object} Export
 * @property {number} width
 * @property {number[]} terrain
 * @property {(Colored & { blocked: boolean, blocksSight: boolean })[]} terrains
 * @property {{ id: string, once: boolean }[]} props
 * @property {Colored[]} propTypes
 * @property {{ id: string, values: number[] }[]} layers
 * @property {{ id: string, sightRange: number, sightAngle: number }[]} npcs
 * @property {{ from: { cell: import('picket-runtime').Point }, to: { cell: import('picket-runtime').Point } }[]} links
 * @property {{ lightLayerId: string, darkSightPercent: number }} settings
 */

/** @type {Record<string, number>} */
const STATE_COLORS = { patrol: 0x56b4e9, investigate: 0xf0e442, search: 0xf0e442, chase: 0xff7a3d, down: 0x69707c }
const [DOOR, PLAYER, PLAIN, SHADOW] = [0xe0a95e, 0xf58fd0, 0xc3c9d4, 0x060a1c]
const [RAYS, RAY_STEP] = [24, 0.2]

/** @type {(hex: string) => number} */
const colorOf = (hex) => Phaser.Display.Color.HexStringToColor(hex).color

/** @type {(level: Export, point: import('picket-runtime').Point) => number} */
const indexAt = ({ width }, { x, y }) => Math.floor(y) * width + Math.floor(x)

/** For each cell, from 0 in the dark to 1. @param {Export} level @param {Run} run */
export function lightOf(level, run) {
  const layer = level.layers.find(({ id }) => id === level.settings.lightLayerId)
  const lamps = run.lamps().filter(({ enabled }) => enabled)
  return level.terrain.map((_, index) => {
    const at = { x: (index % level.width) + 0.5, y: Math.floor(index / level.width) + 0.5 }
    let light = layer ? layer.values[index] / 255 : 1
    for (const { cell, radius, brightness } of lamps) {
      const from = { x: cell[0] + 0.5, y: cell[1] + 0.5 }
      const share = 1 - Phaser.Math.Distance.BetweenPoints(from, at) / radius
      if (share > 0 && run.hasLineOfSight(from, at)) light += (share * brightness) / 255
    }
    return Math.min(1, light)
  })
}

/** @param {Pen} pen @param {Export} level @param {number[]} light */
export function drawMap(pen, level, light) {
  for (const [index, terrain] of level.terrain.entries()) {
    const [x, y] = [index % level.width, Math.floor(index / level.width)]
    const { color, blocked, blocksSight } = level.terrains[terrain]
    pen.fillStyle(colorOf(color)).fillRect(x, y, 1, 1)
    pen.fillStyle(SHADOW, blocksSight ? 0.7 : 0.45 * (1 - light[index])).fillRect(x, y, 1, 1)
    if (blocked && !blocksSight) pen.lineStyle(0.08, SHADOW, 0.7).strokeRect(x + 0.04, y + 0.04, 0.92, 0.92)
  }
  pen.lineStyle(0.08, PLAIN, 0.8)
  for (const { cell } of level.links.flatMap(({ from, to }) => [from, to]))
    pen.strokeCircle(cell.x + 0.5, cell.y + 0.5, 0.35)
}

/** As far as the NPC would see the player, in the light that the player stands in.
 * @param {Pen} pen @param {Export} level @param {Run} run
 * @param {import('picket-runtime').Pose} pose @param {number} range @param {number} angle */
function drawCone(pen, level, run, pose, range, angle) {
  const isInView = (/** @type {import('picket-runtime').Point} */ point) =>
    !level.terrains[level.terrain[indexAt(level, point)]]?.blocksSight && run.hasLineOfSight(pose, point)
  pen.beginPath().moveTo(pose.x, pose.y)
  for (let ray = 0; ray <= RAYS; ray++) {
    const radians = Phaser.Math.DegToRad(pose.facing + angle * (ray / RAYS - 0.5))
    const at = (/** @type {number} */ far) => ({
      x: pose.x + Math.cos(radians) * far,
      y: pose.y + Math.sin(radians) * far,
    })
    let far = 0
    while (far + RAY_STEP <= range && isInView(at(far + RAY_STEP))) far += RAY_STEP
    pen.lineTo(at(far).x, at(far).y)
  }
  pen.fillPath()
}

/** `pose` lies between the last two ticks, so that 20 ticks a second look smooth at any frame rate.
 * @param {Pen} pen @param {Export} level @param {Run} run @param {number[]} light */
export function drawRun(pen, level, run, light) {
  const [player] = run.players()
  const dark = level.settings.darkSightPercent / 100
  const sight = dark + (1 - dark) * light[indexAt(level, player)]
  for (const { cell, width, height, open } of run.doors())
    pen.fillStyle(DOOR, open ? 0.25 : 1).fillRect(...cell, width, height)
  for (const { id, cell, type, enabled, timesUsed } of run.props()) {
    const isSpent = timesUsed > 0 && level.props.some((prop) => prop.id === id && prop.once)
    const color = level.propTypes.find((each) => each.id === type?.id)?.color ?? '#ffd166'
    pen.fillStyle(colorOf(color), enabled && !isSpent ? 1 : 0.3).fillRect(cell[0] + 0.2, cell[1] + 0.2, 0.6, 0.6)
  }
  for (const { id, pose, state } of run.npcs().filter((npc) => npc.state !== 'reserve')) {
    const [color, traits] = [STATE_COLORS[state] ?? PLAIN, level.npcs.find((npc) => npc.id === id)]
    if (traits && state !== 'down')
      drawCone(pen.fillStyle(color, 0.25), level, run, pose, traits.sightRange * sight, traits.sightAngle)
    pen.fillStyle(color).fillCircle(pose.x, pose.y, 0.35)
  }
  const size = player.gait === 'crouch' ? 0.25 : 0.35
  pen.fillStyle(PLAYER, player.hiddenIn ? 0.4 : 1).fillCircle(player.pose.x, player.pose.y, size)
}

/** @param {Pen} pen @param {Run} run @param {import('./mission.js').Objective} objective */
export function drawObjective(pen, run, { type, target }) {
  const { cell, width = 1, height = 1 } = target
  const pose = type === 'takeDown' && run.npc(target.id).pose
  const { x, y } = pose ? { x: pose.x - 0.5, y: pose.y - 0.5 } : cell
  pen.lineStyle(0.1, 0xffffff).strokeRect(x - 0.1, y - 0.1, width + 0.2, height + 0.2)
}
