import { DEFAULT_CHOICE, type Choice, type Difference, type Variant } from '@shared/edit/project/gathering'
import type { Field } from '@shared/model/fields/field'
import { fieldsOf, type Level } from '@shared/model/level'
import { GAME_SETTING_FIELDS } from '@shared/model/project/settings'
import type { TreeNode } from '@shared/model/schema'
import { givenParams } from '@shared/model/trees/params'
import isEqual from 'fast-deep-equal'
import { useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { Dialog } from '../../ui/Dialog'
import { useSession } from '../../ui/hooks'
import { Checkbox } from '../../ui/inputs'
import { Hint, Section } from '../../ui/layout'
import { nodeLabel } from '../trees/node-text'

const pair = (entry: unknown): string =>
  typeof entry === 'object'
    ? Object.values(entry ?? {})
        .map(pair)
        .join(' ')
    : String(entry)

/** A line for each node of a tree, or each entry of a list. */
function linesOf(level: Level, field: Field | undefined, value: unknown): string[] {
  if (field?.label === 'kind.trees' && field.type === 'group') {
    const node = value as TreeNode
    const params = Object.entries(givenParams(level, node)).flatMap(([key, each]) =>
      each === '' || (key === 'pace' && each === 100) ? [] : pair(each),
    )
    const own = params.length > 0 ? `${nodeLabel(level, node)} (${params.join(', ')})` : nodeLabel(level, node)
    return [own, ...node.children.flatMap((child) => linesOf(level, field, child))]
  }
  if (typeof value === 'boolean') return [t(value ? 'gather.on' : 'gather.off')]
  if (typeof value !== 'object' || value === null) return [String(value ?? t('common.none'))]
  return Array.isArray(value) ? value.map(pair) : Object.entries(value).map(pair)
}

/** The fields in which a variant is unlike the others, and of each only what is not the same in all. */
function describe(level: Level, { part, variants }: Difference, variant: Variant): string {
  const fields: Partial<Record<string, Field>> = part.table === 'settings' ? GAME_SETTING_FIELDS : fieldsOf(part.table)
  const keys = new Set(variants.flatMap(({ values }) => Object.keys(values)))
  return [...keys]
    .filter((key) => variants.some(({ values }) => !isEqual(values[key], variant.values[key])))
    .map((key) => {
      const field = fields[key]
      const all = variants.map(({ values }) => linesOf(level, field, values[key]))
      const own = linesOf(level, field, variant.values[key])
      const distinct = own.filter((line) => !all.every((lines) => lines.includes(line)))
      const label = field ? t(field.label) : key === 'name' ? t('field.name') : key
      return `${label}: ${(distinct.length > 0 ? distinct : own).join(', ') || t('common.none')}`
    })
    .join(' · ')
}

/** Asks which version the project gets of each definition that is not the same in all the levels. */
export function GatherDialog(): ReactElement | null {
  const session = useSession()
  const gathered = useStore(session.project, (state) => state.gathered)
  const [choices, setChoices] = useState<Record<string, Choice>>({})
  if (!gathered) return null
  const run = async (): Promise<void> => {
    if (await session.main.gatherLevels(choices)) session.app.closeDialog()
  }
  const holdersOf = ({ isProjects, levels }: Variant): string =>
    [...(isProjects ? [t('tab.project')] : []), ...levels.map((index) => gathered.levels[index])].join(
      t('common.separator'),
    )
  return (
    <Dialog title={t('gather.title')} action={{ label: t('gather.confirm'), run: () => void run() }}>
      <Hint>{t('gather.hint')}</Hint>
      {gathered.differences.map((difference) => {
        const { key, part, name, variants } = difference
        const choice = choices[key] ?? DEFAULT_CHOICE
        const choose = (changes: Partial<Choice>): void => setChoices({ ...choices, [key]: { ...choice, ...changes } })
        const title = part.table === 'settings' ? t('gather.settings') : `${t(`kind.${part.table}`)} · ${name}`
        return (
          <Section key={key} title={title}>
            {variants.map((variant, index) => (
              <label key={index} className="target">
                <input
                  type="radio"
                  name={key}
                  checked={index === choice.variant}
                  onChange={() => choose({ variant: index })}
                />
                <span className="wrap">
                  <strong>{holdersOf(variant)}</strong>
                  <Hint>{describe(session.level, difference, variant)}</Hint>
                </span>
              </label>
            ))}
            <Checkbox
              label={t('gather.keepOthers')}
              value={choice.keepsOthers}
              onChange={(keepsOthers) => choose({ keepsOthers })}
            />
          </Section>
        )
      })}
    </Dialog>
  )
}
