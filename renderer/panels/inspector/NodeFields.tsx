import { validateTree } from '@shared/behavior/validate'
import type { TreeNode } from '@shared/model/schema'
import { declarationOf, isNodeType, NODE_TYPES } from '@shared/model/trees/nodes'
import { givenParams, paramsSchema } from '@shared/model/trees/tree'
import type { ReactElement } from 'react'
import { Sharing } from '../../features/project/Sharing'
import { moveNodeTo, takesChildren, updateNode, type NodePlace } from '../../features/trees/actions'
import { nodeLabel, typeLabel } from '../../features/trees/node-text'
import { say, t } from '../../session/language'
import { FieldRow } from '../../ui/FieldRow'
import { useLevel, useSession } from '../../ui/hooks'
import { Select, TextInput, type Option } from '../../ui/inputs'
import { Hint, Row } from '../../ui/layout'

/** The nodes that could be the parent of `moved`, indented by depth. */
function hostsFor(moved: TreeNode, node: TreeNode, depth = 0): Option<TreeNode>[] {
  if (node === moved) return []
  const own: Option<TreeNode>[] =
    takesChildren(node) || node.children.includes(moved) ? [[node, '\u2003'.repeat(depth) + nodeLabel(node)]] : []
  return [...own, ...node.children.flatMap((child) => hostsFor(moved, child, depth + 1))]
}

export function NodeFields({ place }: { place: NodePlace }): ReactElement {
  const session = useSession()
  const { tree, node, parent } = place
  const issues = validateTree(tree, useLevel()).filter(({ nodeId }) => nodeId === node.id)
  const values = givenParams(node)
  return (
    <>
      <Sharing part={{ table: 'trees', id: tree.id }} />
      {issues.map(({ severity, message }, index) => (
        <p key={index} role="alert" className={`summary ${severity === 'error' ? 'bad' : 'warn'}`}>
          {say(message)}
        </p>
      ))}
      <Row label={t('field.type')}>
        <Select
          label={t('field.type')}
          value={node.type}
          options={NODE_TYPES.map((type) => [type, typeLabel(type)])}
          onChange={(type) => updateNode(session, place, { type, params: {} })}
        />
      </Row>
      <Row label={t('treeEditor.label')}>
        <TextInput
          label={t('treeEditor.label')}
          value={node.name}
          placeholder={typeLabel(node.type)}
          onChange={(name) => updateNode(session, place, { name })}
        />
      </Row>
      {Object.entries(declarationOf(node.type)?.params ?? {}).map(([name, field]) => (
        <FieldRow
          key={name}
          // A parameter's label is its unit.
          field={field.type === 'number' ? { ...field, unit: undefined } : field}
          value={values[name]}
          onChange={(value) =>
            updateNode(session, place, { params: paramsSchema.parse({ ...node.params, [name]: value }) })
          }
        />
      ))}
      {parent && (
        <Row label={t('treeEditor.parent')}>
          <Select
            label={t('treeEditor.parent')}
            value={parent}
            options={hostsFor(node, tree.root)}
            onChange={(host) => moveNodeTo(session, place, host.id, host.children.length)}
          />
        </Row>
      )}
      {isNodeType(node.type) && <Hint>{t(`node.${node.type}.help`)}</Hint>}
    </>
  )
}
