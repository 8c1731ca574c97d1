// Phaser draws and reads the keys. Picket's runtime moves everyone, and says what happened.
import Phaser from 'phaser'
import { startGame } from 'picket-runtime'
import { drawMap, drawObjective, drawRun, lightOf } from './drawing.js'
import { describe, isMet, objectivesOf } from './mission.js'

const TILE = 24

/** The names of the `generic` exports in `levels/`. @type {string[]} */
const names = await (await fetch('levels.json')).json()
const chosen = names.find((name) => name === new URLSearchParams(location.search).get('level')) ?? names[0]
const level = await (await fetch(`levels/${encodeURIComponent(chosen)}.generic.json`)).json()
const objectives = objectivesOf(level)

/** @type {(id: string, ...content: (Node | string)[]) => void} */
const show = (id, ...content) => document.getElementById(id)?.replaceChildren(...content)
/** @type {(tag: string, fields: object) => HTMLElement} */
const element = (tag, fields) => Object.assign(document.createElement(tag), fields)
/** @type {(text: string) => void} */
const say = (text) => show('status', text)

/** @param {number} met */
function listObjectives(met) {
  const items = objectives.map((each, index) =>
    element('li', { textContent: describe(each), className: index < met ? 'met' : '' }),
  )
  show('objectives', ...items)
}

/** @param {import('picket-runtime').Game} run */
function savePlaytest(run) {
  const href = URL.createObjectURL(new Blob([run.playtest()], { type: 'application/json' }))
  element('a', { href, download: `${chosen}.picket-playtest.json` }).click()
}

/** @this {Phaser.Scene} */
function create() {
  const run = startGame(level, { record: true })
  if (run.players().length === 0) return say('This level has no player. Place one in the editor, and export it again.')
  const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard)
  const [keys, crouchKey] = [keyboard.createCursorKeys(), keyboard.addKey('X')]
  const gait = () => (crouchKey.isDown ? 'crouch' : keys.shift.isDown ? 'run' : 'walk')
  const [mapPen, runPen] = [this.add.graphics().setScale(TILE), this.add.graphics().setScale(TILE)]
  let [isOver, wasSteered, met] = [false, false, 0]
  let [light, litFor] = [lightOf(level, run), '']

  /** @param {string} text */
  function end(text) {
    isOver = true
    say(`${text} Press R to play again.`)
  }

  function draw() {
    const switches = JSON.stringify([run.lamps(), run.doors()])
    if (switches !== litFor) drawMap(mapPen.clear(), level, (light = lightOf(level, run)))
    litFor = switches
    drawRun(runPen.clear(), level, run, light)
    if (met < objectives.length) drawObjective(runPen, run, objectives[met])
  }

  function update(/** @type {number} */ seconds) {
    const x = Number(keys.right.isDown) - Number(keys.left.isDown)
    const y = Number(keys.down.isDown) - Number(keys.up.isDown)
    // With no key down, a player who was sent somewhere by a click walks on.
    if (x || y || wasSteered) run.steerPlayer({ x, y }, gait())
    wasSteered = Boolean(x || y)
    run.update(seconds)
    if (!isOver && met < objectives.length && isMet(run, objectives[met])) {
      listObjectives(++met)
      if (met === objectives.length) end(`Mission complete in ${(run.tick / 20).toFixed(1)} s!`)
    }
    draw()
  }

  run.on('used', ({ npcId, subject }) => say(`${npcId ? run.npc(npcId).name : 'You'} used “${subject.name}”.`))
  run.on('cannotUse', () => say('There is nothing here that you can use.'))
  run.on('tookDown', ({ npcId }) => say(`${run.npc(npcId).name} is down.`))
  run.on('cannotTakeDown', () => say('Get close behind someone who has not noticed you.'))
  run.on('seen', ({ npcId }) => say(`${run.npc(npcId).name} has seen you!`))
  run.on('caught', ({ npcId }) => end(`${run.npc(npcId).name} caught you.`))
  run.on('playerDown', () => end('You are down.'))
  keyboard.on('keydown-E', () => isOver || run.use())
  keyboard.on('keydown-Q', () => isOver || run.takeDown())
  keyboard.on('keydown-P', () => savePlaytest(run))
  keyboard.on('keydown-R', () => this.scene.restart())
  this.input.on('pointerdown', (/** @type {Phaser.Input.Pointer} */ pointer) => {
    /** @type {import('picket-runtime').Cell} */
    const cell = [Math.floor(pointer.x / TILE), Math.floor(pointer.y / TILE)]
    if (isOver) return
    if (pointer.rightButtonDown()) run.throwNoise(cell)
    else run.sendPlayer(cell, gait())
  })
  // The runtime caps a long frame itself, so it gets the time that has really passed.
  const onFrame = () => isOver || update(this.game.loop.rawDelta / 1000)
  this.events.on('update', onFrame).once('shutdown', () => this.events.off('update', onFrame))

  for (const { cell, name } of run.props())
    this.add.text((cell[0] + 0.5) * TILE, (cell[1] + 0.9) * TILE, name, { font: '11px system-ui' }).setOrigin(0.5, 0)
  listObjectives(met)
  say(`${level.name || chosen}: do not get caught.`)
}

show(
  'levels',
  ...names.map((name) =>
    element('a', { textContent: name, href: `?level=${encodeURIComponent(name)}`, ariaCurrent: name === chosen }),
  ),
)

new Phaser.Game({
  type: Phaser.CANVAS,
  parent: 'game',
  width: level.width * TILE,
  height: level.height * TILE,
  audio: { noAudio: true },
  disableContextMenu: true,
  scene: { create },
})
