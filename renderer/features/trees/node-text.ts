import type { Level } from '@shared/model/level'
import type { TreeNode } from '@shared/model/schema'
import { paramsOf, specOf, type NodeType } from '@shared/model/trees/nodes'
import type { MessageKey } from '@shared/text/message'
import { t } from '../../session/language'

export const typeLabel = (type: string): string => (specOf(type) ? t(`node.${type as NodeType}`) : type)
export const nodeLabel = (node: TreeNode): string => node.name || typeLabel(node.type)
export const paramLabel = (name: string): string => t(`param.${name}` as MessageKey)
export const choiceLabel = (choice: string): string => t(`choice.${choice}` as MessageKey)

const UNITS: Record<string, MessageKey> = {
  seconds: 'unit.seconds',
  percent: 'unit.percent',
  cells: 'unit.cells',
  perSecond: 'unit.perSecond',
}

/** A node's parameters in a few words. A sequence is told from its siblings by the action that it leads to. */
export function paramSummary(node: TreeNode, level: Level): string {
  const action = node.type === 'sequence' && node.children.find(({ type }) => specOf(type)?.group === 'action')
  if (action) return `${paramsOf(node).memory ? '↠' : '→'} ${nodeLabel(action)}`
  const values = paramsOf(node)
  return Object.entries(specOf(node.type)?.params ?? {})
    .map(([name, spec]) => {
      const value = values[name]
      if (spec.type === 'boolean') return value ? paramLabel(name) : ''
      if (spec.type === 'choice') return spec.choices.includes(String(value)) ? choiceLabel(String(value)) : ''
      if (spec.type === 'reference') return level[spec.table].get(String(value))?.name ?? ''
      return name in UNITS ? `${value} ${t(UNITS[name])}` : `× ${value || '∞'}`
    })
    .filter(Boolean)
    .join(' · ')
}
