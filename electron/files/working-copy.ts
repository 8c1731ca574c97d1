import { applyPatch } from '@shared/edit/patch'
import { LEVEL_EXTENSION } from '@shared/model/file/file-schema'
import { filingOf } from '@shared/model/file/regions'
import { newId } from '@shared/model/ids'
import type { Level } from '@shared/model/level'
import type { SharedChange } from '@shared/model/project/changes'
import { standalone } from '@shared/model/project/usage'
import type { FileStatus, Revision, Snapshot } from '@shared/protocol/app'
import { existsSync } from 'node:fs'
import { basename, extname } from 'node:path'
import { attachmentsOf, mapAttachments, withRelativePaths } from './attachments'
import { fingerprintOf, readBytes, writeAtomically } from './disk'
import { levelBytes } from './level-text'
import type { ProjectCopy } from './project-copy'
import { linkFrom } from './project-files'
import { Queue } from './queue'
import type { RecoveredWork, RecoveryFolder } from './recovery'
import { removeLeftovers } from './replace-file'

const RECOVERY_DELAY_MS = 500

/** "keep" for `keep.picket.json` and for `keep.map`. */
export const levelNameOf = (path: string): string =>
  basename(path).slice(
    0,
    -(path.toLowerCase().endsWith(LEVEL_EXTENSION) ? LEVEL_EXTENSION : extname(path)).length || undefined,
  )

export interface Origin extends RecoveredWork {
  /** Whether closing it as it stands would lose work. */
  isUnsaved: boolean
  recoveryId?: string
  /** The name of the file that an untitled level was read from. */
  sourceName?: string
  /** The map in another format that the level was opened from. */
  readFrom?: string
}

/**
 * The main process's copy of an open level, which follows every patch. Saves and recovery copies are made from it,
 * and a worker or a window that has died is restored from it.
 */
export class WorkingCopy {
  readonly id: string
  readonly sourceName: string | undefined
  readonly readFrom: string | undefined
  snapshot: Snapshot
  file: FileStatus
  /** Of the file as it was last read or written. */
  fingerprint: string | null
  /** The files that this level may name: those that it named when opened, and those that the user has picked since. */
  readonly permitted: Set<string>
  private readonly saves = new Queue()
  /** Apart from the saves, so that a slow drive or a long export holds up no recovery copy. */
  private readonly recoveryWrites = new Queue()
  /** While the file is gone from the disk: the state that it held. */
  private vanished: Pick<FileStatus, 'savedState'> | undefined
  /** As of the last save, which also has the objects added since the level was read. */
  private filedUnder: Level['filedUnder'] = new Map()
  private project: ProjectCopy | undefined
  /** Edits of the project from a recovery copy, until there is a project to make them in. */
  private recoveredEdits: readonly SharedChange[]
  private recoveryTimer: NodeJS.Timeout | undefined
  private isClosed = false
  private hasRecoveryFailed = false

  constructor(
    { level, name, path, fingerprint, sharedEdits, isUnsaved, recoveryId, sourceName, readFrom }: Origin,
    private readonly recovery: RecoveryFolder,
    private readonly onRecoveryError: (error: unknown) => void,
  ) {
    this.id = recoveryId ?? newId()
    this.sourceName = sourceName
    this.readFrom = readFrom
    // A level is in a project by where its file lies.
    this.snapshot = { level: path === null ? standalone(level) : level, revision: 0, state: newId() }
    this.recoveredEdits = sharedEdits ?? []
    this.file = { name, path, savedState: isUnsaved ? null : this.snapshot.state, hasSharedEdits: false }
    this.fingerprint = fingerprint
    this.permitted = new Set(attachmentsOf(level))
    if (isUnsaved) this.scheduleRecovery()
  }

  get isUnsaved(): boolean {
    return this.snapshot.state !== this.file.savedState || this.file.hasSharedEdits
  }

  /** Sets the open project that the level's edits of shared definitions are saved, recovered and discarded through. */
  setProject(project: ProjectCopy | undefined): void {
    if (project !== this.project) this.project?.discard(this.id)
    this.project = project
    if (project && this.recoveredEdits.length > 0) {
      const edits = this.recoveredEdits
      this.recoveredEdits = []
      project.apply(this.id, edits)
    }
    this.noteSharedEdits()
  }

  /** To be called when the project has changed, or has been saved through any level. */
  noteSharedEdits(): void {
    this.file = { ...this.file, hasSharedEdits: this.sharedEdits.length > 0 }
    this.scheduleRecovery()
  }

  /** False when a revision was missed, and the whole level is needed. */
  revise({ revision, patch, state }: Revision): boolean {
    if (revision !== this.snapshot.revision + 1) return false
    this.replace({ level: applyPatch(this.snapshot.level, patch).level, revision, state })
    return true
  }

  replace(snapshot: Snapshot): void {
    this.snapshot = snapshot
    this.scheduleRecovery()
  }

  /** Takes a newer version of the file as the saved state. */
  adopt(snapshot: Snapshot, fingerprint: string): void {
    for (const path of attachmentsOf(snapshot.level)) this.permitted.add(path)
    this.fingerprint = fingerprint
    this.vanished = undefined
    this.file = { ...this.file, savedState: snapshot.state }
    this.replace(snapshot)
  }

  /** A level whose file is gone exists only here, so it counts as unsaved until the file is back. False if nothing changes. */
  setOnDisk(isOnDisk: boolean): boolean {
    if (isOnDisk === (this.vanished === undefined)) return false
    const savedState = this.vanished?.savedState ?? null
    this.vanished = isOnDisk ? undefined : { savedState: this.file.savedState }
    this.file = { ...this.file, savedState }
    this.scheduleRecovery()
    return true
  }

  /** Runs work on the disk after all that was asked for before it. */
  enqueue<T>(work: () => T | Promise<T>): Promise<T> {
    return this.saves.add(work)
  }

  /** False, with nothing written, when the file has changed on disk and `overwrite` is not set. */
  save(path: string, overwrite: boolean): Promise<boolean> {
    return this.enqueue(async () => {
      const { state } = this.snapshot
      const level = this.levelToKeep(path)
      const bytes = await levelBytes(withRelativePaths(level, path))
      const mayReplace = (): boolean =>
        overwrite || !existsSync(path) || fingerprintOf(readBytes(path)) === this.fingerprint
      if (this.project && !mayReplace()) return false
      // First, so that the level is never on the disk without a definition that it has given to the project.
      await this.project?.save()
      if (!(await writeAtomically(path, bytes, mayReplace))) return false
      this.vanished = undefined
      this.fingerprint = fingerprintOf(bytes)
      this.filedUnder = filingOf(level)
      this.file = { ...this.file, name: levelNameOf(path), path, savedState: state }
      await removeLeftovers(path)
      await this.recoveryWrites.add(() => this.updateRecovery())
      return true
    })
  }

  /** The user has saved the work or let it go, so its recovery copy goes too. */
  close(): Promise<void> {
    this.isClosed = true
    clearTimeout(this.recoveryTimer)
    return this.enqueue(() => {
      this.project?.discard(this.id)
      return this.recoveryWrites.add(() => this.updateRecovery())
    })
  }

  /** The level as it would be saved at a path. Outside its project's folder it stands alone. */
  levelToKeep(path: string | null): Level {
    const level = this.linkedFrom(path)
    const filedUnder = new Map([...this.filedUnder, ...level.filedUnder])
    return mapAttachments({ ...level, filedUnder }, (path) => (this.permitted.has(path) ? path : null))
  }

  private get sharedEdits(): readonly SharedChange[] {
    return this.project?.editsBy(this.id) ?? this.recoveredEdits
  }

  private linkedFrom(path: string | null): Level {
    const { level } = this.snapshot
    if (!level.project || (!this.project && path === this.file.path)) return level
    const link = path !== null && this.project && linkFrom(path, this.project.path)
    return link ? { ...level, project: { ...level.project, path: link } } : standalone(level)
  }

  private scheduleRecovery(): void {
    this.recoveryTimer ??= setTimeout(() => {
      void this.recoveryWrites.add(() => {
        this.recoveryTimer = undefined
        return this.updateRecovery()
      })
    }, RECOVERY_DELAY_MS)
  }

  private async updateRecovery(): Promise<void> {
    const {
      file: { name, path },
      fingerprint,
      sharedEdits,
    } = this
    try {
      if (this.isClosed || !this.isUnsaved) await this.recovery.remove(this.id)
      else await this.recovery.write(this.id, { name, path, fingerprint, sharedEdits, level: this.levelToKeep(path) })
      this.hasRecoveryFailed = false
    } catch (error) {
      // Said once, and not again at every edit.
      if (!this.hasRecoveryFailed) this.onRecoveryError(error)
      this.hasRecoveryFailed = true
    }
  }
}
