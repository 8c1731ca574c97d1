import { message, type Message } from '../text/message'
import type { Parameter } from './definitions/own-node'
import type { Field, Fields, Values } from './fields/field'
import { BLANK_VALUES, isBinding, typeOfValue, VALUE_TYPES, type Operand, type ValueType } from './fields/operand'
import { valuesWithin } from './fields/rewrite'
import type { Tables } from './level'
import { boundTypeOf } from './trees/params'

/** The type of value that a field needs, where the level tells. `owner` holds the field. */
export function typeNeeded({ variables }: Tables, field: Field, owner: Values): ValueType | undefined {
  if (field.type === 'operand' && field.holds === 'variableId') return variables.get(String(owner.variableId))?.type
  if (field.type === 'operand' && field.holds === 'type') return VALUE_TYPES.find((type) => type === owner.type)
  return boundTypeOf(field)
}

/** Each operand and binding in an item that has a bearing, with the type that it must be of. */
export function operandsIn(
  level: Tables,
  fields: Fields,
  item: object,
): { field: Field; operand: Operand; type: ValueType }[] {
  return valuesWithin(fields, item).flatMap(({ field, value, owner }) => {
    const isOperand = (field.type === 'operand' || isBinding(value)) && field.appliesTo?.(owner) !== false
    const type = isOperand ? typeNeeded(level, field, owner) : undefined
    return type ? [{ field, operand: value as Operand, type }] : []
  })
}

const named = (type: ValueType): Message => message(`valueType.${type}.a`)

function operandFault(
  level: Tables,
  operand: Operand,
  type: ValueType,
  parameters: readonly Parameter[],
): Message | undefined {
  const needed = named(type)
  if (!isBinding(operand))
    return typeOfValue(operand) === type
      ? undefined
      : message('fault.value', { needed, given: named(typeOfValue(operand)) })
  // Whether a property fits depends on the NPC.
  if ('property' in operand) return undefined
  const source =
    'variable' in operand
      ? level.variables.get(operand.variable)
      : parameters.find(({ name }) => name === operand.parameter)
  if (!source) return 'parameter' in operand ? message('fault.noParameter', { name: operand.parameter }) : undefined
  return source.type === type
    ? undefined
    : message('fault.source', { name: source.name, needed, given: named(source.type) })
}

/** Adding and ordering are for numbers, and flipping is for flags. */
function operationFault({ variables }: Tables, { variableId, how, is }: Values): Message | undefined {
  const variable = variables.get(String(variableId))
  const isOrdered = is !== undefined && is !== 'equal' && is !== 'notEqual'
  const type = how === 'toggle' ? 'flag' : how === 'add' || isOrdered ? 'number' : variable?.type
  if (!variable || !type || variable.type === type) return undefined
  return message('fault.source', { name: variable.name, needed: named(type), given: named(variable.type) })
}

/** Where an item uses a value or a variable of the wrong type. `parameters` are those that it can bind to. */
export function typeFaults(
  level: Tables,
  fields: Fields,
  item: object,
  parameters: readonly Parameter[] = [],
): Message[] {
  const operations = valuesWithin(fields, item).filter(
    ({ field }) => field.type === 'reference' && field.table === 'variables',
  )
  return [
    ...operations.map(({ owner }) => operationFault(level, owner)),
    ...operandsIn(level, fields, item).map(({ operand, type }) => operandFault(level, operand, type, parameters)),
  ].filter((fault) => fault !== undefined)
}

/** The values, with a blank in place of each operand that a change of its variable or type has left unfit. */
export function withFittingValues(level: Tables, fields: Fields, values: Values): Values {
  const unfit = Object.entries(fields).flatMap(([key, field]) => {
    const [type, operand] = [field.type === 'operand' && typeNeeded(level, field, values), values[key] as Operand]
    return type && !isBinding(operand) && typeOfValue(operand) !== type ? [[key, BLANK_VALUES[type]]] : []
  })
  return { ...values, ...Object.fromEntries(unfit) }
}
