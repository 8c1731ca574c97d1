import type { Cell } from '../../grid/cell'
import { byId, inOrder, type ObjectTable } from '../../model/level'
import { nameOfDefinition } from '../../model/new-level'
import { itemsNamed } from '../../model/tags'
import { message, type Message } from '../../text/message'
import { moveFix, type Survey } from './survey'
import type { Problem, ProblemCode } from './types'

const about = (
  code: ProblemCode,
  table: ObjectTable,
  { id, cell }: { id: string; cell: Cell },
  text: Message,
): Problem => ({
  severity: 'warning',
  code,
  message: text,
  cell,
  subject: { table, id },
})

function* propProblems(survey: Survey): Generator<Problem | undefined> {
  for (const prop of byId(survey.level.props).filter(({ usedBy }) => usedBy !== 'nobody')) {
    const prospects = yield* survey.prospects()
    if (!prospects.hasUserFor(prop) || prospects.canAnyoneUse(prop)) continue
    const { id, name, ability } = prop
    const cell =
      ability === '' ? survey.nearest(prop.cell, (near) => prospects.canAnyoneUse({ ...prop, cell: near })) : undefined
    const text = message(ability === '' ? 'problem.propOutOfReach' : 'problem.propNeeds', { name, ability })
    yield { ...about('prop-out-of-reach', 'props', prop, text), fix: moveFix('props', id, 0, cell) }
  }
}

function* keyProblems(survey: Survey): Generator<Problem | undefined> {
  for (const door of byId(survey.level.doors).filter(({ opensFor }) => opensFor === 'key')) {
    const { name, key } = door
    if ((yield* survey.prospects()).canAnyoneOpen(door)) continue
    yield about(
      'key-out-of-reach',
      'doors',
      door,
      message(key === '' ? 'problem.noKeyNamed' : 'problem.keyOutOfReach', { name, key }),
    )
  }
}

function* reserveProblems(survey: Survey): Generator<Problem | undefined> {
  const { level } = survey
  const events = byId(level.scenarios).flatMap((scenario) => scenario.events)
  const scripted = new Set(
    events.flatMap((event) => (event.type === 'wake' ? itemsNamed(level, 'npcs', event.npcId) : [])),
  )
  for (const npc of byId(level.npcs).filter((each) => each.inReserve && !scripted.has(each))) {
    if (!(yield* survey.prospects()).woken.has(npc.id))
      yield about('never-woken', 'npcs', npc, message('problem.neverWoken', { name: npc.name }))
  }
}

function lampProblem({ level }: Survey): Problem | undefined {
  const lamp = byId(level.lamps).at(0)
  if (!lamp || level.settings.lightLayerId !== null) return undefined
  const layer = level.layers.get('light') ?? inOrder(level.layers).at(0)
  return {
    ...about('lamp-without-light', 'lamps', lamp, message('problem.noLightLayer', { name: lamp.name })),
    fix: layer && {
      label: message('problem.fix.use', { name: nameOfDefinition(layer) }),
      action: { type: 'lightLayer', id: layer.id },
    },
  }
}

/** Props, keys, reserves and lamps that can have no effect. */
export function* reactionProblems(survey: Survey): Generator<Problem | undefined> {
  yield* propProblems(survey)
  yield* keyProblems(survey)
  yield* reserveProblems(survey)
  yield lampProblem(survey)
}
