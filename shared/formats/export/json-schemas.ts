import { z } from 'zod'
import { levelFileSchema } from '../../model/file/file-schema'
import { projectFileSchema } from '../../model/file/project-file'
import { genericSchema, godotSchema, unitySchema } from './schema'
import type { ExportTarget } from './target-list'
import { tiledSchema } from './tiled-schema'

const SCHEMAS: Record<ExportTarget | 'level' | 'project', z.ZodType> = {
  level: levelFileSchema,
  project: projectFileSchema,
  generic: genericSchema,
  unity: unitySchema,
  godot: godotSchema,
  tiled: tiledSchema,
}

/** By name. A level file may leave out what has a default; an export has exactly its keys. */
export const jsonSchemas = (): Record<string, object> =>
  Object.fromEntries(
    Object.entries(SCHEMAS).map(([name, schema]) => [
      name,
      {
        title: `Picket: ${name}`,
        ...z.toJSONSchema(schema, { io: name === 'level' || name === 'project' ? 'input' : 'output' }),
      },
    ]),
  )
