import { catchUp, edit, type Edited, type Recipe } from '@shared/edit/draft'
import { History } from '@shared/edit/history'
import { restsOnLostCells } from '@shared/edit/project/following'
import { applyPatch, type Patch } from '@shared/edit/patch'
import { newId } from '@shared/model/ids'
import type { Level, Project } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import type { FileStatus, OpenDocument } from '@shared/protocol/app'
import { InputError } from '@shared/text/input-error'
import type { MessageKey } from '@shared/text/message'
import type { MainProcess } from '../hosts'
import type { AppStore } from './app'
import { Store } from './store'

export interface DocumentState {
  /** Stays the same object while only cells change, so that painting redraws no panel. */
  level: Level
  revision: number
  /** Names the point in the undo history that the level is at. */
  historyPoint: string
  /** What led to this revision; null when a whole level was loaded. */
  patch: Patch | null
  /** Null while the window shows the welcome screen. */
  file: FileStatus | null
  undoLabel?: MessageKey
  redoLabel?: MessageKey
}

export const isUnsaved = ({ file, historyPoint }: DocumentState): boolean =>
  file !== null && (file.savedState !== historyPoint || file.hasSharedEdits)

/** Whether a step between two states changed the level, and not only what is known of its file. */
export const wasEdited = (now: DocumentState, before: DocumentState): boolean =>
  now.revision !== before.revision || now.level !== before.level

/** Edits that show at once and end as one undo step: a stroke or a drag. An edit gives false if it was refused. */
export interface Transaction {
  /** Builds on what the transaction has done so far. */
  add(recipe: Recipe): boolean
  /** Takes back what the transaction has done, and does this instead. */
  replace(recipe: Recipe): boolean
  commit(): void
  cancel(): void
}

interface OpenTransaction {
  label: MessageKey
  /** In the order in which they were made. */
  inverses: Patch[]
  hasPublished: boolean
}

const takeInverse = ({ inverses }: OpenTransaction): Patch => inverses.splice(0).reverse().flat()

/** The open level and its undo history. Every edit passes through here, and on to the main process. */
export class DocumentStore extends Store<DocumentState> {
  private history = new History('')
  private open: OpenTransaction | undefined
  /** The last revision that edited the project. */
  private sharedRevision = 0
  /** A version of the project that came during a transaction, and waits for its end. */
  private postponed: [shared: Project, revision: number] | undefined

  constructor(
    private readonly main: MainProcess,
    private readonly app: AppStore,
  ) {
    super({ level: newLevel({ width: 1, height: 1 }), revision: 0, historyPoint: '', patch: null, file: null })
  }

  get level(): Level {
    return this.state.level
  }

  load({ level, revision, state: historyPoint, file }: OpenDocument): void {
    this.open = this.postponed = undefined
    this.sharedRevision = 0
    this.history = new History(historyPoint)
    this.setState({ level, revision, historyPoint, file, patch: null, undoLabel: undefined, redoLabel: undefined })
  }

  /** Makes one undoable edit. False if it was refused. */
  change(label: MessageKey, recipe: Recipe, mergeKey?: string): boolean {
    this.commitOpen()
    const edited = this.tryEdit(this.level, recipe)
    if (edited && edited.patch.length > 0) {
      this.history.record(label, edited.inverse, mergeKey)
      this.publish(edited.level, edited.patch)
    }
    return edited !== undefined
  }

  /** The transaction lasts until it is ended, or until any other edit, an undo or a load. After that it does nothing. */
  begin(label: MessageKey): Transaction {
    this.commitOpen()
    const own: OpenTransaction = (this.open = { label, inverses: [], hasPublished: false })
    const transaction: Transaction = {
      add: (recipe) => this.open === own && this.applyWithin(own, [], recipe),
      replace: (recipe) => this.open === own && this.applyWithin(own, takeInverse(own), recipe),
      commit: () => {
        if (this.open === own) this.commitOpen()
      },
      cancel: () => {
        transaction.replace(() => undefined)
        transaction.commit()
      },
    }
    return transaction
  }

  undo(): void {
    this.stepThroughHistory('undo')
  }

  redo(): void {
    this.stepThroughHistory('redo')
  }

  /** Takes the project as it has come to be elsewhere. That is no step of the history, and leaves nothing unsaved. */
  followProject(shared: Project, revision: number): void {
    // It lacks an edit that is on its way, which the main process will answer with a newer version.
    if (revision < this.sharedRevision || !this.level.project) return
    if (this.open) return void (this.postponed = [shared, revision])
    const before = this.level
    const { level, patch } = catchUp(before, [{ type: 'project', shared }])
    this.history.forget(restsOnLostCells(before, level))
    this.publish(level, patch)
  }

  private stepThroughHistory(direction: 'undo' | 'redo'): void {
    this.commitOpen()
    const edited = this.history[direction](this.level)
    if (edited) this.publish(edited.level, edited.patch)
  }

  private applyWithin(transaction: OpenTransaction, takenBack: Patch, recipe: Recipe): boolean {
    const level = takenBack.length > 0 ? applyPatch(this.level, takenBack).level : this.level
    const edited = this.tryEdit(level, recipe)
    if (edited) transaction.inverses.push(edited.inverse)
    const patch = [...takenBack, ...(edited?.patch ?? [])]
    if (patch.length > 0) {
      transaction.hasPublished = true
      this.publish(edited?.level ?? level, patch, newId())
    }
    return edited !== undefined
  }

  private commitOpen(): void {
    const transaction = this.open
    if (!transaction) return
    this.open = undefined
    const inverse = takeInverse(transaction)
    if (inverse.length > 0) this.history.record(transaction.label, inverse)
    if (transaction.hasPublished) this.publish(this.level, [])
    const { postponed } = this
    this.postponed = undefined
    if (postponed) this.followProject(...postponed)
  }

  /** An edit that would break a limit is refused with a notice, and changes nothing. */
  private tryEdit(level: Level, recipe: Recipe): Edited | undefined {
    try {
      return edit(level, recipe)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.app.notifyError(error)
      return undefined
    }
  }

  private publish(level: Level, patch: Patch, historyPoint = this.history.state): void {
    const revision = this.state.revision + 1
    if (patch.some((change) => change.type === 'shared')) this.sharedRevision = revision
    void this.main.revise({ revision, patch, state: historyPoint })
    this.setState({
      level: patch.every((change) => change.type === 'cells') ? this.level : level,
      revision,
      historyPoint,
      patch,
      undoLabel: this.history.undoLabel,
      redoLabel: this.history.redoLabel,
    })
  }
}
