import { validateTree } from '@shared/behavior/validate'
import { byId } from '@shared/model/level'
import type { ParamValue, TreeNode } from '@shared/model/schema'
import { NODE_SPECS, paramsOf, specOf, type NodeType, type ParamSpec } from '@shared/model/trees/nodes'
import type { ReactElement } from 'react'
import { moveNodeTo, takesChildren, updateNode, type NodePlace } from '../../features/trees/actions'
import { choiceLabel, nodeLabel, paramLabel, typeLabel } from '../../features/trees/node-text'
import { say, t } from '../../session/language'
import { useLevel, useSession } from '../../ui/hooks'
import { Checkbox, NumberInput, optionsOf, Select, TextInput, type Option } from '../../ui/inputs'
import { Hint, Row } from '../../ui/layout'

function Param({
  name,
  spec,
  value,
  onChange,
}: {
  name: string
  spec: ParamSpec
  value: ParamValue
  onChange: (value: ParamValue) => void
}): ReactElement {
  const level = useLevel()
  const props = { label: paramLabel(name), onChange }
  if (spec.type === 'boolean') return <Checkbox {...props} value={value === true} />
  if (spec.type === 'number')
    return (
      <Row label={props.label}>
        <NumberInput
          {...props}
          min={spec.min}
          max={spec.max}
          whole={spec.whole}
          value={typeof value === 'number' ? value : null}
        />
      </Row>
    )
  const options: Option<string>[] =
    spec.type === 'choice'
      ? spec.choices.map((choice) => [choice, choiceLabel(choice)])
      : [
          ['', t(spec.required ? 'common.none' : 'treeEditor.npcsOwn')],
          ...optionsOf(byId<{ id: string; name: string }>(level[spec.table])),
        ]
  return (
    <Row label={props.label}>
      <Select {...props} value={String(value)} options={options} />
    </Row>
  )
}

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
  const [spec, values] = [specOf(node.type), paramsOf(node)]
  return (
    <>
      {issues.map(({ severity, message }, index) => (
        <p key={index} role="alert" className={`summary ${severity === 'error' ? 'bad' : 'warn'}`}>
          {say(message)}
        </p>
      ))}
      <Row label={t('field.type')}>
        <Select
          label={t('field.type')}
          value={node.type}
          options={Object.keys(NODE_SPECS).map((type) => [type, typeLabel(type)])}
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
      {Object.entries(spec?.params ?? {}).map(([name, paramSpec]) => (
        <Param
          key={name}
          name={name}
          spec={paramSpec}
          value={values[name]}
          onChange={(value) => updateNode(session, place, { params: { ...node.params, [name]: value } })}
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
      {spec && <Hint>{t(`node.${node.type as NodeType}.help`)}</Hint>}
    </>
  )
}
