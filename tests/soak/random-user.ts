// npm run test:soak -- [MINUTES] [SEED]. A seeded random user clicks, drags and types in the real window.
import { MOST_BYTES } from '@shared/edit/history'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { launch } from '../support/app'
import { dice } from '../support/navigation-levels'

const [minutes = 10, seed = 1] = process.argv.slice(2).map(Number)
const roll = dice(seed)
const below = (count: number) => roll.cell({ width: count, height: 1 })[0]
const any = <T>(items: readonly T[]) => items[below(items.length)]

const KEYS = [
  ...'rrrwbbbeluomfintttccpgjkqvxyz[]123456,.0-=',
  ...['Space', 'Escape', 'Escape', 'Enter', 'Delete', 'Home', 'Tab', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
  ...['Alt+ArrowUp', 'Alt+ArrowLeft', 'Shift+O', 'Shift+R', 'Shift+T', 'Shift+Z', 'F1'],
  ...[...'zzzyycxvvdak'].map((key) => `Mod+${key}`),
]
const TEXTS = [
  '0',
  '1',
  '3',
  '7.5',
  '20',
  '45',
  '-1',
  '255',
  '1e9',
  '',
  ' ',
  'climb',
  '守卫',
  '<b>x</b>',
  '../x',
  '__proto__',
]
/** What would open another window, or change the language in which the end of the run looks for things. */
const AVOIDED = /New Level|Close Window|Language|简体中文/
const CONTROLS =
  'button:enabled, [role=tab], [role=menuitem], [role=treeitem], summary, input:not([type=color]), .ruler, .minimap'

const app = await launch({ open: readLevel(readFileSync('examples/foundry.picket.json', 'utf8')).level })
const { editor } = app
const { page } = editor
const { mouse, keyboard } = page
const faults: string[] = []
app.child.stderr?.on('data', (text) => /^\w*Error\b/m.test(String(text)) && faults.push(String(text)))

async function canvasPixel(): Promise<[number, number]> {
  const { x, y, width, height } = (await editor.canvas.boundingBox())!
  return [x + below(Math.floor(width)), y + below(Math.floor(height))]
}

async function drag() {
  const [modifier, button] = [
    any(['', '', '', '', 'Shift', 'Alt', 'Space']),
    any(['left', 'left', 'left', 'left', 'left', 'right', 'middle'] as const),
  ]
  if (await page.locator('.scrim, .popover').count()) return editor.press('Escape')
  if (modifier) await keyboard.down(modifier)
  await mouse.move(...(await canvasPixel()))
  await mouse.down({ button })
  for (let moves = below(4); moves > 0; moves--) await mouse.move(...(await canvasPixel()))
  if (below(12) === 0) await pressKey()
  await mouse.up({ button })
  if (modifier) await keyboard.up(modifier)
}

async function pressKey() {
  const key = any(KEYS)
  if (key !== 'Enter' || (await page.locator('.palette').count()) === 0) await editor.press(key)
}

async function useControl() {
  const control = await page.evaluate(
    ([selector, choice]) => {
      const shown = [
        ...(document.querySelector('.popover, .modal') ?? document).querySelectorAll<HTMLElement>(selector),
      ].filter((element) => element.checkVisibility())
      const element = shown[choice % shown.length]
      element?.scrollIntoView({ block: 'nearest' })
      const box = element?.getBoundingClientRect()
      return (
        box && {
          x: box.x + box.width / 2,
          y: box.y + box.height / 2,
          text: element.textContent,
          isField: element.matches('.typed input'),
        }
      )
    },
    [CONTROLS, below(10_000)] as const,
  )
  if (!control || AVOIDED.test(control.text ?? '')) return
  await mouse.click(control.x, control.y)
  if (!control.isField) return
  await keyboard.insertText(any(TEXTS))
  await editor.press(any(['Enter', 'Tab']))
}

async function chooseOption() {
  const selects = page.locator('select:visible')
  await selects
    .nth(below(Math.max(1, await selects.count())))
    .press(any(['ArrowDown', 'ArrowDown', 'ArrowUp']), { timeout: 500 })
    .catch(() => {})
}

const scroll = () => mouse.wheel(below(60) - 30, below(400) - 200)
const ACTIONS = [
  drag,
  drag,
  drag,
  pressKey,
  pressKey,
  pressKey,
  useControl,
  useControl,
  useControl,
  chooseOption,
  scroll,
]

/** Megabytes held after a collection: by the page, and by the main process with its workers. */
async function heldMegabytes() {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage')
  await session.detach()
  const main = await app.electron.evaluate(() => process.memoryUsage().rss)
  return { page: Math.round((usedSize + backingStorageSize) / 2 ** 20), main: Math.round(main / 2 ** 20) }
}

const samples: { page: number; main: number }[] = []
let actions = 0
try {
  for (let tenth = 1; tenth <= 10; tenth++) {
    for (const end = Date.now() + minutes * 6000; Date.now() < end; actions++) {
      await any(ACTIONS)()
      const alerts = await page.locator('.notice').allTextContents()
      faults.push(...app.errors.splice(0), ...alerts.filter((text) => /went wrong|was restarted|crashed/.test(text)))
      assert.deepEqual(faults, [], `after ${actions} actions`)
    }
    samples.push(await heldMegabytes())
    console.log(
      `${actions} actions: page ${samples.at(-1)!.page} MB, main process and workers ${samples.at(-1)!.main} MB`,
    )
  }
  for (const part of ['page', 'main'] as const) {
    assert.ok(
      samples.at(-1)![part] - samples[1][part] <= MOST_BYTES / 2 ** 20,
      `${part} grew by more than the undo history may hold`,
    )
  }
  await editor.press('Escape', 'Escape')
  const level = await app.saved()
  await app.electron.close()
  const again = await launch({ open: app.file })
  await again.editor.canvas.waitFor()
  assert.equal(writeLevel(level), readFileSync(app.file, 'utf8'))
  assert.deepEqual([...again.errors, ...(await again.editor.page.getByRole('alert').allTextContents())], [])
  await again.kill()
  console.log('No uncaught error, and the level saved and reopened.')
} finally {
  await app.kill()
}
