import { ChevronDown } from 'lucide-react'
import type { ComponentType, ReactElement } from 'react'
import { useStore } from 'zustand'
import { AnalysisPanel } from '../features/analysis/AnalysisPanel'
import { LabPanel } from '../features/lab/LabPanel'
import { TimelinePanel } from '../features/play/TimelinePanel'
import { ProblemsPanel } from '../features/problems/ProblemsPanel'
import { FailingLevelCount, ProjectPanel } from '../features/project/ProjectPanel'
import { ScenariosPanel } from '../features/scenarios/ScenariosPanel'
import { TreePanel } from '../features/trees/TreePanel'
import { t } from '../session/language'
import { DOCK_TABS, openTabOf, type DockTab } from '../session/stores/app'
import { Button } from '../ui/Button'
import { useSession } from '../ui/hooks'
import { LogPanel } from '../features/why/LogPanel'

const PANELS: Record<DockTab, ComponentType> = {
  timeline: TimelinePanel,
  tree: TreePanel,
  scenarios: ScenariosPanel,
  lab: LabPanel,
  analysis: AnalysisPanel,
  problems: ProblemsPanel,
  project: ProjectPanel,
  log: LogPanel,
}

function ProblemCount(): ReactElement | null {
  const session = useSession()
  const problems = useStore(session.live, (live) => live.problems)
  const tone = problems.some(({ severity }) => severity === 'error') ? 'bad' : 'warn'
  return problems.length > 0 ? <span className={`count ${tone}`}>{problems.length}</span> : null
}

function ScenarioCount(): ReactElement | null {
  const session = useSession()
  const { results, isStale } = useStore(session.scenarioResults)
  const all = results.flatMap((result) => result.expectations)
  const passed = all.filter((expectation) => expectation.passed).length
  return all.length > 0 ? (
    <span className={`count ${passed < all.length ? 'bad' : 'fine'} ${isStale ? 'stale' : ''}`}>
      {passed < all.length ? t('scenario.failedCount', { count: all.length - passed }) : `${passed}/${all.length}`}
    </span>
  ) : null
}

export function DockTabs(): ReactElement {
  const session = useSession()
  const open = useStore(session.app, openTabOf)
  const hasProject = useStore(session.document, ({ level }) => level.project !== null)
  return (
    <nav className="tabs dock-tabs" aria-label={t('dock.title')}>
      {DOCK_TABS.filter((tab) => tab !== 'project' || hasProject || tab === open).map((tab) => (
        <button key={tab} className="tab" aria-expanded={tab === open} onClick={() => session.app.toggleTab(tab)}>
          {t(`tab.${tab}`)}
          {tab === 'problems' && <ProblemCount />}
          {tab === 'scenarios' && <ScenarioCount />}
          {tab === 'project' && <FailingLevelCount />}
        </button>
      ))}
      <span className="grow" />
      {open && (
        <Button
          label={t('dock.fold')}
          icon={ChevronDown}
          iconOnly
          tone="plain"
          onClick={() => session.app.setPreferences({ dockTab: null })}
        />
      )}
    </nav>
  )
}

export function Dock({ tab }: { tab: DockTab }): ReactElement {
  const Panel = PANELS[tab]
  return (
    <div className="panel">
      <DockTabs />
      <section className="tab-panel" aria-label={t(`tab.${tab}`)}>
        <Panel />
      </section>
    </div>
  )
}
