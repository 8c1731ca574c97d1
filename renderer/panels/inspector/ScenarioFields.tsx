import type { Fields } from '@shared/model/fields/field'
import { declarationOfEvent, EVENT_TYPES, EVENTS, type ScenarioEvent } from '@shared/model/scenario/events'
import { EXPECTATION_TYPES, EXPECTATIONS, type Expectation } from '@shared/model/scenario/expectations'
import type { Scenario } from '@shared/model/scenario/scenario'
import { Plus, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { PlaytestSection } from '../../features/playtests/PlaytestSection'
import { nodeOptions } from '../../features/trees/node-text'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { Form, rowsOfPart } from '../../ui/form'
import { useLevel } from '../../ui/hooks'
import { NumberInput } from '../../ui/inputs'
import { Hint, Row, Section } from '../../ui/layout'
import { Choice, MenuButton } from '../../ui/Menu'
import { AddPart, Parts } from '../../ui/Parts'
import type { InspectorProps } from './forms'
import { PlayerFields } from './PlayerFields'
import { inListOrder } from '../../session/names'

interface ExpectationProps {
  expectation: Expectation
  replace: (expectation: Expectation) => void
}

function ExpectationFields({ expectation, replace }: ExpectationProps): ReactElement {
  const level = useLevel()
  if (expectation.type !== 'nodeRan') return rowsOfPart(EXPECTATIONS[expectation.type].fields, expectation, replace)
  const form = new Form(EXPECTATIONS.nodeRan.fields, [expectation], (changes) =>
    replace({ ...expectation, ...changes }),
  )
  const tree = level.trees.get(expectation.treeId)
  const nodes = (
    <div key="nodeId">
      {form.select('nodeId', tree ? nodeOptions(level, tree.root).map(([{ id }, label]) => [id, label]) : [])}
    </div>
  )
  return form.rows([], undefined, (key) => (key === 'nodeId' ? nodes : form.row(key)))
}

/** With one player, nobody needs to be asked which. */
function eventFields({ morePlayers, playtest }: Scenario, { type }: ScenarioEvent): Fields {
  const { player, ...others }: Fields = EVENTS[type].fields
  return player && (morePlayers.length > 0 || playtest) ? EVENTS[type].fields : others
}

function HealthFields({ form }: InspectorProps<'scenarios'>): ReactElement {
  const { npcs } = useLevel()
  const { npcHealth } = form.items[0]
  const setHealth = (id: string, health: number): void => form.update({ npcHealth: { ...npcHealth, [id]: health } })
  const others = inListOrder(npcs.values()).filter(({ id }) => !Object.hasOwn(npcHealth, id))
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
  const [scenario] = form.items
  const { id, events, expectations, playtest } = scenario
  const judged = EXPECTATION_TYPES.filter((type) => !playtest || EXPECTATIONS[type].judgedBy === 'run')
  const addExpectation = (
    <AddPart<Expectation>
      label={t('scenario.addExpectation')}
      variants={judged.map((type) => [type, EXPECTATIONS[type].fields, t(`expectation.${type}`)])}
      onAdd={(expectation) => form.update({ expectations: [...expectations, expectation] })}
    />
  )
  const offered = EVENT_TYPES.filter((type) => !declarationOfEvent(type).isRecorded)
  const addEvent = (
    <AddPart<ScenarioEvent>
      label={t('scenario.addEvent')}
      variants={offered.map((type) => [type, EVENTS[type].fields, t(`event.${type}`)])}
      onAdd={(event) => form.update({ events: [...events, event] })}
    />
  )
  return (
    <>
      {form.row('seconds')}
      {form.row('seed')}
      {playtest && <PlaytestSection scenarioId={id} playtest={playtest} />}
      <Section title={t('scenario.expectations')} actions={addExpectation}>
        {expectations.length === 0 && <Hint>{t('scenario.noExpectations')}</Hint>}
        <Parts
          parts={expectations}
          title={({ type }) => t(`expectation.${type}`)}
          onChange={(next) => form.update({ expectations: next })}
        >
          {(expectation, replace) => <ExpectationFields expectation={expectation} replace={replace} />}
        </Parts>
      </Section>
      {!playtest && <PlayerFields form={form} />}
      <Section title={t('scenario.events')} actions={addEvent}>
        <Parts
          parts={events}
          title={({ type, at }) => t('canvas.event', { type: t(`event.${type}`), seconds: at })}
          onChange={(next) => form.update({ events: next })}
        >
          {(event, replace) => rowsOfPart(eventFields(scenario, event), event, replace)}
        </Parts>
      </Section>
      <HealthFields form={form} />
    </>
  )
}
