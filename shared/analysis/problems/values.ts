import type { Fields } from '../../model/fields/field'
import { isBinding, typeOfValue, type ValueType } from '../../model/fields/operand'
import { inPlayWith } from '../../model/in-play'
import { propertiesOf } from '../../model/inheritance'
import { byId, fieldsOf, isObjectTable, tableOf, type Item, type Level } from '../../model/level'
import { cellsOf, objectAt } from '../../model/placement'
import { givenParams, paramFieldsOf } from '../../model/trees/params'
import { nodesOf } from '../../model/trees/tree'
import { operandsIn, typeFaults } from '../../model/value-checks'
import { message } from '../../text/message'
import type { Survey } from './survey'
import type { Problem } from './types'

/** A tree's faults are listed at its nodes. */
const WITH_VALUES = ['variables', 'ownNodes', 'propTypes', 'props', 'zones', 'patrolRoutes', 'scenarios'] as const

function* wrongTypes(level: Level): Generator<Problem> {
  for (const table of WITH_VALUES) {
    for (const item of byId<Item>(tableOf(level, table))) {
      const { id, name } = item
      const placed = isObjectTable(table) && objectAt(level, table, id)
      const owner = message('reference.owner', { kind: message(`kind.${table}`), name })
      const parameters = table === 'ownNodes' ? level.ownNodes.get(id)?.parameters : []
      for (const cause of typeFaults(level, fieldsOf(table), item, parameters)) {
        const cell = (placed && cellsOf(placed).at(0)) || null
        yield {
          severity: 'error',
          code: 'wrong-type',
          message: message('problem.within', { owner, cause }),
          cell,
          subject: { table, id },
        }
      }
    }
  }
}

/** The custom properties that a tree reads, through its subtrees, own nodes and variables too. */
function propertiesReadBy(level: Level, treeId: string): Map<string, ValueType> {
  const parts = inPlayWith(level, [{ table: 'trees', id: treeId }]).flatMap(
    ({ table, id, item }): [Fields, object][] => {
      const tree = table === 'trees' && level.trees.get(id)
      if (tree) return nodesOf(tree.root).map((node) => [paramFieldsOf(level, node), givenParams(level, node)])
      return isObjectTable(table) ? [] : [[fieldsOf(table), item]]
    },
  )
  const operands = parts.flatMap(([fields, item]) => operandsIn(level, fields, item))
  return new Map(
    operands.flatMap(({ operand, type }) =>
      isBinding(operand) && 'property' in operand ? [[operand.property, type]] : [],
    ),
  )
}

function* missingProperties(level: Level): Generator<Problem> {
  const byTree = new Map(Array.from(level.trees.keys(), (id) => [id, propertiesReadBy(level, id)]))
  for (const npc of byId(level.npcs)) {
    for (const [property, type] of byTree.get(npc.treeId ?? '') ?? []) {
      const own = propertiesOf(level, 'npcs', npc).find(({ name }) => name === property)
      if (own && typeOfValue(own.value) === (type === 'place' ? 'text' : type)) continue
      const text = message('problem.missingProperty', {
        name: npc.name,
        property,
        needed: message(`valueType.${type === 'place' ? 'text' : type}.a`),
      })
      yield {
        severity: 'error',
        code: 'missing-property',
        message: text,
        cell: npc.cell,
        subject: { table: 'npcs', id: npc.id },
      }
    }
  }
}

export function* valueProblems({ level }: Survey): Generator<Problem> {
  yield* wrongTypes(level)
  yield* missingProperties(level)
}
