import { cellOf, clampCell, type Cell } from '@shared/grid/cell'
import type { Fields, Values } from '@shared/model/fields/field'
import { mapFields } from '@shared/model/fields/schema'
import { byId, listed, markerOf, type Level } from '@shared/model/level'
import { declarationOfEvent, EVENT_TYPES, EVENTS, eventSchema, type ScenarioEvent } from '@shared/model/scenario/events'
import {
  EXPECTATION_TYPES,
  EXPECTATIONS,
  expectationSchema,
  type Expectation,
} from '@shared/model/scenario/expectations'
import { playerStepSchema, type Scenario } from '@shared/model/scenario/scenario'
import { Plus, X } from 'lucide-react'
import type { ComponentType, ReactElement } from 'react'
import { resetPlay } from '../../features/play/actions'
import { t } from '../../session/language'
import type { Session } from '../../session/session'
import { Button } from '../../ui/Button'
import { CellInput } from '../../ui/FieldRow'
import { useLevel, useSession } from '../../ui/hooks'
import { Checkbox, NumberInput } from '../../ui/inputs'
import { Hint, Row, Section } from '../../ui/layout'
import { Choice, MenuButton } from '../../ui/Menu'
import type { InspectorProps } from './forms'
import { EventFields, ExpectationFields, StepFields, type PartProps } from './ScenarioParts'

/** In a longer list the parts start folded. */
const MOST_UNFOLDED = 4

interface PartsProps<T> {
  parts: T[]
  fields: ComponentType<PartProps<T>>
  title: (part: T, index: number) => string
  onChange: (parts: T[]) => void
}

function Parts<T>({ parts, fields: Fields, title, onChange }: PartsProps<T>): ReactElement[] {
  return parts.map((part, index) => (
    <div className="part" key={index} role="group" aria-label={title(part, index)}>
      <details open={parts.length <= MOST_UNFOLDED || index === parts.length - 1}>
        <summary>{title(part, index)}</summary>
        <Fields part={part} onChange={(next) => onChange(parts.with(index, next))} />
      </details>
      <Button
        label={t('common.remove')}
        icon={X}
        iconOnly
        tone="plain"
        onClick={() => onChange(parts.toSpliced(index, 1))}
      />
    </div>
  ))
}

const middleCell = (session: Session, level: Level): Cell => clampCell(level, cellOf(session.viewport.centre()))

/** A value for each field that has no default: the middle of the view, or the first item that there is. */
function firstValues(session: Session, fields: Fields): Values {
  return mapFields(fields, (field) => {
    if (field.type === 'cell') return middleCell(session, session.level)
    return field.type === 'reference' && !field.none ? listed(session.level, field.table).at(0)?.id : undefined
  })
}

/** One of each type that the level has the means for. */
const possibleEvents = (session: Session): ScenarioEvent[] =>
  EVENT_TYPES.filter((type) => !declarationOfEvent(type).isRecorded).flatMap(
    (type) => eventSchema.safeParse({ ...firstValues(session, EVENTS[type].fields), type, at: 1 }).data ?? [],
  )

const possibleExpectations = (session: Session): Expectation[] =>
  EXPECTATION_TYPES.flatMap(
    (type) => expectationSchema.safeParse({ ...firstValues(session, EXPECTATIONS[type].fields), type }).data ?? [],
  )

function drawPath(session: Session, { id }: Scenario): void {
  session.live.chooseScenario(id)
  resetPlay(session)
  session.tools.pickCells((cell) =>
    session.document.change('edit.change', (draft) => {
      const playerPath = draft.level.scenarios.get(id)?.playerPath ?? []
      draft.update('scenarios', id, { playerPath: [...playerPath, playerStepSchema.parse({ cell })] })
    }),
  )
}

function HealthFields({ form }: InspectorProps<'scenarios'>): ReactElement {
  const { npcs } = useLevel()
  const { npcHealth } = form.items[0]
  const setHealth = (id: string, health: number): void => form.update({ npcHealth: { ...npcHealth, [id]: health } })
  const others = byId(npcs).filter(({ id }) => !Object.hasOwn(npcHealth, id))
  const addMenu = others.length > 0 && (
    <MenuButton label={t('scenario.addHealth')} icon={Plus} iconOnly>
      {others.map(({ id, name }) => (
        <Choice key={id} label={name} onChoose={() => setHealth(id, 20)} />
      ))}
    </MenuButton>
  )
  return (
    <Section title={t('scenario.health')} actions={addMenu}>
      {Object.entries(npcHealth).map(([id, health]) => (
        <Row key={id} label={npcs.get(id)?.name ?? id}>
          <NumberInput
            label={npcs.get(id)?.name ?? id}
            value={health}
            min={0}
            max={100}
            unit={t('unit.percent')}
            onChange={(value) => setHealth(id, value)}
          />
          <Button
            label={t('common.remove')}
            icon={X}
            iconOnly
            tone="plain"
            onClick={() =>
              form.update({
                npcHealth: Object.fromEntries(Object.entries(npcHealth).filter(([other]) => other !== id)),
              })
            }
          />
        </Row>
      ))}
    </Section>
  )
}

export function ScenarioFields({ form }: InspectorProps<'scenarios'>): ReactElement {
  const session = useSession()
  const level = useLevel()
  const [scenario] = form.items
  const { playerStart, playerPath, events, expectations } = scenario
  const addExpectation = (
    <MenuButton label={t('scenario.addExpectation')} icon={Plus} iconOnly>
      {possibleExpectations(session).map((expectation) => (
        <Choice
          key={expectation.type}
          label={t(`expectation.${expectation.type}`)}
          onChoose={() => form.update({ expectations: [...expectations, expectation] })}
        />
      ))}
    </MenuButton>
  )
  const addEvent = (
    <MenuButton label={t('scenario.addEvent')} icon={Plus} iconOnly>
      {possibleEvents(session).map((event) => (
        <Choice
          key={event.type}
          label={t(`event.${event.type}`)}
          onChoose={() => form.update({ events: [...events, event] })}
        />
      ))}
    </MenuButton>
  )
  return (
    <>
      {form.row('seconds')}
      {form.row('seed')}
      <Section title={t('scenario.expectations')} actions={addExpectation}>
        {expectations.length === 0 && <Hint>{t('scenario.noExpectations')}</Hint>}
        <Parts
          parts={expectations}
          fields={ExpectationFields}
          title={({ type }) => t(`expectation.${type}`)}
          onChange={(next) => form.update({ expectations: next })}
        />
      </Section>
      <Section
        title={t('role.player')}
        actions={
          <Button
            label={t('scenario.drawPath')}
            icon={Plus}
            iconOnly
            tone="plain"
            onClick={() => drawPath(session, scenario)}
          />
        }
      >
        <Checkbox
          label={t('scenario.ownStart')}
          value={playerStart !== null}
          onChange={(isOwn) =>
            form.update({ playerStart: isOwn ? (markerOf(level, 'player')?.cell ?? middleCell(session, level)) : null })
          }
        />
        {playerStart && (
          <Row label={t('scenario.start')}>
            <CellInput
              label={t('scenario.start')}
              value={playerStart}
              onChange={(cell) => form.update({ playerStart: cell })}
            />
          </Row>
        )}
        <Parts
          parts={playerPath}
          fields={StepFields}
          title={({ cell }, index) => t('scenario.step', { number: index + 1, cell: cell.join(', ') })}
          onChange={(next) => form.update({ playerPath: next })}
        />
      </Section>
      <Section title={t('scenario.events')} actions={addEvent}>
        <Parts
          parts={events}
          fields={EventFields}
          title={({ type, at }) => t('canvas.event', { type: t(`event.${type}`), seconds: at })}
          onChange={(next) => form.update({ events: next })}
        />
      </Section>
      <HealthFields form={form} />
    </>
  )
}
