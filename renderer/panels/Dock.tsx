import { ChevronDown } from 'lucide-react'
import type { ComponentType, ReactElement } from 'react'
import { useStore } from 'zustand'
import { appStore, setPreferences, t } from '../session/stores/app'
import { DOCK_TABS, openTab, toggleTab, type DockTab } from '../session/dock'
import { liveStore } from '../session/stores/live'
import { resultStore } from '../features/scenarios/state'
import { Button } from '../ui/Button'
import { AnalysisPanel } from '../features/analysis/AnalysisPanel'
import { LabPanel } from '../features/lab/LabPanel'
import { TreePanel } from '../features/trees/TreePanel'
import { ProblemsPanel } from '../features/problems/ProblemsPanel'
import { ScenariosPanel } from '../features/scenarios/ScenariosPanel'
import { TimelinePanel } from '../features/play/TimelinePanel'

const PANELS: Record<DockTab, ComponentType> = {
  timeline: TimelinePanel,
  tree: TreePanel,
  scenarios: ScenariosPanel,
  lab: LabPanel,
  analysis: AnalysisPanel,
  problems: ProblemsPanel,
}

function ProblemCount(): ReactElement | null {
  const problems = useStore(liveStore, (live) => live.problems)
  const tone = problems.some(({ severity }) => severity === 'error') ? 'bad' : 'warn'
  return problems.length > 0 ? <span className={`count ${tone}`}>{problems.length}</span> : null
}

function ScenarioCount(): ReactElement | null {
  const { results, isStale } = useStore(resultStore)
  const all = results.flatMap((result) => result.expectations)
  const passed = all.filter((expectation) => expectation.passed).length
  return all.length > 0 ? (
    <span className={`count ${passed < all.length ? 'bad' : 'fine'} ${isStale ? 'stale' : ''}`}>
      {passed < all.length ? t('scenario.failedCount', { count: all.length - passed }) : `${passed}/${all.length}`}
    </span>
  ) : null
}

export function DockTabs(): ReactElement {
  const open = useStore(appStore, openTab)
  return (
    <nav className="tabs dock-tabs" aria-label={t('dock.title')}>
      {DOCK_TABS.map((tab) => (
        <button key={tab} className="tab" aria-expanded={tab === open} onClick={() => toggleTab(tab)}>
          {t(`tab.${tab}`)}
          {tab === 'problems' && <ProblemCount />}
          {tab === 'scenarios' && <ScenarioCount />}
        </button>
      ))}
      <span className="grow" />
      {open && (
        <Button
          label={t('dock.fold')}
          icon={ChevronDown}
          iconOnly
          tone="plain"
          onClick={() => setPreferences({ dockTab: null })}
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
