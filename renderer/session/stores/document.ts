import { edit, type Edited, type Recipe } from '@shared/edit/draft'
import { History } from '@shared/edit/history'
import { applyPatch, type Change, type Patch } from '@shared/edit/patch'
import { newId } from '@shared/model/ids'
import type { Level } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { InputError } from '@shared/text/input-error'
import type { MessageKey } from '@shared/text/message'
import type { FileStatus, OpenDocument } from '@shared/protocol/app'
import { createStore } from 'zustand/vanilla'
import { notifyError } from './app'
import { main } from '../connection'

export interface DocumentState {
  /** Stays the same object while only cells change, so that painting redraws no panel. */
  level: Level
  revision: number
  state: string
  /** What led to this revision; null when a whole level was loaded. */
  patch: Patch | null
  /** Null while the window shows the welcome screen. */
  file: FileStatus | null
  undoLabel?: MessageKey
  redoLabel?: MessageKey
}

export const documentStore = createStore<DocumentState>(() => ({
  level: newLevel({ width: 1, height: 1 }),
  revision: 0,
  state: '',
  patch: null,
  file: null,
}))

export const currentLevel = (): Level => documentStore.getState().level
export const isUnsaved = ({ file, state }: DocumentState): boolean => file !== null && file.savedState !== state

let history = new History('')
let openTransaction: Transaction | undefined

function publish(level: Level, patch: Patch, state: string): void {
  const previous = documentStore.getState()
  const revision = previous.revision + 1
  void main.revise({ revision, patch, state })
  documentStore.setState({
    level: patch.every((change) => change.type === 'cells') ? previous.level : level,
    revision,
    state,
    patch,
    undoLabel: history.undoLabel,
    redoLabel: history.redoLabel,
  })
}

/** An edit that would break a limit is refused with a notice, and changes nothing. */
function tryEdit(level: Level, recipe: Recipe): Edited | undefined {
  try {
    return edit(level, recipe)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    notifyError(error)
    return undefined
  }
}

/** Edits that show at once and end as one undo step: a stroke or a drag. */
export class Transaction {
  /** In the order in which they were made. */
  private inverses: Patch[] = []
  private hasPublished = false

  constructor(private readonly label: MessageKey) {}

  /** Builds on what the transaction has done so far. */
  add(recipe: Recipe): boolean {
    return this.apply(currentLevel(), [], recipe)
  }

  /** Takes back what the transaction has done, and does this instead. */
  replace(recipe: Recipe): boolean {
    if (openTransaction !== this) return false
    const takenBack = this.takeInverse()
    return this.apply(applyPatch(currentLevel(), takenBack).level, takenBack, recipe)
  }

  commit(): void {
    if (openTransaction !== this) return
    openTransaction = undefined
    const inverse = this.takeInverse()
    if (inverse.length > 0) history.record(this.label, inverse)
    if (this.hasPublished) publish(currentLevel(), [], history.state)
  }

  cancel(): void {
    this.replace(() => undefined)
    this.commit()
  }

  private takeInverse(): Change[] {
    return this.inverses.splice(0).reverse().flat()
  }

  private apply(level: Level, takenBack: Patch, recipe: Recipe): boolean {
    if (openTransaction !== this) return false
    const edited = tryEdit(level, recipe)
    if (edited) this.inverses.push(edited.inverse)
    const patch = [...takenBack, ...(edited?.patch ?? [])]
    if (patch.length > 0) {
      this.hasPublished = true
      publish(edited?.level ?? level, patch, newId())
    }
    return edited !== undefined
  }
}

export function begin(label: MessageKey): Transaction {
  openTransaction?.commit()
  return (openTransaction = new Transaction(label))
}

/** Makes one undoable edit. False if it was refused. */
export function change(label: MessageKey, recipe: Recipe, mergeKey?: string): boolean {
  openTransaction?.commit()
  const edited = tryEdit(currentLevel(), recipe)
  if (edited && edited.patch.length > 0) {
    history.record(label, edited.inverse, mergeKey)
    publish(edited.level, edited.patch, history.state)
  }
  return edited !== undefined
}

export function travel(direction: 'undo' | 'redo'): void {
  openTransaction?.commit()
  const edited = history[direction](currentLevel())
  if (edited) publish(edited.level, edited.patch, history.state)
}

export function loadDocument({ level, revision, state, file }: OpenDocument): void {
  openTransaction = undefined
  history = new History(state)
  documentStore.setState({ level, revision, state, file, patch: null, undoLabel: undefined, redoLabel: undefined })
}
