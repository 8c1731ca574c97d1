import { fixRecipe } from '@shared/analysis/problems/fixes'
import type { Problem } from '@shared/analysis/problems/types'
import { centreOf } from '@shared/grid/cell'
import { CircleCheck, Wrench } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { TONE_ICONS } from '../../panels/Notices'
import { say, t } from '../../session/language'
import type { Session } from '../../session/session'
import { Button } from '../../ui/Button'
import { useSession } from '../../ui/hooks'
import { Empty, Hint, moveThroughEntries } from '../../ui/layout'

const MOST_LISTED = 200

function locate(session: Session, { subject: { table, id, waypoint, nodeId }, cell }: Problem): void {
  // With nothing selected, the inspector shows the settings.
  if (table === 'settings') return session.selection.clear()
  session.selection.selectItem(table, id, waypoint)
  if (cell) session.viewport.reveal(centreOf(cell))
  if (nodeId === undefined) return
  session.app.showTree()
  session.selection.selectNode(id, nodeId)
}

export function ProblemRow({ problem, isStill }: { problem: Problem; isStill?: boolean }): ReactElement {
  const session = useSession()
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
        <button className="entry" onClick={() => locate(session, problem)}>
          {content}
        </button>
      )}
      {fix && (
        <Button
          label={say(fix.label)}
          icon={Wrench}
          onClick={() => session.document.change('edit.fix', fixRecipe(fix.action))}
        />
      )}
    </div>
  )
}

export function ProblemsPanel(): ReactElement {
  const session = useSession()
  const problems = useStore(session.live, (live) => live.problems)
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
