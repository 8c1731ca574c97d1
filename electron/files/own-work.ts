import { assemble } from '@shared/formats/import/building/assemble'
import { baselineGrid, codesIn, storedSource, type Baseline } from '@shared/formats/import/refreshing/baseline'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { TABLES, tableOf, TERRAIN_GRID, type Level } from '@shared/model/level'
import { InputError } from '@shared/text/input-error'
import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { isRemote } from '@shared/formats/import/reading/reading'
import { readBytes, writeAtomically } from './disk'
import { readSourceFile } from './import-source'
import { openLevel } from './open-level'

function hasCellsOf(level: Level, baseline: Baseline): boolean {
  if (level.width !== baseline.size.width || level.height !== baseline.size.height) return false
  const codes = codesIn(level, baseline.terrains)
  return [...level.grids].every(([id, cells]) =>
    baselineGrid(baseline, id).every((value, index) => (id === TERRAIN_GRID ? codes[value] : value) === cells[index]),
  )
}

/** Terrains and cost layers come and go with the source's cells, so one that the source once gave may be gone from it. */
function hasItemsOf(level: Level, imported: Level, baseline: Baseline): boolean {
  const given = { terrains: Object.values(baseline.terrains), layers: Object.keys(baseline.grids) }
  return TABLES.every((table) => {
    const [ours, theirs] = [tableOf(level, table), tableOf(imported, table)]
    if (table !== 'terrains' && table !== 'layers') return isDeepStrictEqual(ours, theirs)
    return [...ours].every(([id, item]) =>
      theirs.has(id) ? isDeepStrictEqual(item, theirs.get(id)) : given[table].includes(id),
    )
  })
}

/** Whether the level at `path` is more than its source gave it. Where that cannot be told, it is. */
export function holdsOwnWork(path: string): boolean {
  try {
    const bytes = readBytes(path)
    if (bytes.length === 0) return false
    const { level, warnings } = openLevel(path, bytes)
    const { path: sourcePath, options, baseline } = storedSource(level)
    if (warnings.length > 0 || isRemote(sourcePath) || !hasCellsOf(level, baseline)) return true
    const source = readSourceFile(resolve(dirname(path), sourcePath), options)
    // Through a file, as the level has been.
    const imported = readLevel(writeLevel(assemble({ ...source, known: level.project?.shared }, options).level)).level
    const rest = ({ settings, unknownKeys }: Level): unknown => ({ ...settings, source: null, unknownKeys })
    return !hasItemsOf(level, imported, baseline) || !isDeepStrictEqual(rest(level), rest(imported))
  } catch (error) {
    if (error instanceof InputError) return true
    throw error
  }
}

/** Copies a file to a free name beside it, which no `*.picket.json` matches, and gives that name. */
export async function keepCopy(path: string): Promise<string> {
  const bytes = readBytes(path)
  for (let number = 1; ; number++) {
    const copy = `${path}${number === 1 ? '' : `.${number}`}.bak`
    if (!existsSync(copy) && (await writeAtomically(copy, bytes, () => !existsSync(copy)))) return copy
  }
}
