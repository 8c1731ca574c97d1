import { byId, type Level } from '@shared/model/level'
import {
  eventSchema,
  expectationSchema,
  GAITS,
  NPC_STATES,
  playerStepSchema,
  type Expectation,
  type PlayerStep,
  type ScenarioEvent,
} from '@shared/model/schema'
import type { ReactElement } from 'react'
import type { z } from 'zod'
import { t } from '../../session/language'
import { Form } from '../../ui/form'
import { useLevel } from '../../ui/hooks'
import { optionsOf, type Option } from '../../ui/inputs'

export interface PartProps<T> {
  part: T
  onChange: (part: T) => void
}

const gaits = (): Option<PlayerStep['gait']>[] => GAITS.map((gait) => [gait, t(`gait.${gait}`)])

const formOf = <T extends object>(schema: z.ZodObject, part: T, onChange: (part: T) => void): Form<T> =>
  new Form<T>(schema, [part], (changes) => onChange({ ...part, ...changes }))

/** A form for one member of a union, which its `type` picks. */
function memberForm<T extends { type: string }>(
  union: { options: readonly z.ZodObject[] },
  part: T,
  onChange: (part: T) => void,
): Form<T> {
  const [schema] = union.options.filter((option) => option.shape.type.safeParse(part.type).success)
  return formOf(schema, part, onChange)
}

export function StepFields({ part, onChange }: PartProps<PlayerStep>): ReactElement {
  const form = formOf(playerStepSchema, part, onChange)
  return (
    <>
      {form.cell('cell')}
      {form.select('gait', gaits())}
      {form.number('wait', 'unit.seconds')}
    </>
  )
}

function eventDetails(level: Level, { part, onChange }: PartProps<ScenarioEvent>): ReactElement {
  const form = <T extends ScenarioEvent>(member: T): Form<T> => memberForm(eventSchema, member, onChange)
  switch (part.type) {
    case 'door':
      return (
        <>
          {form(part).select('doorId', optionsOf(byId(level.doors)))}
          {form(part).check('open')}
        </>
      )
    case 'link':
      return (
        <>
          {form(part).select('linkId', optionsOf(byId(level.links)))}
          {form(part).check('enabled')}
        </>
      )
    case 'destroy':
    case 'goTo':
      return <>{form(part).cell('cell')}</>
    case 'smoke':
      return (
        <>
          {form(part).cell('cell')}
          {form(part).number('radius', 'unit.cells')}
          {form(part).number('seconds', 'unit.seconds')}
        </>
      )
    case 'hazard':
      return (
        <>
          {form(part).cell('cell')}
          {form(part).number('radius', 'unit.cells')}
          {form(part).number('seconds', 'unit.seconds')}
          {form(part).number('cost')}
          {form(part).number('damagePerSecond', 'unit.perSecond')}
        </>
      )
    case 'noise':
      return (
        <>
          {form(part).cell('cell')}
          {form(part).number('loudness', 'unit.cells')}
        </>
      )
    case 'damage':
      return (
        <>
          {form(part).select('npcId', optionsOf(byId(level.npcs)))}
          {form(part).number('amount', 'unit.percent')}
        </>
      )
    case 'steer':
      return (
        <>
          {form(part).select('dx', [
            [-1, '←'],
            [0, t('common.none')],
            [1, '→'],
          ])}
          {form(part).select('dy', [
            [-1, '↑'],
            [0, t('common.none')],
            [1, '↓'],
          ])}
        </>
      )
    case 'gait':
      return form(part).select('gait', gaits())
  }
}

export function EventFields(props: PartProps<ScenarioEvent>): ReactElement {
  return (
    <>
      {memberForm(eventSchema, props.part, props.onChange).number('at', 'unit.seconds')}
      {eventDetails(useLevel(), props)}
    </>
  )
}

export function ExpectationFields({ part, onChange }: PartProps<Expectation>): ReactElement {
  const npcs: Option<string | null>[] = [[null, t('scenario.anyNpc')], ...optionsOf(byId(useLevel().npcs))]
  const form = <T extends Expectation>(member: T): Form<T> => memberForm(expectationSchema, member, onChange)
  return (
    <>
      {'npcId' in part && form(part).select('npcId', npcs)}
      {'state' in part &&
        form(part).select(
          'state',
          NPC_STATES.map((state) => [state, t(`state.${state}`)]),
        )}
      {'by' in part && form(part).number('by', 'unit.seconds')}
    </>
  )
}
