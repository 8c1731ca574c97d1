import { appStore } from '../session/stores/app'
import { releaseSteering, steer } from '../features/play/actions'
import { pointerStore } from '../session/stores/tools'
import { cancelGesture, refreshHover, spaceKey } from '../tools/pointer-input'
import type { Command } from './command'
import { chordOf } from './keys'
import { commandById, COMMANDS, runCommand } from './table'

/** Keys that a control reached with the keyboard keeps for itself. */
const CONTROL_KEYS = /^(Space|Enter|Home|End|Arrow\w+)$/

export const isField = (element: EventTarget | null): boolean =>
  element instanceof HTMLElement &&
  element.matches('input:not([type=checkbox], [type=range], [type=color], [type=radio]), textarea')

/** Leaving a field commits what was typed in it. */
export function commitTyping(): void {
  if (isField(document.activeElement)) (document.activeElement as HTMLElement).blur()
}

export function runFromField(command: Command): void {
  commitTyping()
  void runCommand(command)
}

/** A control that was clicked keeps only its arrows: whoever uses the mouse expects the next key to be a shortcut. */
function keepsKey(control: HTMLElement, chord: string, focusCameByKey: boolean): boolean {
  if (control === document.body || control.matches('.canvas')) return false
  if (!focusCameByKey) return chord.startsWith('Arrow') && control.matches('select, [type=range], [role]')
  return CONTROL_KEYS.test(chord) || (control.matches('select') && !chord.startsWith('Mod+'))
}

function holdSpace(isHeld: boolean): void {
  Object.assign(spaceKey, { isHeld, hasPanned: false })
  refreshHover()
}

export function listenToKeyboard(): void {
  let focusCameByKey = false
  window.addEventListener('pointerdown', () => (focusCameByKey = false), true)

  // A tab would take Space for itself before this listener hears of it.
  window.addEventListener(
    'click',
    ({ detail, target }) => detail > 0 && (target as HTMLElement).closest<HTMLElement>('[role=tab]')?.blur(),
    true,
  )

  window.addEventListener('keydown', (event) => {
    if (event.key === 'Tab') focusCameByKey = true
    // While an input method composes, every key is its own.
    if (event.isComposing || event.key === 'Process' || event.defaultPrevented) return
    const target = event.target as HTMLElement
    if (appStore.getState().dialog || target.closest('[role=dialog], [role=menu]')) return
    const chord = chordOf(event, appStore.getState().isMac)
    const command = COMMANDS.find(({ keys }) => keys?.includes(chord))
    if (isField(target)) {
      // With nothing typed there is no text to undo, so the level's own history is meant.
      const isHistory = target.matches('[data-untouched]') && (command?.id === 'undo' || command?.id === 'redo')
      if (!command || (!command.worksInFields && !isHistory)) return
      event.preventDefault()
      return runFromField(command)
    }
    if (keepsKey(target, chord, focusCameByKey)) return
    if (!event.ctrlKey && !event.metaKey && !event.altKey && steer(event.code, true)) return event.preventDefault()
    if (!command) return
    event.preventDefault()
    if (chord === 'Escape' && cancelGesture()) return
    if (pointerStore.getState().isDragging || (event.repeat && !command.repeats)) return
    if (chord === 'Space') holdSpace(true)
    else void runCommand(command)
  })

  window.addEventListener('keyup', (event) => {
    steer(event.code, false)
    if (event.key !== ' ' || !spaceKey.isHeld) return
    event.preventDefault()
    if (!spaceKey.hasPanned) void runCommand(commandById.play)
    holdSpace(false)
  })

  window.addEventListener('blur', () => {
    holdSpace(false)
    releaseSteering()
  })
}
