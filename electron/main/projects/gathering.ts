import { Gathering, type Choice } from '@shared/edit/project/gathering'
import { writeProject } from '@shared/model/file/project-file'
import type { Project } from '@shared/model/level'
import { changesBetween } from '@shared/model/project/changes'
import { emptyProject, PROJECT_EXTENSION } from '@shared/model/project/project'
import type { Gathered } from '@shared/protocol/project'
import { InputError } from '@shared/text/input-error'
import { lstatSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { fingerprintOf, readBytes } from '../../files/disk'
import { freePath } from '../../files/file-names'
import { levelBytes } from '../../files/level-text'
import { openLevel } from '../../files/open-level'
import { readOrigin } from '../../files/origin'
import { isProjectFile, linkOrRefuse, projectNameOf } from '../../files/project-files'
import { realPathOf } from '../../files/replace-file'
import { levelNameOf } from '../../files/working-copy'
import { writeTogether } from '../../files/write-together'
import { pickDestination, pickFiles } from '../dialogs'
import type { EditorWindow } from '../editor-window'
import { editorHolding } from '../open-windows'
import { openFile } from '../opening'
import { saveFirst } from '../saving'
import { openProjectFinder, projectOf } from './membership'
import type { OpenProject } from './open-project'

interface Pending {
  /** Undefined for a project that is yet to be made. */
  into: OpenProject | undefined
  start: Project
  files: { path: string; fingerprint: string }[]
  gathering: Gathering
}

/** What each window has picked, while it asks about the differences. */
const pending = new WeakMap<EditorWindow, Pending>()

/** A project that is there already is never replaced, as its levels would be stripped. */
export async function pickProjectPath(editor: EditorWindow, folder: string): Promise<string | null> {
  const suggestion = freePath(join(folder, basename(folder) || 'game'), PROJECT_EXTENSION)
  const picked = await pickDestination(editor.window, { name: 'dialog.projects', extensions: ['json'] }, suggestion)
  if (!picked) return null
  const path = isProjectFile(picked) ? picked : picked.replace(/(\.picket-project|\.json)?$/i, PROJECT_EXTENSION)
  if (lstatSync(path, { throwIfNoEntry: false })) throw new InputError('project.exists', { name: basename(path) })
  return path
}

function commonFolder(paths: string[]): string {
  let folder = dirname(paths[0])
  while (paths.some((path) => relative(folder, path).startsWith('..')) && dirname(folder) !== folder)
    folder = dirname(folder)
  return folder
}

export async function pickLevelsToGather(editor: EditorWindow, intoOpenProject: boolean): Promise<Gathered | null> {
  const into = intoOpenProject ? projectOf(editor) : undefined
  const picked = await pickFiles(editor.window, { name: 'dialog.levels', extensions: ['json'] })
  const paths = [...new Set(picked.map(realPathOf))]
  if (paths.length === 0 || (intoOpenProject && !into)) return null
  for (const path of paths) {
    if (into) linkOrRefuse(path, into.path)
    const holder = editorHolding(path)
    if (holder && !(await saveFirst(holder))) return null
  }
  const read = paths.map((path) => {
    const bytes = readBytes(path)
    const { level, isNative } = openLevel(path, bytes, openProjectFinder(path))
    if (!isNative) throw new InputError('project.notLevel', { name: basename(path) })
    return { path, level, fingerprint: fingerprintOf(bytes) }
  })
  const start = into?.copy.project ?? emptyProject('')
  const gathering = new Gathering(
    start,
    read.map(({ level }) => level),
  )
  pending.set(editor, { into, start, gathering, files: read.map(({ path, fingerprint }) => ({ path, fingerprint })) })
  return { levels: paths.map(levelNameOf), differences: gathering.differences }
}

function refuseIfChanged({ files, into, start }: Pending): void {
  if (into && changesBetween(start, into.copy.project).length > 0) {
    throw new InputError('project.changedMeanwhile', { name: basename(into.path) })
  }
  const changed = files.find(
    ({ path, fingerprint }) => editorHolding(path)?.copy?.isUnsaved || fingerprintOf(readBytes(path)) !== fingerprint,
  )
  if (changed) throw new InputError('project.changedMeanwhile', { name: basename(changed.path) })
}

export async function gatherLevels(editor: EditorWindow, choices: Record<string, Choice>): Promise<boolean> {
  const work = pending.get(editor)
  if (!work) return false
  const { into, start, gathering } = work
  const paths = work.files.map(({ path }) => path)
  const projectPath = into?.path ?? (await pickProjectPath(editor, commonFolder(paths)))
  if (!projectPath) return false
  const { project, levels } = gathering.finish(choices, (index) => linkOrRefuse(paths[index], projectPath))
  const files = await Promise.all(
    levels.map(async (level, index) => ({ path: paths[index], bytes: await levelBytes(level) })),
  )
  refuseIfChanged(work)
  // The project goes first, so that no level is ever on the disk without what it has given up.
  if (into) {
    into.edit(editor, changesBetween(start, project))
    await into.copy.save()
  } else {
    const named = { ...project, settings: { ...project.settings, name: projectNameOf(projectPath).slice(0, 200) } }
    files.unshift({ path: projectPath, bytes: Buffer.from(writeProject(named)) })
  }
  await writeTogether(files)
  pending.delete(editor)
  for (const path of paths) {
    const holder = editorHolding(path)
    holder?.show(readOrigin(holder.copy?.file.path ?? path, readBytes(path), openProjectFinder(path)))
  }
  if (into) into.list()
  else if (!paths.some((path) => editorHolding(path) === editor)) await openFile(editor, paths[0])
  return true
}
