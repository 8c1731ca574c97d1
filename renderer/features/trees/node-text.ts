import { defaultOf, tagIn, type Field } from '@shared/model/fields/field'
import { isBinding, isPlaceWord, isWrappedPlace } from '@shared/model/fields/operand'
import { type Level } from '@shared/model/level'
import { isNodeType, isOwnType, NODE_TYPES } from '@shared/model/trees/nodes'
import { givenParams, paramFieldsOf } from '@shared/model/trees/params'
import { goalOf, type ParamValue, type TreeNode } from '@shared/model/trees/tree'
import { t } from '../../session/language'
import { inListOrder } from '../../session/names'

/** What a node can be: one of Picket's types, or one of the game's own. */
export type NodeKind = Pick<TreeNode, 'type' | 'ownId'>

export const nodeKinds = (level: Level): NodeKind[] =>
  NODE_TYPES.flatMap((type): NodeKind[] =>
    isOwnType(type)
      ? inListOrder(level.ownNodes.values()).flatMap(({ id, group }) =>
          (group === 'action') === (type === 'ownAction') ? { type, ownId: id } : [],
        )
      : [{ type }],
  )

export const typeLabel = (level: Level, { type, ownId = '' }: NodeKind): string =>
  (isOwnType(type) && level.ownNodes.get(ownId)?.name) || (isNodeType(type) ? t(`node.${type}`) : type)
export const nodeLabel = (level: Level, node: TreeNode): string => node.name || typeLabel(level, node)

/** The node and all below it, indented by depth, but for one branch. */
export const nodeOptions = (level: Level, node: TreeNode, leftOut?: TreeNode, depth = 0): [TreeNode, string][] =>
  node === leftOut
    ? []
    : [
        [node, '\u2003'.repeat(depth) + nodeLabel(level, node)],
        ...node.children.flatMap((child) => nodeOptions(level, child, leftOut, depth + 1)),
      ]

const placeName = (level: Level, place: string): string | undefined =>
  isPlaceWord(place) ? t(`place.${place}`) : tagIn(place) ? place : level.zones.get(place)?.name

const SIGNS: Record<string, string> = {
  equal: '=',
  notEqual: '≠',
  below: '<',
  atMost: '≤',
  above: '>',
  atLeast: '≥',
  set: '←',
  add: '+',
}

function inFewWords(field: Field, value: ParamValue, level: Level): string | undefined {
  if (isBinding(value)) return 'variable' in value ? level.variables.get(value.variable)?.name : Object.values(value)[0]
  if (isWrappedPlace(value)) return placeName(level, value.place) ?? t('value.nowhere')
  if (field.isNew && value === defaultOf(field)) return undefined
  switch (field.type) {
    case 'flag':
      return value ? t(field.label) : undefined
    case 'choice':
      return (
        SIGNS[String(value)] ?? field.options.filter(([option]) => option === value).map(([, label]) => t(label))[0]
      )
    case 'reference':
      if (field.isPlace) return placeName(level, String(value))
      return tagIn(String(value)) ? String(value) : level[field.table].get(String(value))?.name
    case 'number':
      return field.unit ? `${value} ${t(field.unit)}` : `× ${value || '∞'}`
    default:
      return typeof value === 'boolean' ? t(value ? 'value.yes' : 'value.no') : String(value)
  }
}

/** A node's parameters in a few words. A sequence is told from its siblings by the action that it leads to. */
export function paramSummary(node: TreeNode, level: Level): string {
  const values = givenParams(level, node)
  const action = node.type === 'sequence' && goalOf(node, ({ children }) => children)
  if (action) return `${values.memory ? '↠' : '→'} ${nodeLabel(level, action)}`
  if (node.type === 'parallel') {
    const [successes, failures] = [values.successes, values.failures].map((count) => Number(count) || t('param.all'))
    return t('treeEditor.parallel', { successes, failures })
  }
  return Object.entries(paramFieldsOf(level, node))
    .map(([name, field]) => field.appliesTo?.(values) !== false && inFewWords(field, values[name], level))
    .filter(Boolean)
    .join('variableId' in values ? ' ' : ' · ')
}
