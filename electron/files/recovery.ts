import { applyShared, type SharedChange } from '@shared/model/project/changes'
import { parseJson, parseWith } from '@shared/model/file/text'
import { sharedChangeSchema } from '@shared/protocol/shapes'
import { readLevel } from '@shared/model/file/read'
import { decodeText } from '@shared/model/file/decode'
import type { Level, Project } from '@shared/model/level'
import { inFile } from '@shared/text/input-error'
import type { Recovery } from '@shared/protocol/app'
import { existsSync, readdirSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { diskError, readBytes, readStart, writeAtomically } from './disk'
import { levelBytes } from './level-text'
import { projectFinderFor, readProjectFile } from './project-files'
import { removeLeftovers } from './replace-file'

const EXTENSION = '.recovery'
const HEADING_BYTES = 65_536

/** A recovery file is one line of this, in version 2 a line of edits to the level's project, and then a level file. */
const headingSchema = z.object({
  recoveryVersion: z.literal([1, 2]),
  name: z.string(),
  path: z.string().nullable(),
  /** Of the file on disk that the work began from, so that a later save can tell that it has changed. */
  fingerprint: z.string().nullable(),
  time: z.number(),
})
type Heading = z.infer<typeof headingSchema>
export type RecoveredWork = Pick<Heading, 'name' | 'path' | 'fingerprint'> & {
  level: Level
  sharedEdits?: readonly SharedChange[]
}

/** Copies of unsaved work, one for each open level. */
export class RecoveryFolder {
  constructor(private readonly folder: string) {}

  async write(id: string, { level, sharedEdits = [], ...origin }: RecoveredWork): Promise<void> {
    const heading: Heading = { recoveryVersion: 2, ...origin, time: Date.now() }
    const bytes = await levelBytes(level, `${JSON.stringify(heading)}\n${JSON.stringify(sharedEdits)}\n`)
    await mkdir(this.folder, { recursive: true }).catch((error) => Promise.reject(diskError(this.folder, error)))
    await writeAtomically(this.pathOf(id), bytes)
  }

  async remove(id: string): Promise<void> {
    if (existsSync(this.pathOf(id))) await rm(this.pathOf(id), { force: true })
    await removeLeftovers(this.pathOf(id))
  }

  /** Newest first. A file that this version cannot read is left where it is. */
  list(): Recovery[] {
    return this.fileNames()
      .flatMap((file) => {
        const id = basename(file, EXTENSION)
        try {
          const { name, path, time } = this.headingOf(id)
          return [{ id, name, path, time }]
        } catch {
          return []
        }
      })
      .sort((a, b) => b.time - a.time)
  }

  /** The level comes with its project as `readProject` gives it, and the unsaved edits on top of that. */
  read(id: string, readProject: (path: string) => Project = readProjectFile): RecoveredWork {
    const file = this.pathOf(id)
    const lines = decodeText(readBytes(file)).split('\n')
    const { name, path, fingerprint, recoveryVersion } = this.headingOf(id)
    const [, edits = '[]'] = lines.splice(0, recoveryVersion === 1 ? 1 : 2)
    return inFile(file, () => {
      const sharedEdits = parseWith(z.array(sharedChangeSchema), parseJson(edits))
      const withEdits = (named: string): Project => applyShared(readProject(named), sharedEdits).project
      const { level } = readLevel(lines.join('\n'), path === null ? undefined : projectFinderFor(path, withEdits))
      return { name, path, fingerprint, level, sharedEdits }
    })
  }

  private fileNames(): string[] {
    try {
      return readdirSync(this.folder).filter((file) => file.endsWith(EXTENSION))
    } catch {
      return []
    }
  }

  private headingOf(id: string): Heading {
    return headingSchema.parse(JSON.parse(readStart(this.pathOf(id), HEADING_BYTES).toString().split('\n', 1)[0]))
  }

  private pathOf(id: string): string {
    return join(this.folder, basename(id) + EXTENSION)
  }
}
