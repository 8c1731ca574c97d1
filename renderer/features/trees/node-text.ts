import { tagIn, type Field } from '@shared/model/fields/field'
import type { Level } from '@shared/model/level'
import { actionOf, declarationOf, isNodeType } from '@shared/model/trees/nodes'
import { givenParams, type ParamValue, type TreeNode } from '@shared/model/trees/tree'
import { t } from '../../session/language'

export const typeLabel = (type: string): string => (isNodeType(type) ? t(`node.${type}`) : type)
export const nodeLabel = (node: TreeNode): string => node.name || typeLabel(node.type)

function inFewWords(field: Field, value: ParamValue, level: Level): string | undefined {
  switch (field.type) {
    case 'flag':
      return value ? t(field.label) : undefined
    case 'choice':
      return field.options.filter(([option]) => option === value).map(([, label]) => t(label))[0]
    case 'reference':
      return tagIn(String(value)) ? String(value) : level[field.table].get(String(value))?.name
    case 'number':
      return field.unit ? `${value} ${t(field.unit)}` : `× ${value || '∞'}`
    default:
      return String(value)
  }
}

/** A node's parameters in a few words. A sequence is told from its siblings by the action that it leads to. */
export function paramSummary(node: TreeNode, level: Level): string {
  const values = givenParams(node)
  const action = node.type === 'sequence' && node.children.find(({ type }) => actionOf(type))
  if (action) return `${values.memory ? '↠' : '→'} ${nodeLabel(action)}`
  return Object.entries(declarationOf(node.type)?.params ?? {})
    .map(([name, field]) => inFewWords(field, values[name], level))
    .filter(Boolean)
    .join(' · ')
}
