import isEqual from 'fast-deep-equal'
import {
  byId,
  cloneLevel,
  SHARED_TABLES,
  type Item,
  type Level,
  type Project,
  type SharedTable,
} from '../../model/level'
import { LIMITS } from '../../model/limits'
import { valuesIn, type Values } from '../../model/fields/field'
import { applyShared } from '../../model/project/changes'
import { GAME_SETTINGS, partIn, partsOf, valueIn, type Part, type PartValue } from '../../model/project/project'
import { gameSettingsOf } from '../../model/project/settings'
import { standalone } from '../../model/project/usage'
import { keyOf } from '../../model/references'
import type { TreeNode } from '../../model/schema'
import { Draft, catchUp } from '../draft'
import { replacingReferences } from '../mending'
import { asShared } from './publishing'
import { nameObjectsByTag } from './tagging'

/** One way in which a definition is found. */
export interface Variant {
  /** Its fields, less those that do not make it a different thing. */
  values: Values
  isProjects: boolean
  /** The places in the list of the levels that have it so. */
  levels: number[]
}

/** A definition that is not the same everywhere. The project's version comes first, and then the commonest. */
export interface Difference {
  key: string
  part: Part
  name: string
  variants: Variant[]
}

/** Which variant the project gets, and whether the levels that had another keep that as their own. */
export interface Choice {
  variant: number
  keepsOthers: boolean
}

/** With this, every level plays as it did. */
export const DEFAULT_CHOICE: Choice = { variant: 0, keepsOthers: true }

const withoutIds = ({ id: _, children, ...node }: TreeNode): Values => ({ ...node, children: children.map(withoutIds) })

function essenceOf(part: Part, value: PartValue | Level['settings']): Values {
  if (part.table === 'settings' && 'catchDistance' in value) return gameSettingsOf(value)
  const { id: _id, order: _order, symbol: _symbol, repairs: _repairs, ...values } = valuesIn(value)
  return 'root' in value ? { ...values, root: withoutIds(value.root) } : values
}

function rename(draft: Draft, table: SharedTable, item: Item, id: string): void {
  const { width, height, grids } = draft.level
  const cells = table === 'layers' && grids.get(item.id)
  if (cells)
    draft.apply({
      type: 'grids',
      width,
      height,
      grids: new Map([
        [item.id, null],
        [id, cells],
      ]),
    })
  draft.apply({
    type: 'items',
    table,
    items: new Map([
      [item.id, null],
      [id, { ...item, id }],
    ]),
  })
  const replace = (other: string, otherId: string): string => (other === table && otherId === item.id ? id : otherId)
  draft.applyAll(replacingReferences(draft.level, replace))
}

/** Definitions that were made apart have different ids, so those of one name are given the same. */
function aligned(project: Project, levels: readonly Level[]): Level[] {
  const drafts = levels.map((level) => new Draft(cloneLevel(standalone(level))))
  for (const draft of drafts)
    for (const part of partsOf(draft.level)) if (part.table !== 'settings') nameObjectsByTag(draft, part)
  for (const table of SHARED_TABLES) {
    const known = byId<Item>(project[table])
    for (const draft of drafts) {
      for (const { id } of byId<Item>(draft.level[table])) {
        const item = draft.level[table].get(id)
        if (!item || known.some((other) => other.id === id)) continue
        const namesake = known.find((other) => other.name === item.name && !draft.level[table].has(other.id))
        if (namesake) rename(draft, table, item, namesake.id)
        else known.push(item)
      }
    }
  }
  return drafts.map(({ level }) => level)
}

/** Brings levels into a project: their equal definitions become one, and each of the others needs a choice. */
export class Gathering {
  private readonly levels: Level[]
  private readonly found: Difference[]

  /** A project with nothing in it has no say in the settings either. */
  constructor(
    private readonly project: Project,
    levels: readonly Level[],
  ) {
    this.levels = aligned(project, levels)
    const parts = new Map(this.levels.flatMap(partsOf).map((part) => [keyOf(part), part]))
    this.found = Array.from(parts, ([key, part]) => {
      const variants = this.variantsOf(part)
      return { key, part, name: String(variants[0].values.name ?? ''), variants }
    })
  }

  get differences(): Difference[] {
    return this.found.filter(({ variants }) => variants.length > 1)
  }

  /** `pathFrom` gives the way from the level at that place in the list to the project's file. */
  finish(
    choices: Readonly<Record<string, Choice>>,
    pathFrom: (index: number) => string,
  ): { project: Project; levels: Level[] } {
    let { project } = this
    const linked = this.levels.map(() => new Set<string>())
    for (const { key, part, variants } of this.found) {
      const { variant, keepsOthers } = choices[key] ?? DEFAULT_CHOICE
      const chosen = variants.at(variant) ?? variants[0]
      if (!chosen.isProjects) project = this.withVersionOf(project, part, this.levels[chosen.levels[0]])
      if (!partIn(project, part)) continue
      for (const each of keepsOthers ? [chosen] : variants) for (const index of each.levels) linked[index].add(key)
    }
    const levels = this.levels.map(
      (level, index) =>
        catchUp({ ...level, project: { path: pathFrom(index), shared: project, linked: linked[index] } }).level,
    )
    return { project, levels }
  }

  private variantsOf(part: Part): Variant[] {
    const isBlank = part.table === 'settings' && partsOf(this.project).length === 1
    const projects = isBlank ? null : partIn(this.project, part)
    const variants: Variant[] = projects ? [{ values: essenceOf(part, projects), isProjects: true, levels: [] }] : []
    this.levels.forEach((level, index) => {
      const value = valueIn(level, part)
      if (!value) return
      const values = essenceOf(part, value)
      const same = variants.find((variant) => isEqual(variant.values, values))
      if (same) same.levels.push(index)
      else variants.push({ values, isProjects: false, levels: [index] })
    })
    return variants.sort((a, b) => Number(b.isProjects) - Number(a.isProjects) || b.levels.length - a.levels.length)
  }

  /** What would take the project past a level's limits stays with its level. */
  private withVersionOf(project: Project, part: Part, level: Level): Project {
    const from = partIn(project, part)
    let to: PartValue | null = { ...project.settings, ...gameSettingsOf(level.settings) }
    if (part.table !== GAME_SETTINGS.table) {
      const item = level[part.table].get(part.id)
      const isFull =
        !from &&
        (part.table === 'layers' || part.table === 'terrains') &&
        project[part.table].size >= LIMITS[part.table]
      to = item && !isFull ? asShared(project, part.table, item) : null
    }
    return applyShared(project, [{ type: 'shared', part, from, to }]).project
  }
}
