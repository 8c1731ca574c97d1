import { writeProject } from '@shared/model/file/project-file'
import type { Project } from '@shared/model/level'
import { applyShared, changesBetween, undoing, type SharedChange } from '@shared/model/project/changes'
import { keyOf } from '@shared/model/references'
import isEqual from 'fast-deep-equal'
import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { fingerprintOf, writeAtomically } from './disk'
import { projectBytes, readProjectFile } from './project-files'
import { Queue } from './queue'
import { removeLeftovers } from './replace-file'

/** Where the file and the unsaved edits have changed the same value, says which of the two stays. */
export type ClashSettler = (clashes: SharedChange[]) => Promise<'disk' | 'edits'>

/** Steps of one drag, or an edit and its undoing, become one change or none. */
function record(changes: SharedChange[], change: SharedChange): void {
  const index = changes.findLastIndex(({ part }) => keyOf(part) === keyOf(change.part))
  const earlier = index >= 0 && isEqual(changes[index].to, change.from) ? changes.splice(index, 1)[0] : undefined
  const { from } = earlier ?? change
  if (!isEqual(from, change.to)) changes.push({ ...change, from })
}

/**
 * The one copy of an open project, into which every window's edits are merged. Each unsaved edit has an author, the id
 * of the working copy that it came through, and is saved, recovered or discarded with that level.
 */
export class ProjectCopy {
  /** `changed` is given the project as it was. */
  readonly events = new EventEmitter<{ changed: [before: Project] }>()
  project: Project
  private onDisk: { project: Project; fingerprint: string }
  private edits = new Map<string, SharedChange[]>()
  private readonly diskWork = new Queue()

  constructor(
    readonly path: string,
    private readonly settle: ClashSettler,
  ) {
    const bytes = projectBytes(path)
    this.project = readProjectFile(path, bytes)
    this.onDisk = { project: this.project, fingerprint: fingerprintOf(bytes) }
  }

  editsBy(author: string): readonly SharedChange[] {
    return this.edits.get(author) ?? []
  }

  /** Gives those of the changes that could not be made in full, because another had been made to the same value. */
  apply(author: string, changes: readonly SharedChange[]): SharedChange[] {
    const { project, made, clashes } = applyShared(this.project, changes)
    const own = [...this.editsBy(author)]
    for (const change of made) record(own, change)
    this.edits.set(author, own)
    this.become(project)
    return clashes
  }

  /** Takes back the author's unsaved edits, but for any value that someone else has set since. */
  discard(author: string): void {
    const own = this.editsBy(author)
    this.edits.delete(author)
    if (own.length > 0) this.become(applyShared(this.project, undoing(own)).project)
  }

  /** Takes in the file if it has changed, beside the unsaved edits. False if it has not. */
  followDisk(): Promise<boolean> {
    return this.diskWork.add(() => this.reload())
  }

  /** Writes nothing if the file has it all already, or if the file has become one that cannot be read. */
  save(): Promise<void> {
    return this.diskWork.add(async () => {
      do await this.reload()
      while (!(await this.write()))
    })
  }

  private become(project: Project): void {
    const before = this.project
    this.project = project
    if (changesBetween(this.onDisk.project, project).length === 0) this.edits.clear()
    this.events.emit('changed', before)
  }

  private async reload(): Promise<boolean> {
    const bytes = existsSync(this.path) ? projectBytes(this.path) : undefined
    if (!bytes || fingerprintOf(bytes) === this.onDisk.fingerprint) return false
    const [base, theirs] = [this.onDisk.project, readProjectFile(this.path, bytes)]
    const withEdits = (): ReturnType<typeof applyShared> => applyShared(theirs, changesBetween(base, this.project))
    const { clashes } = withEdits()
    const winner = clashes.length > 0 ? await this.settle(clashes) : 'disk'
    // Editing has gone on while the question was open.
    const { project } = winner === 'disk' ? withEdits() : applyShared(this.project, changesBetween(base, theirs))
    this.onDisk = { project: theirs, fingerprint: fingerprintOf(bytes) }
    this.become({ ...project, unknownKeys: theirs.unknownKeys })
    return true
  }

  /** False, with nothing written, when the file has changed again. */
  private async write(): Promise<boolean> {
    const { project, path } = this
    if (existsSync(path) && changesBetween(this.onDisk.project, project).length === 0) return true
    const written = new Map(this.edits)
    const bytes = Buffer.from(writeProject(project))
    const isUnchanged = (): boolean =>
      !existsSync(path) || fingerprintOf(projectBytes(path)) === this.onDisk.fingerprint
    if (!(await writeAtomically(path, bytes, isUnchanged))) return false
    this.onDisk = { project, fingerprint: fingerprintOf(bytes) }
    // What was edited during the write is still unsaved.
    const since = changesBetween(project, this.project)
    const authors = [...this.edits].filter(([author, changes]) => changes !== written.get(author))
    this.edits = new Map(authors.map(([author]) => [author, since]))
    this.become(this.project)
    await removeLeftovers(path)
    return true
  }
}
