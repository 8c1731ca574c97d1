import { standalone } from '@shared/model/project/usage'
import type { FileReading } from '@shared/protocol/jobs'
import { describeError } from '@shared/text/input-error'
import { message } from '@shared/text/message'
import { basename } from 'node:path'
import { readBytes } from '../../files/disk'
import { readOrigin } from '../../files/origin'
import { linkFrom } from '../../files/project-files'
import { ask, pickFile } from '../dialogs'
import type { EditorWindow } from '../editor-window'
import { currentProject } from './membership'

/**
 * Says why a level's project cannot be read, and offers to look for it. Gives the level as it is with the project that
 * was picked, unsaved. Without its project a level is not opened at all, so it cannot be saved stripped.
 */
export async function locateProject(
  asker: EditorWindow,
  path: string,
  fault: unknown,
): Promise<FileReading | undefined> {
  const params = { name: basename(path), cause: describeError(fault) }
  const question = { title: 'ask.projectUnavailable', detail: 'ask.projectUnavailableDetail', params } as const
  if ((await ask(asker.window, question, ['answer.locate', 'answer.cancel'])) !== 'answer.locate') return undefined
  const picked = await pickFile(asker.window, { name: 'dialog.projects', extensions: ['json'] })
  if (!picked) return undefined
  const shared = currentProject(picked)
  const { level, ...origin } = readOrigin(path, readBytes(path), () => shared)
  const link = linkFrom(path, picked)
  const located = link && level.project ? { ...level, project: { ...level.project, path: link } } : standalone(level)
  return { ...origin, level: located, isUnsaved: true, warnings: link ? [] : [message('project.leftOutside')] }
}
