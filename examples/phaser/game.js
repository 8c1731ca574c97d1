// Phaser draws and reads the keys. Picket's runtime moves everyone, and says what happened.
import Phaser from 'phaser'
import { startGame } from 'picket-runtime'

const TILE = 28
/** @type {Record<string, number>} */
const STATE_COLORS = { patrol: 0x56b4e9, investigate: 0xf0e442, chase: 0xff7a3d }

const level = await (await fetch('level.json')).json()
const vault = level.zones.find((/** @type {{ name: string }} */ zone) => zone.name === 'Vault')
const vaultArea = new Phaser.Geom.Rectangle(vault.cell.x, vault.cell.y, vault.width, vault.height)

/** @param {string} text */
const say = (text) => document.getElementById('status')?.replaceChildren(text)

/** @param {import('picket-runtime').Game} run */
function savePlaytest(run) {
  const href = URL.createObjectURL(new Blob([run.playtest()], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: 'keycard.picket-playtest.json' }).click()
}

/** @param {Phaser.GameObjects.Graphics} pen */
function drawMap(pen) {
  for (const [index, terrain] of level.terrain.entries()) {
    pen.fillStyle(Phaser.Display.Color.HexStringToColor(level.terrains[terrain].color).color)
    pen.fillRect(index % level.width, Math.floor(index / level.width), 1, 1)
  }
  pen.fillStyle(0xe0a95e, 0.15).fillRectShape(vaultArea)
}

/** `pose` lies between the last two ticks, so that 20 ticks a second look smooth at any frame rate.
 * @param {Phaser.GameObjects.Graphics} pen @param {import('picket-runtime').Game} run */
function drawRun(pen, run) {
  pen.clear()
  for (const { cell, width, height, open } of run.doors())
    pen.fillStyle(0xe0a95e, open ? 0.25 : 1).fillRect(...cell, width, height)
  for (const { cell, timesUsed } of run.props())
    if (timesUsed === 0) pen.fillStyle(0xffd166).fillRect(cell[0] + 0.2, cell[1] + 0.3, 0.6, 0.4)
  for (const { pose, state } of run.npcs()) {
    const [from, to] = [pose.facing - 45, pose.facing + 45].map(Phaser.Math.DegToRad)
    const color = STATE_COLORS[state] ?? 0xc3c9d4
    pen.fillStyle(color, 0.3).slice(pose.x, pose.y, 1.5, from, to).fillPath()
    pen.fillStyle(color).fillCircle(pose.x, pose.y, 0.35)
  }
  for (const { pose } of run.players()) pen.fillStyle(0xf58fd0).fillCircle(pose.x, pose.y, 0.35)
}

/** @this {Phaser.Scene} */
function create() {
  const run = startGame(level, { record: true })
  const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard)
  const keys = keyboard.createCursorKeys()
  const gait = () => (keys.shift.isDown ? 'run' : 'walk')
  // The runtime counts in cells, and so do the pens.
  const [mapPen, runPen] = [this.add.graphics().setScale(TILE), this.add.graphics().setScale(TILE)]
  let [isOver, wasSteered] = [false, false]

  /** @param {string} text */
  function end(text) {
    isOver = true
    say(`${text} Press R to play again.`)
  }

  function update(/** @type {number} */ seconds) {
    const x = Number(keys.right.isDown) - Number(keys.left.isDown)
    const y = Number(keys.down.isDown) - Number(keys.up.isDown)
    // With no key down, a player who was sent somewhere by a click walks on.
    if (x || y || wasSteered) run.steerPlayer({ x, y }, gait())
    wasSteered = Boolean(x || y)
    run.update(seconds)
    drawRun(runPen, run)
    if (run.players().some((player) => vaultArea.contains(player.x, player.y))) end('You are in the vault!')
  }

  run.on('used', () => say('You have the keycard. Now get into the vault.'))
  run.on('caught', ({ npcId }) => end(`${run.npc(npcId).name} caught you.`))
  keyboard.on('keydown-E', () => run.use())
  keyboard.on('keydown-P', () => savePlaytest(run))
  keyboard.on('keydown-R', () => this.scene.restart())
  this.input.on('pointerdown', (/** @type {Phaser.Input.Pointer} */ { x, y }) =>
    run.sendPlayer([Math.floor(x / TILE), Math.floor(y / TILE)], gait()),
  )
  // The runtime caps a long frame itself, so it gets the time that has really passed.
  const onFrame = () => isOver || update(this.game.loop.rawDelta / 1000)
  this.events.on('update', onFrame).once('shutdown', () => this.events.off('update', onFrame))

  drawMap(mapPen)
  say('Take the keycard from the office, and do not get caught.')
}

new Phaser.Game({
  type: Phaser.CANVAS,
  parent: 'game',
  width: level.width * TILE,
  height: level.height * TILE,
  audio: { noAudio: true },
  scene: { create },
})
