import { readLevel } from '@shared/model/file/read'
import { decodeText } from '@shared/model/file/decode'
import type { Level } from '@shared/model/level'
import { inFile } from '@shared/text/input-error'
import type { Recovery } from '@shared/protocol/app'
import { closeSync, existsSync, openSync, readdirSync, readSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { diskError, readBytes, writeAtomically } from './disk'
import { levelBytes } from './level-text'
import { removeLeftovers } from './replace-file'

const EXTENSION = '.recovery'
const HEADING_BYTES = 65_536

/** A recovery file is one line of this, and then a level file. */
const headingSchema = z.object({
  recoveryVersion: z.literal(1),
  name: z.string(),
  path: z.string().nullable(),
  /** Of the file on disk that the work began from, so that a later save can tell that it has changed. */
  fingerprint: z.string().nullable(),
  time: z.number(),
})
type Heading = z.infer<typeof headingSchema>
export type RecoveredWork = Pick<Heading, 'name' | 'path' | 'fingerprint'> & { level: Level }

/** Copies of unsaved work, one for each open level. */
export class RecoveryFolder {
  constructor(private readonly folder: string) {}

  async write(id: string, { level, ...origin }: RecoveredWork): Promise<void> {
    const heading: Heading = { recoveryVersion: 1, ...origin, time: Date.now() }
    const bytes = await levelBytes(level, `${JSON.stringify(heading)}\n`)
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

  read(id: string): RecoveredWork {
    const text = decodeText(readBytes(this.pathOf(id)))
    const { level } = inFile(this.pathOf(id), () => readLevel(text.slice(text.indexOf('\n'))))
    const { name, path, fingerprint } = this.headingOf(id)
    return { name, path, fingerprint, level }
  }

  private fileNames(): string[] {
    try {
      return readdirSync(this.folder).filter((file) => file.endsWith(EXTENSION))
    } catch {
      return []
    }
  }

  private headingOf(id: string): Heading {
    const buffer = Buffer.alloc(HEADING_BYTES)
    const file = openSync(this.pathOf(id), 'r')
    try {
      readSync(file, buffer)
    } finally {
      closeSync(file)
    }
    return headingSchema.parse(JSON.parse(buffer.toString('utf8', 0, buffer.indexOf('\n'))))
  }

  private pathOf(id: string): string {
    return join(this.folder, basename(id) + EXTENSION)
  }
}
