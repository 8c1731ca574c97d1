import { ChevronDown } from 'lucide-react'
import type { ComponentType, ReactElement } from 'react'
import { useStore } from 'zustand'
import { appStore, setPreferences, t } from '../../editor/app'
import { DOCK_TABS, openTab, toggleTab, type DockTab } from '../../editor/dock'
import { liveStore } from '../../editor/live'
import { resultStore } from '../../editor/scenario-results'
import { Button } from '../../ui/Button'
import { AnalysisPanel } from '../analysis/AnalysisPanel'
import { LabPanel } from '../lab/LabPanel'
import { TreePanel } from '../tree/TreePanel'
import { ProblemsPanel } from './ProblemsPanel'
import { ScenariosPanel } from './ScenariosPanel'
import { TimelinePanel } from './TimelinePanel'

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
