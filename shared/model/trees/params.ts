import * as field from '../fields/declare'
import { defaultOf, type Field, type Fields } from '../fields/field'
import { isBinding, typeOfValue, type ValueType } from '../fields/operand'
import type { Tables } from '../level'
import type { OwnNode } from '../schema'
import { declarationOf } from './nodes'
import type { ParamValue, TreeNode } from './tree'

type Params = TreeNode['params']

/** The definition of an own action or condition, if the level has it. */
export function ownNodeOf({ ownNodes }: Tables, { type, ownId = '' }: TreeNode): OwnNode | undefined {
  const own = ownNodes.get(ownId)
  return type === (own?.group === 'action' ? 'ownAction' : 'ownCondition') ? own : undefined
}

/** By name. An own node's have no label of their own: their names are their labels. */
export function paramFieldsOf(level: Tables, node: TreeNode): Fields {
  const parameters = ownNodeOf(level, node)?.parameters
  if (!parameters) return declarationOf(node.type)?.params ?? {}
  return Object.fromEntries(
    parameters.map(({ name, type, value }) => [name, field.operand('field.value', type, value)]),
  )
}

/** The type of value that a field takes from a binding, where that does not depend on another field. */
export function boundTypeOf(param: Field): ValueType | undefined {
  if (param.type === 'operand') return param.holds === 'type' || param.holds === 'variableId' ? undefined : param.holds
  if (param.type === 'reference') return param.isPlace ? 'place' : undefined
  return param.type === 'number' || param.type === 'flag' || param.type === 'text' ? param.type : undefined
}

/** Whether a node can run with this value. Whether a binding gives the right type is told only in play. */
export function isValidParam(param: Field, value: ParamValue): boolean {
  const type = boundTypeOf(param)
  if (isBinding(value)) return type !== undefined || param.type === 'operand'
  return param.schema.safeParse(value).success && (param.type !== 'operand' || !type || typeOfValue(value) === type)
}

const mapParams = (level: Tables, node: TreeNode, keeps: (param: Field, given: ParamValue) => boolean): Params =>
  Object.fromEntries(
    Object.entries(paramFieldsOf(level, node)).map(([name, param]) => {
      const isKept = Object.hasOwn(node.params, name) && keeps(param, node.params[name])
      return [name, isKept ? node.params[name] : (defaultOf(param) as ParamValue)]
    }),
  )

/** A node's parameters as the designer gave them, with the default for each that is absent. */
export const givenParams = (level: Tables, node: TreeNode): Params => mapParams(level, node, () => true)

/** As the interpreter reads them: one that is invalid has its default too. */
export const validParams = (level: Tables, node: TreeNode): Params => mapParams(level, node, isValidParam)
