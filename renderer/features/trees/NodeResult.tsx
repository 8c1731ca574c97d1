import { toSeconds } from '@shared/behavior/ticks'
import type { NodeRef, NodeReport } from '@shared/simulation/explain/types'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/language'
import type { LiveState } from '../../session/stores/live'
import { useSession } from '../../ui/hooks'
import { STATUS_ICONS } from './NodeFace'

function reportOf({ frame }: LiveState, { treeId, id }: NodeRef): NodeReport | undefined {
  const nodes = frame?.why?.nodes ?? {}
  return Object.hasOwn(nodes, treeId) && Object.hasOwn(nodes[treeId], id) ? nodes[treeId][id] : undefined
}

/** What a node last answered for the selected NPC, when and why, and what keeps it from running now. */
export function NodeResult({ node }: { node: NodeRef }): ReactElement | null {
  const session = useSession()
  const report = useStore(session.live, (live) => reportOf(live, node))
  const isInPlay = useStore(session.live, ({ playback }) => playback !== null)
  if (!report) return null
  const { last, passedOver } = report
  const [Icon, status] = last ? [STATUS_ICONS[last.status], t(`nodeStatus.${last.status}`)] : []
  return (
    <div className="node-result" role="group" aria-label={t('treeEditor.result')}>
      {last && Icon && status && (
        <p>
          <Icon size={12} className={`status-mark ${last.status}`} aria-hidden />
          <strong>
            {isInPlay
              ? t('treeEditor.resultAt', { status, seconds: toSeconds(last.tick) })
              : t('treeEditor.resultNow', { status })}
          </strong>{' '}
          {say(last.reason)}
        </p>
      )}
      {passedOver && (
        <p>
          <strong>{t(last ? 'treeEditor.notNow' : 'treeEditor.never')}</strong> {say(passedOver)}
        </p>
      )}
    </div>
  )
}
