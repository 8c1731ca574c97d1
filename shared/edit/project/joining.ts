import { SHARED_TABLES, type Level, type Project } from '../../model/level'
import { partIn, partsOf } from '../../model/project/project'
import { standalone } from '../../model/project/usage'
import { keyOf } from '../../model/references'
import { catchUp } from '../draft'

/**
 * A level that was just imported, as one of the project's. It takes the project's settings and definitions in place of
 * the stock ones, and keeps those that only it has and needs. `path` leads from its folder to the project's file.
 */
export function joinProject(imported: Level, shared: Project, path: string): Level {
  const all = new Set(
    SHARED_TABLES.flatMap((table) => Array.from(imported[table].keys(), (id) => keyOf({ table, id }))),
  )
  const level = standalone({ ...imported, project: { path, shared, linked: all } })
  const linked = new Set(
    partsOf(level)
      .filter((part) => partIn(shared, part))
      .map(keyOf),
  )
  return catchUp({ ...level, project: { path, shared, linked } }).level
}
