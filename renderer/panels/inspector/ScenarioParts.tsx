import type { Fields } from '@shared/model/fields/field'
import { EVENTS, type ScenarioEvent } from '@shared/model/scenario/events'
import { EXPECTATIONS, type Expectation } from '@shared/model/scenario/expectations'
import { PLAYER_STEP_FIELDS, type PlayerStep } from '@shared/model/scenario/scenario'
import type { ReactElement } from 'react'
import { Form } from '../../ui/form'

export interface PartProps<T> {
  part: T
  onChange: (part: T) => void
}

const rowsFor = <T extends object>(fields: Fields, { part, onChange }: PartProps<T>): ReactElement =>
  new Form<T>(fields, [part], (changes) => onChange({ ...part, ...changes })).rows()

export const StepFields = (props: PartProps<PlayerStep>): ReactElement => rowsFor(PLAYER_STEP_FIELDS, props)
export const EventFields = (props: PartProps<ScenarioEvent>): ReactElement =>
  rowsFor(EVENTS[props.part.type].fields, props)
export const ExpectationFields = (props: PartProps<Expectation>): ReactElement =>
  rowsFor(EXPECTATIONS[props.part.type].fields, props)
