import type { Scenario } from '@shared/model/schema'
import { CircleCheck, CircleX, Play } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/language'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { useLevel, useSession } from '../../ui/hooks'
import { Empty, moveThroughEntries } from '../../ui/layout'
import { jumpTo, showVerdict } from '../play/actions'
import { PlaytestMatch } from '../playtests/PlaytestSection'
import { inListOrder } from '../../session/names'

const Verdict = ({ passed }: { passed: boolean }): ReactElement =>
  passed ? (
    <CircleCheck size={15} className="good" aria-label={t('scenario.passed')} />
  ) : (
    <CircleX size={15} className="error" aria-label={t('scenario.failed')} />
  )

function ScenarioRow({ scenario }: { scenario: Scenario }): ReactElement {
  const { id, name, seconds, expectations, playtest } = scenario
  const session = useSession()
  const result = useStore(session.scenarioResults, ({ results }) => results.find(({ scenarioId }) => scenarioId === id))
  const isChosen = useStore(session.live, (live) => live.scenarioId === id)
  const edit = (): void => {
    session.live.chooseScenario(id)
    session.selection.selectItem('scenarios', id)
  }
  const play = (): void => {
    jumpTo(session, id, 0)
    void session.liveWorker.play()
  }
  return (
    <div className="scenario" role="group" aria-label={name}>
      <div className="cluster">
        <Button label={t('scenario.play', { name })} icon={Play} iconOnly tone="plain" onClick={play} />
        <button
          className="entry"
          aria-pressed={isChosen}
          onClick={edit}
          onContextMenu={(event) => session.contextMenu.openFor({ table: 'scenarios', id }, event)}
        >
          <span className="grow">{name}</span>
          <span className="dim">
            {seconds} {t('unit.seconds')}
          </span>
        </button>
      </div>
      <div data-focus="reading">
        {playtest && <PlaytestMatch scenarioId={id} />}
        {expectations.length === 0 && <span className="still dim">{t('scenario.noExpectations')}</span>}
        {result?.expectations.map((verdict) => (
          <button key={verdict.index} className="entry" onClick={() => showVerdict(session, scenario, verdict)}>
            <Verdict passed={verdict.passed} />
            <span className="wrap">{say(verdict.message)}</span>
          </button>
        ))}
      </div>
    </div>
  )
}

export function ScenariosPanel(): ReactElement {
  const session = useSession()
  const scenarios = inListOrder(useLevel().scenarios.values())
  const isStale = useStore(session.scenarioResults, (state) => state.isStale)
  return (
    <div className="dock-panel">
      <div className="dock-tools">
        <CommandButton id="addScenario" iconOnly={false} />
        <CommandButton id="record" iconOnly={false} />
        <CommandButton id="openPlaytest" iconOnly={false} />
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
