import { validateTree } from '@shared/behavior/validate'
import { mapFields } from '@shared/model/fields/schema'
import type { TreeNode } from '@shared/model/schema'
import { isNodeType } from '@shared/model/trees/nodes'
import { givenParams, ownNodeOf, paramFieldsOf } from '@shared/model/trees/params'
import { paramsSchema } from '@shared/model/trees/tree'
import type { ReactElement } from 'react'
import { Sharing } from '../../features/project/Sharing'
import { moveNodeTo, openSubtree, takesChildren, updateNode, type NodePlace } from '../../features/trees/actions'
import { nodeKinds, nodeOptions, typeLabel } from '../../features/trees/node-text'
import { say, t } from '../../session/language'
import { BindingContext } from '../../ui/Bindings'
import { Button } from '../../ui/Button'
import { FieldRow } from '../../ui/FieldRow'
import { Form } from '../../ui/form'
import { useLevel, useSession } from '../../ui/hooks'
import { Select, TextInput } from '../../ui/inputs'
import { Hint, Row } from '../../ui/layout'
import { useStore } from 'zustand'
import { NodeResult } from '../../features/trees/NodeResult'

const UNIT_LABELS = ['param.seconds', 'param.cells', 'param.percent', 'param.perSecond']

function Parameters({ place }: { place: NodePlace }): ReactElement {
  const [session, level, { node }] = [useSession(), useLevel(), place]
  const values = givenParams(level, node)
  // Where a parameter's label is its unit, it needs no other.
  const fields = mapFields(paramFieldsOf(level, node), (field) => ({
    ...field,
    mayBind: true,
    ...(field.type === 'number' && UNIT_LABELS.includes(field.label) && { unit: undefined }),
  }))
  const update = (changes: Partial<TreeNode['params']>): void =>
    updateNode(session, place, { params: paramsSchema.parse({ ...node.params, ...changes }) })
  const ownRow = (name: string): ReactElement => (
    <FieldRow
      key={name}
      label={name}
      field={fields[name]}
      value={values[name]}
      onChange={(value) => update(paramsSchema.parse({ [name]: value }))}
    />
  )
  return (
    <BindingContext value={{ variables: true, properties: true }}>
      {new Form(fields, [values], update).rows([], fields, ownNodeOf(level, node) && ownRow)}
    </BindingContext>
  )
}

export function NodeFields({ place }: { place: NodePlace }): ReactElement {
  const [session, level] = [useSession(), useLevel()]
  const { tree, node, parent } = place
  const hasOutline = useStore(session.app, ({ sidebarTab }) => sidebarTab === 'outline')
  const issues = validateTree(tree, level).filter(({ nodeId }) => nodeId === node.id)
  const [kinds, own] = [nodeKinds(level), ownNodeOf(level, node)]
  const hosts = nodeOptions(level, tree.root, node).filter(([host]) => takesChildren(host) || host === parent)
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
          value={kinds.find(({ type, ownId }) => type === node.type && ownId === own?.id) ?? null}
          options={kinds.map((kind) => [kind, typeLabel(level, kind)])}
          onChange={(kind) => kind && updateNode(session, place, { ownId: undefined, ...kind, params: {} })}
        />
      </Row>
      <Row label={t('treeEditor.label')}>
        <TextInput
          label={t('treeEditor.label')}
          value={node.name}
          placeholder={typeLabel(level, node)}
          onChange={(name) => updateNode(session, place, { name })}
        />
      </Row>
      <Parameters place={place} />
      {parent && (
        <Row label={t('treeEditor.parent')}>
          <Select
            label={t('treeEditor.parent')}
            value={parent}
            options={hosts}
            onChange={(host) => moveNodeTo(session, place, host.id, host.children.length)}
          />
        </Row>
      )}
      {/* The outline has room for the whole of it, and the graph only for a line. */}
      {!hasOutline && <NodeResult node={{ treeId: tree.id, id: node.id }} />}
      {isNodeType(node.type) && <Hint>{own?.description || t(`node.${node.type}.help`)}</Hint>}
      <div className="buttons">
        {own && <Button label={t('ownNode.edit')} onClick={() => session.selection.selectItem('ownNodes', own.id)} />}
        {node.type === 'subtree' && level.trees.has(String(node.params.tree)) && (
          <Button label={t('treeEditor.openSubtree')} onClick={() => openSubtree(session, node)} />
        )}
      </div>
    </>
  )
}
