import isEqual from 'fast-deep-equal'
import { parseWith } from '../../model/file/text'
import type { Project } from '../../model/level'
import { importOptionsSchema, parseImportOptions, ruleOf, type ImportOptions } from './options'
import type { Source } from './source'

// A game's maps name their layers and tiles alike, so what was chosen for a layer of one holds for the next.

/** What an import into the project starts from. */
export const optionsOfProject = ({ settings }: Project): ImportOptions => ({
  ...parseImportOptions({}),
  layers: parseWith(importOptionsSchema.shape.layers, settings.importRules, 'settings.importRules'),
})

/** The project's rules with those of this import. A layer that is left as it was guessed needs none. */
export function rulesAfter({ settings }: Project, source: Source, options: ImportOptions): Record<string, unknown> {
  const rules = new Map(Object.entries(settings.importRules))
  for (const layer of source.layers) {
    const rule = ruleOf(options, layer)
    if (isEqual(rule, ruleOf({ layers: {} }, layer))) rules.delete(layer.key)
    else rules.set(layer.key, rule)
  }
  return Object.fromEntries(rules)
}
