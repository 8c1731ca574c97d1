import { byId } from '@shared/model/level'
import type { Scenario } from '@shared/model/schema'
import { CircleCheck, CircleX, Play } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/stores/app'
import { liveWorker } from '../../session/connection'
import { openMenuFor } from '../../session/stores/context-menu'
import { liveStore } from '../../session/stores/live'
import { chooseScenario, jumpTo } from '../play/actions'
import { resultStore } from './state'
import { selectItem } from '../../session/stores/selection'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { useLevel } from '../../ui/hooks'
import { byName, Empty, moveThroughEntries } from '../../ui/layout'

export const Verdict = ({ passed }: { passed: boolean }): ReactElement =>
  passed ? (
    <CircleCheck size={15} className="good" aria-label={t('scenario.passed')} />
  ) : (
    <CircleX size={15} className="error" aria-label={t('scenario.failed')} />
  )

function ScenarioRow({ scenario: { id, name, seconds, expectations } }: { scenario: Scenario }): ReactElement {
  const result = useStore(resultStore, ({ results }) => results.find(({ scenarioId }) => scenarioId === id))
  const isChosen = useStore(liveStore, (live) => live.scenarioId === id)
  const edit = (): void => {
    chooseScenario(id)
    selectItem('scenarios', id)
  }
  const play = (): void => {
    jumpTo(id, 0)
    void liveWorker.play()
  }
  return (
    <div className="scenario" role="group" aria-label={name}>
      <div className="cluster">
        <Button label={t('scenario.play', { name })} icon={Play} iconOnly tone="plain" onClick={play} />
        <button
          className="entry"
          aria-pressed={isChosen}
          onClick={edit}
          onContextMenu={(event) => openMenuFor({ table: 'scenarios', id }, event)}
        >
          <span className="grow">{name}</span>
          <span className="dim">
            {seconds} {t('unit.seconds')}
          </span>
        </button>
      </div>
      <div>
        {expectations.length === 0 && <span className="still dim">{t('scenario.noExpectations')}</span>}
        {result?.expectations.map(({ index, passed, tick, message }) => (
          <button key={index} className="entry" onClick={() => jumpTo(id, tick)}>
            <Verdict passed={passed} />
            <span className="wrap">{say(message)}</span>
          </button>
        ))}
      </div>
    </div>
  )
}

export function ScenariosPanel(): ReactElement {
  const scenarios = byId(useLevel().scenarios).sort((a, b) => byName(a.name, b.name))
  const isStale = useStore(resultStore, (state) => state.isStale)
  return (
    <div className="dock-panel">
      <div className="dock-tools">
        <CommandButton id="addScenario" iconOnly={false} />
        <CommandButton id="record" iconOnly={false} />
        <span className="grow dim" role="status">
          {t(isStale ? 'scenario.running' : 'scenario.hint')}
        </span>
      </div>
      {scenarios.length === 0 && <Empty>{t('scenario.empty')}</Empty>}
      <div className={`scroll ${isStale ? 'stale' : ''}`} onKeyDown={moveThroughEntries}>
        {scenarios.map((scenario) => (
          <ScenarioRow key={scenario.id} scenario={scenario} />
        ))}
      </div>
    </div>
  )
}
