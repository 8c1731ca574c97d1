import { EFFECT_TYPES, EFFECTS } from '@shared/model/effects'
import { defaultOf, type Field, type Fields } from '@shared/model/fields/field'
import { isPlaceWord, PLACE_WORDS } from '@shared/model/fields/operand'
import type { NodeGroup } from '@shared/model/trees/node-declaration'
import { NODE_TYPES, NODES } from '@shared/model/trees/nodes'
import { message, type MessageKey } from '@shared/text/message'
import { translate } from '@shared/text/translate'
import { docCommentsOf } from './doc-comments'

const t = (key: MessageKey): string => translate(message(key))

const GROUPS: Record<NodeGroup, string> = {
  composite: 'A composite has one child or more, and decides which of them run.',
  decorator: 'A decorator has exactly one child, and changes when it runs or what it answers.',
  subtree: 'A subtree lets several trees share one branch.',
  condition: 'A condition answers at once. It succeeds if what it describes is so, and otherwise fails.',
  action: 'An action makes the NPC do something, and most run for many ticks.',
}

function valuesOf(field: Field): string {
  switch (field.type) {
    case 'number':
      return `${field.min} to ${field.max}${field.unit ? ` ${t(field.unit)}` : ''}`.replace(' °', '°')
    case 'choice':
      return field.options.map(([value]) => `\`${value}\``).join(', ')
    case 'reference':
      return field.isPlace
        ? '[A place](#places)'
        : `${t(`kind.${field.table}`)} id${field.takesTag ? ', or `#tag`' : ''}`
    case 'flag':
      return 'Yes or no'
    case 'text':
      return 'A text'
    case 'operand':
      return 'A value of the variable’s type'
    default:
      throw new Error(`The reference has no words for a field of the type ${field.type}.`)
  }
}

function defaultText(field: Field): string {
  const value = defaultOf(field)
  if (isPlaceWord(value)) return t(`place.${value}`)
  if (field.type === 'reference') return field.none && !field.none.isMistake ? t(field.none.label) : 'Must be chosen'
  if (field.type === 'text') return field.placeholder ? t(field.placeholder) : 'Empty'
  if (typeof value === 'boolean') return t(value ? 'value.yes' : 'value.no')
  return field.type === 'choice' ? `\`${value}\`` : String(value)
}

const table = (heads: string[], rows: string[][]): string =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

function entry(title: string, type: string, paragraphs: (string | undefined)[], fields: Fields): string[] {
  const rows = Object.entries(fields).map(([key, field]) => [
    t(field.label),
    `\`${key}\``,
    valuesOf(field),
    defaultText(field),
  ])
  return [
    `### ${title} (\`${type}\`)`,
    ...paragraphs.filter((text) => text !== undefined),
    ...(rows.length > 0 ? [table(['Parameter', 'In a file', 'Takes', 'Default'], rows)] : []),
  ]
}

/** The text of docs/nodes.md. */
export function referencePage(): string {
  const rules = docCommentsOf(new URL('../../shared/model/trees/nodes.ts', import.meta.url), 'NODES')
  const effects = docCommentsOf(new URL('../../shared/model/effects.ts', import.meta.url), 'EFFECTS')
  const undescribed = EFFECT_TYPES.find((type) => !effects.has(type))
  if (undescribed) throw new Error(`Give the effect ${undescribed} a doc comment that says what it does.`)
  const groups = Object.keys(GROUPS) as NodeGroup[]
  const contents = [...groups.map((group) => t(`nodeGroup.${group}`)), 'Effects', 'Places']
  const blocks = [
    '<!-- Written by `npx tsx scripts/reference/write.ts`. Edit the declarations, not this page. -->',
    '# Nodes and effects',
    'Look here for what one node of a [behavior tree](behavior.md#trees) or one [effect](encounters.md#effects) does, ' +
      'and what you can set on it. Each heading gives its name in the editor, and then its `type` in a file.',
    contents.map((title) => `[${title}](#${title.toLowerCase()})`).join(' · '),
    ...groups.flatMap((group) => [
      `## ${t(`nodeGroup.${group}`)}`,
      GROUPS[group],
      ...NODE_TYPES.filter((type) => NODES[type].group === group).flatMap((type) =>
        entry(t(`node.${type}`), type, [t(`node.${type}.help`), rules.get(type)], NODES[type].params),
      ),
    ]),
    '## Effects',
    'An effect that names a [tag](projects.md#tags) acts on everything that has the tag.',
    ...EFFECT_TYPES.flatMap((type) => entry(t(`event.${type}`), type, [effects.get(type)], EFFECTS[type].fields)),
    '## Places',
    'A parameter that takes a [place](behavior.md#places) holds the id of a zone, `#` and a tag, or one of these words.',
    table(
      ['Place', 'In a file'],
      PLACE_WORDS.map((word) => [t(`place.${word}`), `\`${word}\``]),
    ),
  ]
  return `${blocks.join('\n\n')}\n`
}
