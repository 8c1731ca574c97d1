import type { Level, Project } from '@shared/model/level'
import { changesBetween } from '@shared/model/project/changes'
import { gameSettingsOf } from '@shared/model/project/settings'
import { GAME_SETTINGS } from '@shared/model/project/project'
import { keyOf } from '@shared/model/references'
import type { ProjectLevel, SurveyRequest, SurveyResult } from '@shared/protocol/project'
import type { Message } from '@shared/text/message'
import isEqual from 'fast-deep-equal'
import { dirname, relative } from 'node:path'
import { stampOf } from './disk'
import { headingNames, levelFilesNear, slashed } from './project-files'
import { levelNameOf } from './working-copy'

export interface SurveyHost {
  project(): Project
  /** The level as it is in its window, if it is open. */
  openLevel(path: string): Level | undefined
  /** Looks at one level in the background. Undefined if that was cancelled. */
  look(request: SurveyRequest): Promise<SurveyResult | undefined>
  cancel(): void
  changed(entries: ProjectLevel[]): void
}

interface Entry {
  shown: ProjectLevel
  /** It is known, or seems from its first lines, to be the project's. */
  belongs: boolean
  /** Changes when its file does. */
  stamp: string
  /** The project before the changes that it has not been looked at with. Null when there are none. */
  earlier: Project | null
  /** Its summary is newer than its difficulty. */
  needsMeasuring?: boolean
}

/** The keys of the parts that differ. A project's name, say, is nothing to a level. */
function changedKeys(before: Project, after: Project): Set<string> {
  const keys = new Set(changesBetween(before, after).map(({ part }) => keyOf(part)))
  if (isEqual(gameSettingsOf(before.settings), gameSettingsOf(after.settings))) keys.delete(keyOf(GAME_SETTINGS))
  return keys
}

/** Keeps a summary of each of a project's levels, looking again at only those that a change can have touched. */
export class ProjectSurvey {
  private entries = new Map<string, Entry>()
  /** The path of the level that is being looked at. */
  private current: string | undefined
  private running: Promise<void> | undefined

  constructor(
    private readonly projectPath: string,
    private readonly host: SurveyHost,
  ) {}

  get levels(): ProjectLevel[] {
    return [...this.entries.values()].filter(({ belongs }) => belongs).map(({ shown }) => shown)
  }

  fileOf(path: string): string {
    return slashed(relative(dirname(this.projectPath), path))
  }

  pathOf(file: string): string | undefined {
    return [...this.entries].find(([, { shown, belongs }]) => belongs && shown.file === file)?.[0]
  }

  /** Finds the levels that have come, gone or changed on disk. */
  list(): void {
    const known = this.entries
    const fresh: ProjectLevel[] = []
    this.entries = new Map(
      levelFilesNear(this.projectPath).map((path) => {
        const [entry, stamp] = [known.get(path), stampOf(path)]
        if (entry?.stamp === stamp) return [path, entry]
        const blank = { file: this.fileOf(path), name: levelNameOf(path), summary: null, fault: null, broken: [] }
        const shown = { ...(entry?.shown ?? blank), isStale: true }
        fresh.push(shown)
        return [
          path,
          {
            shown,
            stamp,
            belongs: entry?.belongs || headingNames(this.projectPath, path),
            earlier: entry?.earlier ?? null,
          },
        ]
      }),
    )
    if (fresh.length > 0 || known.size !== this.entries.size) this.host.changed(fresh)
  }

  levelChanged(path: string): void {
    this.makeStale([...this.entries].filter(([other]) => other === path))
  }

  projectChanged(before: Project): void {
    const keys = changedKeys(before, this.host.project())
    // Of one that is stale, what it uses is not known.
    const mayUse = ({ isStale, summary }: ProjectLevel): boolean =>
      isStale || (summary?.uses.some((key) => keys.has(key)) ?? true)
    const touched = [...this.entries].filter(([, { shown, belongs }]) => keys.size > 0 && belongs && mayUse(shown))
    for (const [, entry] of touched) entry.earlier ??= before
    this.makeStale(touched)
  }

  /** Looks at the stale levels, one after another, until none is left or the look is cancelled. */
  run(): Promise<void> {
    return (this.running ??= this.lookAtAll().finally(() => (this.running = undefined)))
  }

  private makeStale(entries: [string, Entry][]): void {
    const fresh = entries.filter(([, { shown }]) => !shown.isStale)
    for (const [, entry] of fresh) entry.shown = { ...entry.shown, isStale: true }
    // A difficulty can wait, but news of a broken test cannot.
    const isMeasuring = this.entries.get(this.current ?? '')?.needsMeasuring
    for (const [, entry] of entries) entry.needsMeasuring = false
    if (entries.some(([path]) => path === this.current || isMeasuring)) {
      this.current = undefined
      this.host.cancel()
    }
    if (fresh.length > 0) this.host.changed(fresh.map(([, { shown }]) => shown))
  }

  /** First those that an edit is known to touch, as someone is waiting to hear of them. */
  private next(): [string, Entry] | undefined {
    const rank = ({ belongs, earlier, shown }: Entry): number => (!belongs ? 2 : earlier && shown.summary ? 0 : 1)
    const stale = [...this.entries].filter(([, { shown }]) => shown.isStale).sort((a, b) => rank(a[1]) - rank(b[1]))
    return stale.at(0) ?? [...this.entries].find(([, { needsMeasuring }]) => needsMeasuring)
  }

  private async lookAtAll(): Promise<void> {
    for (let next = this.next(); next; next = this.next()) {
      const [path, entry] = next
      const { host, projectPath } = this
      this.current = path
      const earlier = entry.shown.summary ? null : entry.earlier
      const result = await host.look({
        path,
        projectPath,
        level: host.openLevel(path) ?? null,
        project: host.project(),
        earlier,
        ...(!entry.shown.isStale && { measures: true }),
      })
      if (!result || this.current !== path) return
      this.current = undefined
      if (this.entries.get(path) === entry) this.take(entry, result)
    }
  }

  private take(entry: Entry, result: SurveyResult): void {
    entry.needsMeasuring = result.status === 'read' && result.summary.hasMission
    if (!entry.shown.isStale) {
      entry.shown = { ...entry.shown, difficulty: result.status === 'measured' ? result.difficulty : null }
      return this.host.changed([entry.shown])
    }
    const { summary: last, broken } = entry.shown
    const [summary, fault]: [ProjectLevel['summary'], Message | null] =
      result.status === 'read' ? [result.summary, null] : [null, result.status === 'unreadable' ? result.fault : null]
    const hadPassed = (id: string): boolean =>
      last
        ? !last.failures.some(({ scenarioId }) => scenarioId === id)
        : result.status === 'read' && result.passedEarlier.includes(id)
    const failing = summary?.failures.map(({ scenarioId }) => scenarioId) ?? []
    const isBroken = (id: string): boolean => broken.includes(id) || (entry.earlier !== null && hadPassed(id))
    entry.shown = { ...entry.shown, summary, fault, isStale: false, broken: failing.filter(isBroken) }
    entry.belongs = result.status !== 'foreign'
    entry.earlier = null
    this.host.changed([entry.shown])
  }
}
