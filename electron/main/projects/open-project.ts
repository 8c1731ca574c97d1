import type { Project } from '@shared/model/level'
import { changesBetween, type SharedChange } from '@shared/model/project/changes'
import type { ProjectLevel } from '@shared/protocol/project'
import { describeError } from '@shared/text/input-error'
import { message, type Message } from '@shared/text/message'
import { unwatchFile, watchFile } from 'node:fs'
import { basename } from 'node:path'
import { ProjectCopy } from '../../files/project-copy'
import { ProjectSurvey } from '../../files/project-survey'
import { realPathOf } from '../../files/replace-file'
import { BackgroundJobs } from '../background-jobs'
import { ask } from '../dialogs'
import type { EditorWindow } from '../editor-window'
import { editorHolding } from '../open-windows'

const POLL_MS = 400
/** git removes a file and then writes it. */
const SETTLE_MS = 150
const LIST_MS = 2000
/** The survey waits for a pause in editing: a short one after an edit of the project, which someone waits to hear of. */
const QUIET_MS = { project: 400, level: 2000 }

const namesOf = (changes: SharedChange[]): Message =>
  changes
    .map(({ part, from, to }) =>
      part.table === 'settings'
        ? message('project.itsSettings')
        : message('project.named', { name: (to ?? from)?.name ?? '' }),
    )
    .reduce((first, second) => message('project.and', { first, second }))

/** A project of which some level is open: its working copy, its windows, and the survey of its levels. */
export class OpenProject {
  readonly editors = new Set<EditorWindow>()
  readonly copy: ProjectCopy
  readonly survey: ProjectSurvey
  private readonly jobs = new BackgroundJobs(() => undefined)
  private readonly timers: Partial<Record<'survey' | 'list' | 'reload', NodeJS.Timeout>> = {}
  private hasListingFailed = false

  constructor(readonly path: string) {
    this.copy = new ProjectCopy(path, (clashes) => this.settle(clashes))
    this.survey = new ProjectSurvey(path, {
      project: () => this.copy.project,
      openLevel: (levelPath) => editorHolding(levelPath)?.copy?.snapshot.level,
      look: async (request) => {
        const outcome = await this.jobs.run('survey', request, null)
        if (outcome.status === 'failed') return { status: 'unreadable', fault: outcome.cause }
        return outcome.status === 'done' ? outcome.output : undefined
      },
      cancel: () => this.jobs.cancel('survey'),
      changed: (entries) => this.editors.forEach((editor) => this.sendLevels(editor, entries)),
    })
    this.copy.events.on('changed', (before) => this.spread(before))
    watchFile(path, { interval: POLL_MS }, this.reloadSoon)
  }

  /** Brings a window up to date with all of it. */
  greet(editor: EditorWindow): void {
    this.list()
    this.sendLevels(editor, this.survey.levels)
    this.sendProject(editor)
  }

  edit(editor: EditorWindow, changes: readonly SharedChange[]): void {
    const clashes = editor.copy ? this.copy.apply(editor.copy.id, changes) : []
    if (clashes.length > 0) editor.notify('warning', message('project.keptOthers', { names: namesOf(clashes) }))
  }

  levelChanged(levelPath: string): void {
    this.survey.levelChanged(realPathOf(levelPath))
    this.surveyAfter(QUIET_MS.level)
  }

  /** Does so now, and again from time to time, as levels come and go with git. */
  list(): void {
    clearTimeout(this.timers.list)
    const start = performance.now()
    try {
      this.survey.list()
      this.hasListingFailed = false
    } catch (error) {
      if (!this.hasListingFailed) this.notifyAll('warning', describeError(error))
      this.hasListingFailed = true
    }
    // In a very large folder it is done less often, so that it never takes more than a fiftieth of the time.
    this.timers.list = setTimeout(() => this.list(), Math.max(LIST_MS, 50 * (performance.now() - start)))
    if (!this.timers.survey) this.surveyAfter(QUIET_MS.project)
  }

  close(): void {
    unwatchFile(this.path, this.reloadSoon)
    Object.values(this.timers).forEach(clearTimeout)
    this.copy.events.removeAllListeners()
    this.jobs.cancelAll()
  }

  private spread(before: Project): void {
    this.editors.forEach((editor) => this.sendProject(editor))
    this.survey.projectChanged(before)
    this.surveyAfter(QUIET_MS.project)
  }

  sendProject(editor: EditorWindow): void {
    const { level, revision } = editor.copy?.snapshot ?? {}
    const { project } = this.copy
    if (!level?.project || revision === undefined) return
    if (changesBetween(level.project.shared, project).length > 0) void editor.page?.projectChanged(project, revision)
    editor.copy?.noteSharedEdits()
    editor.fileChanged()
  }

  private sendLevels(editor: EditorWindow, entries: ProjectLevel[]): void {
    const files = this.survey.levels.map(({ file }) => file)
    void editor.page?.projectLevelsChanged(entries, files, this.survey.fileOf(realPathOf(editor.copy?.file.path ?? '')))
  }

  private surveyAfter(milliseconds: number): void {
    clearTimeout(this.timers.survey)
    this.timers.survey = setTimeout(() => {
      this.timers.survey = undefined
      void this.survey.run()
    }, milliseconds)
  }

  private readonly reloadSoon = (): void => {
    clearTimeout(this.timers.reload)
    this.timers.reload = setTimeout(async () => {
      try {
        if (await this.copy.followDisk())
          this.notifyAll('info', message('notice.reloaded', { name: basename(this.path) }))
      } catch (error) {
        this.notifyAll('warning', message('notice.notReloaded', { cause: describeError(error) }))
      }
    }, SETTLE_MS)
  }

  private async settle(clashes: SharedChange[]): Promise<'disk' | 'edits'> {
    const author = [...this.editors].find(({ copy }) => copy?.file.hasSharedEdits)
    if (!author) return 'disk'
    const params = { name: basename(this.path), names: namesOf(clashes) }
    const question = { title: 'ask.changedOnDisk', detail: 'ask.projectClashDetail', params, isRisky: true } as const
    return (await ask(author.window, question, ['answer.reload', 'answer.keepMine'])) === 'answer.reload'
      ? 'disk'
      : 'edits'
  }

  private notifyAll(...notice: Parameters<EditorWindow['notify']>): void {
    for (const editor of this.editors) editor.notify(...notice)
  }
}
