import type { Cell } from '@shared/grid/cell'
import { markerOf } from '@shared/model/level'
import { LIMITS } from '@shared/model/limits'
import { PLAYER_STEP_FIELDS, playerStepSchema, type PlayerStep, type Scenario } from '@shared/model/scenario/scenario'
import { Plus, UserRoundPlus, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { resetPlay } from '../../features/play/actions'
import { t } from '../../session/language'
import type { Session } from '../../session/session'
import { Button } from '../../ui/Button'
import { CellInput } from '../../ui/FieldRow'
import { rowsOfPart } from '../../ui/form'
import { useLevel, useSession } from '../../ui/hooks'
import { Checkbox } from '../../ui/inputs'
import { Row, Section } from '../../ui/layout'
import { middleOfView, Parts } from '../../ui/Parts'
import type { InspectorProps } from './forms'

const ICON_ONLY = { iconOnly: true, tone: 'plain' } as const

// Players are counted from 1, and the first has fields of its own.
const pathOf = ({ playerPath, morePlayers }: Scenario, number: number): PlayerStep[] =>
  number === 1 ? playerPath : (morePlayers[number - 2]?.path ?? [])

const withPath = ({ morePlayers }: Scenario, number: number, path: PlayerStep[]): Partial<Scenario> =>
  number === 1
    ? { playerPath: path }
    : { morePlayers: morePlayers.map((each, index) => (index === number - 2 ? { ...each, path } : each)) }

function drawPath(session: Session, id: string, number: number): void {
  session.live.chooseScenario(id)
  resetPlay(session)
  session.tools.pickCells((cell) =>
    session.document.change('edit.change', (draft) => {
      const scenario = draft.level.scenarios.get(id)
      if (scenario)
        draft.update(
          'scenarios',
          id,
          withPath(scenario, number, [...pathOf(scenario, number), playerStepSchema.parse({ cell })]),
        )
    }),
  )
}

const StartRow = ({ value, onChange }: { value: Cell; onChange: (cell: Cell) => void }): ReactElement => (
  <Row label={t('scenario.start')}>
    <CellInput label={t('scenario.start')} value={value} onChange={onChange} />
  </Row>
)

const Steps = ({ form, number }: InspectorProps<'scenarios'> & { number: number }): ReactElement => (
  <Parts
    parts={pathOf(form.items[0], number)}
    title={({ cell }, index) => t('scenario.step', { number: index + 1, cell: cell.join(', ') })}
    onChange={(path) => form.update(withPath(form.items[0], number, path))}
    isOrdered
  >
    {(step, replace) =>
      rowsOfPart(PLAYER_STEP_FIELDS, step, (next) =>
        replace({ ...next, aim: next.action === 'throw' ? (next.aim ?? next.cell) : null }),
      )
    }
  </Parts>
)

export function PlayerFields({ form }: InspectorProps<'scenarios'>): ReactElement {
  const [session, level] = [useSession(), useLevel()]
  const [{ id, playerStart, morePlayers }] = form.items
  const draw = (number: number): ReactElement => (
    <Button label={t('scenario.drawPath')} icon={Plus} {...ICON_ONLY} onClick={() => drawPath(session, id, number)} />
  )
  const add = (
    <Button
      label={t('scenario.addPlayer')}
      icon={UserRoundPlus}
      {...ICON_ONLY}
      disabled={morePlayers.length + 1 >= LIMITS.players}
      onClick={() => form.update({ morePlayers: [...morePlayers, { start: middleOfView(session), path: [] }] })}
    />
  )
  return (
    <>
      <Section
        title={morePlayers.length > 0 ? t('scenario.player', { number: 1 }) : t('role.player')}
        actions={
          <>
            {add}
            {draw(1)}
          </>
        }
      >
        <Checkbox
          label={t('scenario.ownStart')}
          value={playerStart !== null}
          onChange={(isOwn) =>
            form.update({ playerStart: isOwn ? (markerOf(level, 'player')?.cell ?? middleOfView(session)) : null })
          }
        />
        {playerStart && <StartRow value={playerStart} onChange={(cell) => form.update({ playerStart: cell })} />}
        <Steps form={form} number={1} />
      </Section>
      {morePlayers.map((player, index) => {
        const remove = (
          <Button
            label={t('common.remove')}
            icon={X}
            {...ICON_ONLY}
            onClick={() => form.update({ morePlayers: morePlayers.toSpliced(index, 1) })}
          />
        )
        return (
          <Section
            key={index}
            title={t('scenario.player', { number: index + 2 })}
            actions={
              <>
                {remove}
                {draw(index + 2)}
              </>
            }
          >
            <StartRow
              value={player.start}
              onChange={(start) => form.update({ morePlayers: morePlayers.with(index, { ...player, start }) })}
            />
            <Steps form={form} number={index + 2} />
          </Section>
        )
      })}
    </>
  )
}
