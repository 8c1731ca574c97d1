import type { ImportOptions } from '@shared/formats/import/options'
import { optionsOfProject } from '@shared/formats/import/project-rules'
import { writeProject } from '@shared/model/file/project-file'
import { changesBetween } from '@shared/model/project/changes'
import type { GameEntry, GamePlan, GameRequest } from '@shared/protocol/exchange'
import { InputError } from '@shared/text/input-error'
import { message } from '@shared/text/message'
import { basename, dirname } from 'node:path'
import { isFolder } from '../../files/game-maps'
import { realPathOf } from '../../files/replace-file'
import { writeTogether } from '../../files/write-together'
import type { EditorWindow } from '../editor-window'
import { editorHolding } from '../open-windows'
import { openFile } from '../opening'
import { pickProjectPath } from './gathering'
import { projectOf } from './membership'
import type { OpenProject } from './open-project'

const MOST_NAMED = 5

const having = (entries: GameEntry[], wanted: GameEntry['status']): GameEntry[] =>
  entries.filter(({ status }) => status === wanted)

/** The project goes first, so that no level is ever on the disk without what it needs. */
async function carryOut(
  editor: EditorWindow,
  request: GameRequest,
  into: OpenProject | undefined,
): Promise<GamePlan | null> {
  const plan = await editor.jobs.outputOf('plan-game', request)
  if (!plan) return null
  const files = plan.files.map(({ path, text }) => ({ path, bytes: Buffer.from(text) }))
  // A level that was opened meanwhile may have been edited.
  const opened = files.find(({ path }) => editorHolding(path))
  if (opened) throw new InputError('project.changedMeanwhile', { name: basename(opened.path) })
  if (into && request.project) {
    const changes = changesBetween(request.project, plan.project)
    if (changes.length > 0) {
      into.edit(editor, changes)
      await into.copy.save()
    }
  } else if (files.length > 0) {
    files.unshift({ path: request.projectPath, bytes: Buffer.from(writeProject(plan.project)) })
  }
  await writeTogether(files)
  into?.list()
  return plan
}

function tellOfTrouble(editor: EditorWindow, entries: GameEntry[]): void {
  const troubled = entries.filter(({ status, warnings }) => status !== 'failed' && warnings.length > 0)
  for (const [key, some] of [
    ['game.warned', troubled],
    ['game.failed', having(entries, 'failed')],
  ] as const) {
    if (some.length === 0) continue
    const names =
      some
        .slice(0, MOST_NAMED)
        .map(({ name }) => name)
        .join(', ') + (some.length > MOST_NAMED ? ', …' : '')
    editor.notify('warning', message(key, { count: some.length, names, first: some[0].warnings[0] }))
  }
}

/** Makes a level of each map of what was picked: in this window's project, or in a new one. */
export async function importGame(
  editor: EditorWindow,
  options: ImportOptions,
  intoOpenProject: boolean,
): Promise<boolean> {
  const gamePath = editor.picked.get('import')
  const into = intoOpenProject ? projectOf(editor) : undefined
  const projectPath =
    gamePath && (into?.path ?? (await pickProjectPath(editor, isFolder(gamePath) ? gamePath : dirname(gamePath))))
  if (!gamePath || !projectPath) return false
  const project = into?.copy.project ?? null
  const plan = await carryOut(
    editor,
    { gamePath, projectPath, project, options, refreshes: false, rules: [], openLevels: [] },
    into,
  )
  if (!plan) return false
  const added = having(plan.entries, 'added')
  const first = added[0]?.file
  if (first) await openFile(editor, first)
  const holder = (first && editorHolding(first)) || editor
  holder.notify('info', message('game.imported', { count: added.length, name: plan.project.settings.name }))
  holder.whenReady(() => void holder.page?.showProject())
  tellOfTrouble(holder, plan.entries)
  return true
}

/** A level that is open is refreshed in its window, as an edit that can be undone. The others are refreshed on disk. */
export async function refreshProject(editor: EditorWindow): Promise<void> {
  const open = projectOf(editor)
  if (!open) return
  const { project } = open.copy
  const openLevels = [...open.editors].flatMap(({ copy }) => (copy?.file.path ? [realPathOf(copy.file.path)] : []))
  const options = optionsOfProject(project)
  const request = { gamePath: null, projectPath: open.path, project, options, refreshes: true, rules: [], openLevels }
  const plan = await carryOut(editor, request, open)
  if (!plan) return
  for (const each of open.editors) if (each.copy?.snapshot.level.settings.source) void each.page?.refreshSource()
  const [refreshed, added] = (['refreshed', 'added'] as const).map((status) => having(plan.entries, status).length)
  editor.notify('info', message('game.refreshed', { refreshed, added }))
  tellOfTrouble(editor, plan.entries)
}
