import { centreOf, type Cell } from '@shared/grid/cell'
import { profileOf, toWorld } from '@shared/model/level'
import {
  algorithmHint,
  algorithmName,
  HEURISTIC_WEIGHT,
  lastStep,
  type SearchTrace,
} from '@shared/navigation/lab/algorithms'
import type { LabAnswer } from '@shared/protocol/lab'
import { Move, StepBack, StepForward } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { LAB_COLORS } from '../../canvas/colors'
import { say, t } from '../../session/language'
import { Button } from '../../ui/Button'
import { useLevel, useSession } from '../../ui/hooks'
import { NumberInput, optionsOf, Select, Slider } from '../../ui/inputs'
import { Empty, Swatch } from '../../ui/layout'

const COLUMNS = ['examined', 'time', 'turns', 'cost', 'above'] as const

function RouteText({ cells }: { cells: Cell[] }): ReactElement {
  const level = useLevel()
  const [unit, setUnit] = useState<'cells' | 'world'>('cells')
  const inWorld = (cell: Cell): number[] =>
    Object.values(toWorld(level, centreOf(cell))).map((value) => Number(value.toFixed(6)))
  return (
    <div className="cluster route-text">
      <Select
        label={t('labPanel.unit')}
        value={unit}
        options={[
          ['cells', t('labPanel.cells')],
          ['world', t('labPanel.world')],
        ]}
        onChange={setUnit}
      />
      <span className="input">
        <input
          readOnly
          aria-label={t('labPanel.route')}
          value={JSON.stringify(unit === 'cells' ? cells : cells.map(inWorld))}
          onFocus={({ target }) => target.select()}
        />
      </span>
    </div>
  )
}

function Table({
  table: { profileId, rows, reason },
  color,
}: {
  table: LabAnswer['tables'][number]
  color: string
}): ReactElement {
  const session = useSession()
  const { name } = profileOf(useLevel(), profileId)
  const chosen = useStore(session.lab, (lab) => lab.algorithm)
  return (
    <div>
      {reason && <p className="summary bad">{say(reason)}</p>}
      <table className="figures" aria-label={name}>
        <thead>
          <tr>
            <th>
              <span className="cluster">
                <Swatch color={color} />
                {name}
              </span>
            </th>
            {COLUMNS.map((column) => (
              <th key={column}>{t(`labPanel.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ algorithm, route, milliseconds, turns, percentAboveCheapest, isExact, fellBack }) => (
            <tr
              key={algorithm}
              className={algorithm === chosen ? 'chosen' : ''}
              onClick={() => session.lab.setState({ algorithm, step: null })}
            >
              <th>
                <button title={t(algorithmHint(algorithm))} aria-pressed={algorithm === chosen}>
                  {t(algorithmName(algorithm))}
                </button>
                {!isExact && <span className="count warn">{t('labPanel.inexact')}</span>}
                {fellBack && <span className="count">{t('labPanel.fellBack')}</span>}
              </th>
              <td>{route.expanded}</td>
              <td>{milliseconds.toFixed(2)}</td>
              <td>{turns}</td>
              <td>{route.cost}</td>
              <td className={percentAboveCheapest > 0 ? 'error' : 'dim'}>
                {percentAboveCheapest > 0 ? `+${percentAboveCheapest.toFixed(1)} %` : '0 %'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <RouteText cells={rows.find(({ algorithm }) => algorithm === chosen)?.route.cells ?? []} />
    </div>
  )
}

function Stepper({ trace }: { trace: SearchTrace }): ReactElement {
  const session = useSession()
  const last = lastStep(trace)
  const step = Math.min(useStore(session.lab, (lab) => lab.step) ?? last, last)
  const goTo = (next: number): void => session.lab.setState({ step: next >= last ? null : next })
  return (
    <span className="cluster stepper">
      <Button
        label={t('labPanel.back')}
        icon={StepBack}
        iconOnly
        tone="plain"
        disabled={step === 0}
        onClick={() => goTo(step - 1)}
      />
      <Slider label={t('labPanel.step')} value={step} min={0} max={last} onChange={goTo} />
      <Button
        label={t('labPanel.forward')}
        icon={StepForward}
        iconOnly
        tone="plain"
        disabled={step === last}
        onClick={() => goTo(step + 1)}
      />
      <span className="dim" role="status">
        {step} / {last}
        {trace.isTruncated && '+'}
      </span>
      <Swatch color={LAB_COLORS.open} />
      {t('labPanel.open')}
      <Swatch color={LAB_COLORS.closed} />
      {t('labPanel.closed')}
    </span>
  )
}

export function LabPanel(): ReactElement {
  const session = useSession()
  const level = useLevel()
  const { ends, profileId, rivalId, weight } = useStore(session.lab)
  const answer = useStore(session.live, (live) => live.lab)
  const isPlacing = useStore(session.tools, ({ tool }) => tool === 'lab')
  useEffect(() => {
    const { tool } = session.tools.state
    session.tools.choose('lab')
    return () =>
      void (
        session.tools.tool === 'lab' && session.tools.choose(tool === 'lab' || tool === 'pickCell' ? 'select' : tool)
      )
  }, [session])
  const profiles = optionsOf(level.profiles.values())
  return (
    <div className="dock-panel">
      <div className="dock-tools">
        <Button
          label={t('tool.lab')}
          icon={Move}
          iconOnly
          pressed={isPlacing}
          onClick={() => session.tools.choose('lab')}
        />
        <Select
          label={t('kind.profiles')}
          value={profileOf(level, profileId).id}
          options={profiles}
          onChange={(id) => session.lab.setState({ profileId: id })}
        />
        <Select<string | null>
          label={t('labPanel.rival')}
          value={level.profiles.has(rivalId ?? '') ? rivalId : null}
          options={[[null, t('labPanel.noRival')], ...profiles]}
          onChange={(id) => session.lab.setState({ rivalId: id })}
        />
        <span className="dim">{t('labPanel.weight')}</span>
        <NumberInput
          label={t('labPanel.weight')}
          value={weight}
          min={HEURISTIC_WEIGHT.min}
          max={HEURISTIC_WEIGHT.max}
          onChange={(next) => session.lab.setState({ weight: next })}
        />
        {ends && answer && <Stepper trace={answer.trace} />}
      </div>
      {ends && answer ? (
        <div className="scroll columns padded">
          {answer.tables.map((table, index) => (
            <Table key={index} table={table} color={LAB_COLORS.routes[index]} />
          ))}
        </div>
      ) : (
        <Empty>{t('labPanel.empty')}</Empty>
      )}
    </div>
  )
}
