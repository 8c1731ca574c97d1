import { z } from 'zod'

// The parts of an LDtk project that Picket reads, as versions from 0.6 on write them.

const list = <T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? [])
const real = z.number().min(-1e12).max(1e12)
const pair = z.tuple([real, real])
const side = z.int().min(1)

const fields = list(
  z.object({
    __identifier: z.string(),
    __type: z.string(),
    __value: z.unknown().optional(),
    defUid: z.int().optional(),
  }),
)
export type LdtkField = z.infer<typeof fields>[number]

const entitySchema = z.object({
  __identifier: z.string(),
  __grid: pair,
  __pivot: pair.default([0, 0]),
  __tags: list(z.string()),
  iid: z.string().default(''),
  px: pair,
  width: real.optional(),
  height: real.optional(),
  fieldInstances: fields,
})

const tiles = list(z.object({ px: pair, src: pair, t: z.int().optional(), f: z.int().default(0), a: real.default(1) }))

const layerSchema = z.object({
  __identifier: z.string(),
  __type: z.enum(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  __cWid: side,
  __cHei: side,
  __gridSize: side,
  __opacity: real.default(1),
  __pxTotalOffsetX: real.default(0),
  __pxTotalOffsetY: real.default(0),
  __tilesetDefUid: z.int().nullish(),
  __tilesetRelPath: z.string().nullish(),
  layerDefUid: z.int().optional(),
  visible: z.boolean().default(true),
  intGridCsv: z.array(z.int().min(0)).optional(),
  /** Before 0.8, with values from 0. */
  intGrid: list(z.object({ coordId: z.int().min(0), v: z.int().min(0) })),
  gridTiles: tiles,
  autoLayerTiles: tiles,
  entityInstances: list(entitySchema),
})
export type LdtkLayer = z.infer<typeof layerSchema>

export const levelSchema = z.object({
  pxWid: side,
  pxHei: side,
  bgRelPath: z.string().nullish(),
  __bgPos: z.object({ topLeftPx: pair, scale: pair, cropRect: z.tuple([real, real, real, real]) }).nullish(),
  fieldInstances: fields,
  layerInstances: z.array(layerSchema),
})
export type LdtkLevel = z.infer<typeof levelSchema>

/** Only the chosen level is checked in full. */
const levels = list(z.looseObject({ identifier: z.string(), externalRelPath: z.string().nullish() }))
const intGridValue = z.object({
  value: z.int().optional(),
  identifier: z.string().nullish(),
  color: z.string().optional(),
  groupUid: z.int().optional(),
})
const named = { uid: z.int().optional(), identifier: z.string().nullish() }

const tilesetSchema = z.object({
  ...named,
  tileGridSize: side.optional(),
  __cWid: z.int().default(0),
  spacing: real.default(0),
  padding: real.default(0),
  enumTags: list(z.object({ enumValueId: z.string(), tileIds: list(z.int()) })),
  customData: list(z.object({ tileId: z.int(), data: z.string() })),
})
export type LdtkTileset = z.infer<typeof tilesetSchema>

export const projectSchema = z.object({
  defaultGridSize: side.default(16),
  levels,
  worlds: list(z.object({ identifier: z.string(), levels })),
  defs: z
    .object({
      layers: list(
        z.object({ ...named, intGridValues: list(intGridValue), intGridValuesGroups: list(z.object(named)) }),
      ),
      entities: list(
        z.object({
          ...named,
          tags: list(z.string()),
          fieldDefs: list(z.object({ uid: z.int().optional(), editorDisplayMode: z.string().optional() })),
        }),
      ),
      tilesets: list(tilesetSchema),
    })
    .default({ layers: [], entities: [], tilesets: [] }),
})
export type LdtkProject = z.infer<typeof projectSchema>
