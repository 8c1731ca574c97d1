import { fixRecipe } from '@shared/analysis/problems/fixes'
import type { Problem } from '@shared/analysis/problems/types'
import { centreOf } from '@shared/grid/cell'
import { CircleCheck, Wrench } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/stores/app'
import { showTab } from '../../session/dock'
import { change } from '../../session/stores/document'
import { liveStore } from '../../session/stores/live'
import { selectItem } from '../../session/stores/selection'
import { selectNode } from '../trees/actions'
import { reveal } from '../../session/stores/viewport'
import { Button } from '../../ui/Button'
import { Empty, Hint, moveThroughEntries } from '../../ui/layout'
import { TONE_ICONS } from '../../panels/Notices'

const MOST_LISTED = 200

function locate({ subject: { table, id, waypoint, nodeId }, cell }: Problem): void {
  selectItem(table, id, waypoint)
  if (cell) reveal(centreOf(cell))
  if (nodeId === undefined) return
  showTab('tree')
  selectNode(id, nodeId)
}

export function ProblemRow({ problem, isStill }: { problem: Problem; isStill?: boolean }): ReactElement {
  const { severity, message, fix } = problem
  const Icon = TONE_ICONS[severity]
  const content = (
    <>
      <Icon size={15} className={severity} aria-label={t(`severity.${severity}`)} />
      <span className="wrap">{say(message)}</span>
    </>
  )
  return (
    <div className="problem" role="listitem">
      {isStill ? (
        <span className="still">{content}</span>
      ) : (
        <button className="entry" onClick={() => locate(problem)}>
          {content}
        </button>
      )}
      {fix && <Button label={say(fix.label)} icon={Wrench} onClick={() => change('edit.fix', fixRecipe(fix.action))} />}
    </div>
  )
}

export function ProblemsPanel(): ReactElement {
  const problems = useStore(liveStore, (live) => live.problems)
  if (problems.length === 0)
    return (
      <Empty>
        <CircleCheck size={18} className="good" aria-hidden />
        {t('problemsPanel.empty')}
      </Empty>
    )
  return (
    <div className="scroll list padded" role="list" onKeyDown={moveThroughEntries}>
      {problems.slice(0, MOST_LISTED).map((problem, index) => (
        <ProblemRow key={index} problem={problem} />
      ))}
      {problems.length > MOST_LISTED && (
        <Hint>{t('problemsPanel.more', { count: problems.length - MOST_LISTED })}</Hint>
      )}
    </div>
  )
}
