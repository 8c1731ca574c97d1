import { exportTargetsOf } from '@shared/formats/export/target-list'
import type { ProjectExportRequest } from '@shared/protocol/project'
import { InputError } from '@shared/text/input-error'
import { message } from '@shared/text/message'
import { basename, dirname, relative, resolve } from 'node:path'
import { isNetworkPath } from '../../files/attachments'
import { realDestination } from '../../files/project-export'
import { slashed } from '../../files/project-files'
import { realPathOf } from '../../files/replace-file'
import { ask, pickFolder } from '../dialogs'
import type { EditorWindow } from '../editor-window'
import { agreesTo, filesInUse } from '../overwriting'
import { settings } from '../profile'
import { projectOf } from './membership'
import type { OpenProject } from './open-project'

type Targets = ProjectExportRequest['targets']

export async function pickExportFolder(editor: EditorWindow): Promise<string | null> {
  const project = projectOf(editor)
  const picked = project && (await pickFolder(editor.window, dirname(project.path)))
  if (!picked) return null
  const folder = realPathOf(picked)
  settings.allowExport(project.path, folder)
  return slashed(relative(dirname(project.path), folder)) || '.'
}

/** A folder that someone else has put in the project is written to only once this user has seen where it is. */
async function allowedTargets(editor: EditorWindow, { path, copy }: OpenProject): Promise<Targets | undefined> {
  const targets: Targets = []
  for (const { folder: named, ...form } of exportTargetsOf(copy.project.settings)) {
    const place = resolve(dirname(path), named)
    const folder = isNetworkPath(place) ? place : realDestination(place)
    if (!settings.mayExport(path, folder)) {
      const params = { name: basename(path), folder }
      const question = { title: 'ask.exportThere', detail: 'ask.exportThereDetail', params, isRisky: true } as const
      if ((await ask(editor.window, question, ['answer.export', 'answer.cancel'])) !== 'answer.export') return undefined
      settings.allowExport(path, folder)
    }
    targets.push({ ...form, folder })
  }
  return targets
}

/** With the unsaved work of every window, as the export of one level is. */
async function run(
  editor: EditorWindow,
  project: OpenProject,
  targets: Targets,
  mayReplace: string[],
): Promise<boolean> {
  const open = [...project.editors].flatMap(({ copy }) =>
    copy?.file.path ? [[realPathOf(copy.file.path), copy.snapshot.level] as const] : [],
  )
  const state = { projectPath: project.path, project: project.copy.project, openLevels: new Map(open) }
  const request = { ...state, targets, mayReplace, inUse: filesInUse() }
  // In the queue of saves, so that closing the window waits for it.
  const outcome = await editor.copy?.enqueue(() => editor.jobs.run('export-project', request, null))
  if (outcome?.status === 'failed') throw new InputError('notice.notExported', { cause: outcome.cause })
  if (outcome?.status !== 'done') return false
  const { isWritten, losses, levelCount: count, faultyCount } = outcome.output
  if (!isWritten) {
    return (
      (await agreesTo(editor, losses)) &&
      run(
        editor,
        project,
        targets,
        losses.map(({ path }) => path),
      )
    )
  }
  const exported = message('project.exported', {
    count,
    folders: [...new Set(targets.map(({ folder }) => folder))].join(', '),
  })
  const faulty = message('project.exportedFaulty', { count: faultyCount })
  if (faultyCount > 0) editor.notify('warning', message('notice.joined', { first: exported, second: faulty }))
  else editor.notify('info', exported)
  return true
}

export async function exportProject(editor: EditorWindow): Promise<boolean> {
  const project = projectOf(editor)
  const targets = project && (await allowedTargets(editor, project))
  return project && targets?.length ? run(editor, project, targets, []) : false
}
