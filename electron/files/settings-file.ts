import { EXPORT_TARGETS, OPTIONAL_PARTS } from '@shared/formats/export/target-list'
import { decodeText } from '@shared/model/file/decode'
import { levelViewSchema, preferencesSchema } from '@shared/protocol/preferences'
import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { z } from 'zod'
import { readBytes, writeAtomically } from './disk'
import { Queue } from './queue'

const MOST_RECENT = 10
const MOST_LEVELS = 200
const WRITE_DELAY_MS = 300

const levelSettingsSchema = z.object({
  view: levelViewSchema.catch(() => levelViewSchema.parse({})),
  /** Kept here and not in the level, so that a level from elsewhere cannot make Picket write a file. */
  export: z
    .object({
      target: z.enum(EXPORT_TARGETS),
      path: z.string(),
      onSave: z.boolean(),
      without: z.array(z.enum(OPTIONAL_PARTS)).optional().catch(undefined),
    })
    .nullable()
    .catch(null),
})
export type LevelSettings = z.infer<typeof levelSettingsSchema>
export const defaultLevelSettings = (): LevelSettings => levelSettingsSchema.parse({})

const settingsSchema = z.looseObject({
  settingsVersion: z.number().catch(1),
  preferences: preferencesSchema.catch(() => preferencesSchema.parse({})),
  window: z.object({ width: z.int().min(1), height: z.int().min(1) }).catch({ width: 1440, height: 900 }),
  recent: z.array(z.string()).catch([]),
  /** By the level's path, the last used last. */
  levels: z.record(z.string(), levelSettingsSchema).catch({}),
  /** Where the user has let a project export. The project names its folders, but one from elsewhere is not trusted. */
  exportFolders: z.array(z.object({ project: z.string(), folder: z.string() })).catch([]),
})
export type AppSettings = z.infer<typeof settingsSchema>

/** What Picket remembers between runs. */
export class SettingsFile {
  readonly isNew: boolean
  values: AppSettings
  private readonly writes = new Queue()
  private pending: NodeJS.Timeout | undefined

  constructor(private readonly path: string) {
    this.isNew = !existsSync(path)
    try {
      this.values = settingsSchema.parse(JSON.parse(decodeText(readBytes(path))))
    } catch {
      this.values = settingsSchema.parse({})
    }
  }

  update(changes: Partial<AppSettings>): void {
    this.values = { ...this.values, ...changes }
    this.pending ??= setTimeout(() => void this.flush(), WRITE_DELAY_MS)
  }

  noteRecent(path: string): void {
    this.update({ recent: [path, ...this.values.recent.filter((other) => other !== path)].slice(0, MOST_RECENT) })
  }

  setLevel(path: string, settings: LevelSettings): void {
    const others = Object.entries(this.values.levels).filter(([other]) => other !== path)
    this.update({ levels: Object.fromEntries([...others.slice(-MOST_LEVELS), [path, settings]]) })
  }

  mayExport(project: string, folder: string): boolean {
    return this.values.exportFolders.some((allowed) => allowed.project === project && allowed.folder === folder)
  }

  allowExport(project: string, folder: string): void {
    if (this.mayExport(project, folder)) return
    this.update({ exportFolders: [...this.values.exportFolders.slice(-MOST_LEVELS), { project, folder }] })
  }

  async flush(): Promise<void> {
    clearTimeout(this.pending)
    this.pending = undefined
    try {
      await this.writes.add(async () => {
        await mkdir(dirname(this.path), { recursive: true })
        await writeAtomically(this.path, `${JSON.stringify(this.values, null, 2)}\n`)
      })
    } catch (error) {
      // Losing a panel's width is no reason to interrupt anyone.
      console.error(`Settings were not saved: ${String(error)}`)
    }
  }
}
