import type { MessageKey } from '@shared/text/message'
import { translate } from '@shared/text/translate'
import type { Editor } from '../support/editor'
import type { Dice } from '../support/navigation-levels'

type Action = (editor: Editor, roll: Dice) => Promise<unknown>

const KEYS = [
  ...'rrrrrwbbbeluomfinntttccpgjkqhhvxyz[]123456789,.0-=/',
  ...['Space', 'Escape', 'Escape', 'Enter', 'Delete', 'Home', 'Tab', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
  ...['Alt+ArrowUp', 'Alt+ArrowLeft', 'PageUp', 'PageDown', 'F1', 'F9'],
  ...[...'ORTZHLYY'].map((key) => `Shift+${key}`),
  ...[...'zzzyycxvvdakf/', 'Shift+G'].map((key) => `Mod+${key}`),
]
const TEXTS = [
  ...['0', '1', '3', '7.5', '20', '45', '-1', '255', '1e9'],
  ...['', ' ', 'climb', '守卫', '<b>x</b>', '../x', '__proto__'],
]
/** What would end the run or its project, or change the language in which it looks for things. */
const AVOIDED = /Close Window|Leave the Project|Language|简体中文/
const CONTROLS =
  'button:enabled, [role=tab], [role=menuitem], [role=treeitem], summary, input:not([type=color]), .ruler, .minimap, .import-preview'
/** Where a control is looked for, so that a panel with few is not passed over for one with many. */
const AREAS = ['body', 'body', '.inspector', '.inspector', '.sidebar', 'section.tab-panel', 'section.tab-panel']

const isCovered = async ({ page }: Editor) => (await page.locator('.scrim, .popover').count()) > 0

const pressKey: Action = async (editor, roll) => {
  const key = roll.of(KEYS)
  if (key !== 'Enter' || (await editor.page.locator('.palette').count()) === 0) await editor.press(key)
}

/** The middle of one of the elements that show. A pop-up or a dialog hides all others. */
const findControl = ({ page }: Editor, roll: Dice, selector: string, area = 'body') =>
  page.evaluate(
    ([selector, area, choice]) => {
      const within = ['.popover', '.modal', area, 'body'].map((each) => document.querySelector(each)).find(Boolean)!
      const shown = [...within.querySelectorAll<HTMLElement>(selector)].filter((element) => element.checkVisibility())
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
    [selector, area, roll.below(10_000)] as const,
  )

const useControl: Action = async (editor, roll) => {
  const control = await findControl(editor, roll, CONTROLS, roll.of(AREAS))
  if (!control || AVOIDED.test(control.text ?? '')) return
  await editor.page.mouse.click(control.x, control.y, { button: roll.below(15) === 0 ? 'right' : 'left' })
  if (!control.isField) return
  await editor.page.keyboard.insertText(roll.of(TEXTS))
  await editor.press(roll.of(['Enter', 'Tab']))
}

const drag: Action = async (editor, roll) => {
  if (await isCovered(editor)) return roll.below(3) === 0 ? editor.press('Escape') : useControl(editor, roll)
  const { mouse, keyboard } = editor.page
  const modifier = roll.of(['', '', '', '', 'Shift', 'Alt', 'Space'])
  const button = roll.of(['left', 'left', 'left', 'left', 'left', 'right', 'middle'] as const)
  const area = roll.below(6) === 0 ? editor.page.locator('.canvas, [role=tree]').last() : editor.canvas
  const { x, y, width, height } = (await area.boundingBox())!
  const move = () => mouse.move(x + roll.below(width), y + roll.below(height))
  if (modifier) await keyboard.down(modifier)
  await move()
  await mouse.down({ button })
  for (let moves = roll.below(4); moves > 0; moves--) await move()
  if (roll.below(12) === 0) await pressKey(editor, roll)
  await mouse.up({ button })
  if (modifier) await keyboard.up(modifier)
}

const chooseOption: Action = async (editor, roll) => {
  const selects = editor.page.locator((await isCovered(editor)) ? '.modal select:visible' : 'select:visible')
  const count = await selects.count()
  if (count === 0) return
  // It may be gone by the time that the key is pressed.
  await selects
    .nth(roll.below(count))
    .press(roll.of(['ArrowDown', 'ArrowDown', 'ArrowUp']), { timeout: 500 })
    .catch(() => {})
}

const scroll: Action = ({ page }, roll) => page.mouse.wheel(roll.below(60) - 30, roll.below(400) - 200)

/** Chance may have put anything in the way, or taken the control away, so nothing here insists. */
const tryClick = ({ page }: Editor, selector: string) =>
  page
    .locator(selector)
    .first()
    .click({ timeout: 3000 })
    .catch(() => {})

const command =
  (id: string): Action =>
  async (editor) => {
    const label = translate({ key: `command.${id}` as MessageKey })
    await editor.press('Mod+k')
    if ((await editor.page.locator('.palette').count()) === 0) return
    await editor.page.keyboard.insertText(label)
    await tryClick(editor, `.palette [role=menuitem]:has(:text-is("${label}"))`)
  }

/** Reading a map takes longer than a random user would leave its dialog open. */
const importing =
  (id: string): Action =>
  async (editor, roll) => {
    await command(id)(editor, roll)
    await editor.page.waitForSelector('.import', { timeout: 10_000 }).catch(() => {})
  }

const openTab = (editor: Editor, name: string) =>
  tryClick(editor, `.dock-tabs .tab[aria-expanded=false]:has-text("${name}")`)

const askWhy: Action = async (editor) => {
  await tryClick(editor, '.outcome .entry')
  await tryClick(editor, '.why-button [aria-pressed=false]')
  await openTab(editor, 'Log')
}

const addObjective: Action = async (editor) => {
  await openTab(editor, 'Analysis')
  await tryClick(editor, '.segments button:has-text("Objectives")')
  await tryClick(editor, 'button:has-text("Add objective")')
  await tryClick(editor, '[role=menuitem]:not([aria-disabled])')
}

const placing =
  (key: string): Action =>
  async (editor, roll) => {
    await editor.canvas.focus()
    await editor.press(key, '0')
    const { x, y, width, height } = (await editor.canvas.boundingBox())!
    await editor.page.mouse.click(x + width / 2 + roll.below(100) - 50, y + height / 2 + roll.below(100) - 50)
  }

/** What chance alone seldom comes to. They are taken in turn, and chance goes on from where each leads. */
const ERRANDS = [
  [importing('import'), addObjective, command('saveReview'), command('addNpcType'), askWhy],
  [placing('h'), placing('Shift+H'), placing('n'), askWhy, placing('Shift+H')],
  [importing('import'), command('addPropType'), command('openPlaytest'), command('export'), command('addVariable')],
  [importing('importFolder'), addObjective, command('saveProjectReview'), command('addOwnAction'), askWhy],
  [importing('import'), ...['refreshProject', 'projectTargets', 'exportProject', 'addFlank'].map(command)],
  [importing('import'), ...['addLevelsToProject', 'newProjectLevel', 'take', 'saveOverlay'].map(command)],
].flat()
let errandsRun = 0

const runErrand: Action = async (editor, roll) => {
  if (await isCovered(editor)) return
  await ERRANDS[errandsRun++ % ERRANDS.length](editor, roll)
}

const times = (count: number, action: Action) => Array<Action>(count).fill(action)

export const ACTIONS = [
  ...times(14, drag),
  ...times(14, pressKey),
  ...times(24, useControl),
  ...times(5, chooseOption),
  ...times(3, scroll),
  ...times(2, runErrand),
]
