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
import type { Service } from '../service'

export const service: Service<AnalysisApi> = {
  saveImage: {
    args: z.tuple([z.instanceof(Uint8Array), z.string().regex(/^[a-z]{1,20}$/)]),
    run: async (editor, png, subject) => {
      const { name = '', path: levelPath } = editor.copy?.file ?? {}
      const folder = folderFor(levelPath)
      const kind = { name: 'overlay.fileKind' as const, extensions: ['png'] }
      const lossesAt = (path: string): Loss[] => findLosses([path], filesInUse())
      let suggestion = freePath(
        join(folder, `${fileNameFor(name)}-${subject}`),
        '.png',
        (path) => lossesAt(path).length > 0,
      )
      for (;;) {
        const picked = await pickDestination(editor.window, kind, suggestion)
        if (!picked) return null
        suggestion = /\.png$/i.test(picked) ? picked : `${picked}.png`
        // The dialog asked about replacing only the name that was typed.
        if (suggestion === picked || !existsSync(suggestion)) break
      }
      if (!(await agreesTo(editor, lossesAt(suggestion)))) return null
      await writeAtomically(suggestion, png)
      return basename(suggestion)
    },
  },
}
