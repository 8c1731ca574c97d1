import isEqual from 'fast-deep-equal'
import { parseWith } from '../../model/file/text'
import type { Level, Project } from '../../model/level'
import { importOptionsSchema, parseImportOptions, ruleOf, type ImportOptions } from './options'
import type { Source } from './source'

// A game's maps name their layers and tiles alike, so what was chosen for one holds for the next. In a project's
// `importRules`, text is the role of a selector, and anything else is the rule of the layer with that key.

/** What an import into the project starts from. */
export function optionsOfProject({ settings }: Project): ImportOptions {
  const entries = Object.entries(settings.importRules)
  const part = (isRole: boolean): unknown =>
    Object.fromEntries(entries.filter(([, rule]) => (typeof rule === 'string') === isRole))
  const { layers, roles } = importOptionsSchema.shape
  return {
    ...parseImportOptions({}),
    layers: parseWith(layers, part(false), 'settings.importRules'),
    roles: parseWith(roles, part(true), 'settings.importRules'),
  }
}

/** The choices that hold for another map too. A layer that is left as it was guessed needs none. */
export function choicesBeyond(source: Source, options: ImportOptions): ImportOptions {
  const layers = new Map(Object.entries(options.layers))
  for (const layer of source.layers)
    if (isEqual(ruleOf(options, layer), ruleOf({ layers: {} }, layer))) layers.delete(layer.key)
  // Walls that the designer has added to a guess would keep it from being made again, so it becomes theirs.
  const roles = Object.values(options.roles).includes('wall') ? { ...options.guessed, ...options.roles } : options.roles
  return { ...options, level: null, layers: Object.fromEntries(layers), roles, guessed: null }
}

export const withImportRules = (project: Project, { layers, roles }: ImportOptions): Project => ({
  ...project,
  settings: { ...project.settings, importRules: { ...layers, ...roles } },
})

/** The project with the types that an import made for its NPCs and props, so that the next map's are the same. */
export function withTypesOf(project: Project, level: Level): Project {
  const shared = <T extends { id: string }>(
    own: ReadonlyMap<string, T>,
    types: ReadonlyMap<string, T>,
    users: Iterable<{ typeId: string | null }>,
  ): ReadonlyMap<string, T> => {
    const used = new Set(Array.from(users, ({ typeId }) => typeId))
    const added = [...types].filter(([id]) => used.has(id) && !own.has(id))
    return added.length > 0 ? new Map([...own, ...added]) : own
  }
  // A shared type may name only what the project has.
  const npcTypes = [...level.npcTypes].filter(
    ([, { treeId, profileId }]) =>
      (!treeId || project.trees.has(treeId)) && (!profileId || project.profiles.has(profileId)),
  )
  return {
    ...project,
    npcTypes: shared(project.npcTypes, new Map(npcTypes), level.npcs.values()),
    propTypes: shared(project.propTypes, level.propTypes, level.props.values()),
  }
}
