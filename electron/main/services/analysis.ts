import type { AnalysisApi } from '@shared/protocol/analysis'
import type { Loss } from '@shared/protocol/overwriting'
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { writeAtomically } from '../../files/disk'
import { fileNameFor, freePath } from '../../files/file-names'
import { findLosses } from '../../files/overwrite-guard'
import { folderFor, pickDestination } from '../dialogs'
import { agreesTo, filesInUse } from '../overwriting'
import { LANGUAGES, type Language, type MessageKey } from '@shared/text/message'
import { app } from 'electron'
import { mapAttachments } from '../../files/attachments'
import { projectNameOf } from '../../files/project-files'
import { realPathOf } from '../../files/replace-file'
import { readPageCode } from '../../files/review'
import type { EditorWindow } from '../editor-window'
import { projectOf } from '../projects/membership'
import { noArgs, type Service } from '../service'

/** Asks where to write a file that is made from the level. Null if the user declines. */
async function pickOutput(
  editor: EditorWindow,
  stem: string,
  kindName: MessageKey,
  extension: string,
): Promise<string | null> {
  const folder = folderFor(editor.copy?.file.path)
  const [kind, suffix] = [{ name: kindName, extensions: [extension] }, `.${extension}`]
  const lossesAt = (path: string): Loss[] => findLosses([path], filesInUse())
  let suggestion = freePath(join(folder, stem), suffix, (path) => lossesAt(path).length > 0)
  for (;;) {
    const picked = await pickDestination(editor.window, kind, suggestion)
    if (!picked) return null
    suggestion = picked.toLowerCase().endsWith(suffix) ? picked : picked + suffix
    // The dialog asked about replacing only the name that was typed.
    if (suggestion === picked || !existsSync(suggestion)) break
  }
  return (await agreesTo(editor, lossesAt(suggestion))) ? suggestion : null
}

/** With the unsaved work of every window, as an export is. */
async function saveReview(editor: EditorWindow, ofProject: boolean, language: Language): Promise<string | null> {
  const open = ofProject ? projectOf(editor) : undefined
  const projectName = open ? open.copy.project.settings.name || projectNameOf(open.path) : null
  const name = projectName ?? editor.copy?.file.name ?? ''
  const path = await pickOutput(editor, `${fileNameFor(name)}-review`, 'review.fileKind', 'html')
  if (!path) return null
  const levels = [...(open?.editors ?? [editor])].flatMap(({ copy }) => {
    if (!copy) return []
    const level = mapAttachments(copy.snapshot.level, (named) => (copy.permitted.has(named) ? named : null))
    return [[copy.file.path ? realPathOf(copy.file.path) : copy.file.name, level] as const]
  })
  const project = open ? { path: open.path, shared: open.copy.project } : null
  const code = readPageCode(join(app.getAppPath(), 'out'))
  const review = await editor.jobs.outputOf('review', {
    code,
    projectName,
    language,
    project,
    openLevels: new Map(levels),
  })
  if (!review) return null
  for (const warning of review.warnings) editor.notify('warning', warning)
  await writeAtomically(path, review.html)
  return basename(path)
}

export const service: Service<AnalysisApi> = {
  saveImage: {
    args: z.tuple([z.instanceof(Uint8Array), z.string().regex(/^[a-z]{1,20}$/)]),
    run: async (editor, png, subject) => {
      const path = await pickOutput(
        editor,
        `${fileNameFor(editor.copy?.file.name ?? '')}-${subject}`,
        'overlay.fileKind',
        'png',
      )
      if (path) await writeAtomically(path, png)
      return path && basename(path)
    },
  },
  saveReview: { args: z.tuple([z.boolean(), z.enum(LANGUAGES)]), run: saveReview },
  cancelReview: { args: noArgs, run: (editor) => editor.jobs.cancel('review') },
}
