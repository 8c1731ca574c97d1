import { releaseSteering, steer } from '../features/play/steering'
import type { Session } from '../session/session'
import { cancelGesture, refreshHover } from '../tools/pointer-input'
import type { Command } from './command'
import { chordOf } from './keys'
import { commandById, COMMANDS, runCommand } from './table'
import { mayRunFrom } from './focus'

/** Keys that a control reached with the keyboard keeps for itself. */
const CONTROL_KEYS = /^(Space|Enter|Home|End|Arrow\w+)$/

export const isField = (element: EventTarget | null): boolean =>
  element instanceof HTMLElement &&
  element.matches('input:not([type=checkbox], [type=range], [type=color], [type=radio]), textarea')

/** A dialog or a pop-up menu keeps every key for itself. */
export const isCovered = (session: Session, focused: Element | null): boolean =>
  Boolean(session.app.state.dialog || focused?.closest('[role=dialog], [role=menu]'))

/** Leaving a field commits what was typed in it. */
export function commitTyping(): void {
  if (isField(document.activeElement)) (document.activeElement as HTMLElement).blur()
}

export function runFromField(session: Session, command: Command): void {
  commitTyping()
  void runCommand(session, command)
}

/** A control that was clicked keeps only its arrows: whoever uses the mouse expects the next key to be a shortcut. */
function keepsKey(control: HTMLElement, chord: string, focusCameByKey: boolean): boolean {
  if (control === document.body || control.matches('.canvas')) return false
  if (!focusCameByKey) return chord.startsWith('Arrow') && control.matches('select, [type=range], [role]')
  return CONTROL_KEYS.test(chord) || (control.matches('select') && !chord.startsWith('Mod+'))
}

function holdSpace(session: Session, isHeld: boolean): void {
  session.pointer.space = { isHeld, hasPanned: false }
  refreshHover(session)
}

export function listenToKeyboard(session: Session): void {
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
    if (isCovered(session, target)) return
    const chord = chordOf(event, session.app.state.isMac)
    const command = COMMANDS.find(({ keys }) => keys?.includes(chord))
    if (isField(target)) {
      // With nothing typed there is no text to undo, so the level's own history is meant.
      const isHistory = target.matches('[data-untouched]') && (command?.id === 'undo' || command?.id === 'redo')
      if (!command || (!command.worksInFields && !isHistory)) return
      event.preventDefault()
      return runFromField(session, command)
    }
    if (keepsKey(target, chord, focusCameByKey)) return
    if (!event.ctrlKey && !event.metaKey && !event.altKey && steer(session, event.code, true))
      return event.preventDefault()
    if (!command) return
    event.preventDefault()
    if (!mayRunFrom(session, target, command)) return
    if (chord === 'Escape' && cancelGesture(session)) return
    if (session.pointer.state.isDragging || (event.repeat && !command.repeats)) return
    if (chord === 'Space') holdSpace(session, true)
    else void runCommand(session, command)
  })

  window.addEventListener('keyup', (event) => {
    steer(session, event.code, false)
    if (event.key !== ' ' || !session.pointer.space.isHeld) return
    event.preventDefault()
    if (!session.pointer.space.hasPanned) void runCommand(session, commandById.play)
    holdSpace(session, false)
  })

  window.addEventListener('blur', () => {
    holdSpace(session, false)
    releaseSteering(session)
  })
}
