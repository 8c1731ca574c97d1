import type { Overlay } from '@shared/analysis/overlay/overlay'
import { overlayPng } from '@shared/analysis/overlay/png'
import { costOverlay, reachOverlay } from '@shared/analysis/overlay/profile-views'
import { profileOf } from '@shared/model/level'
import { message } from '@shared/text/message'
import { canvasMap } from '../../canvas/picture'
import type { Session } from '../../session/session'
import { typeset } from './typesetter'

async function saveImage(session: Session, overlay: Overlay, subject: string): Promise<void> {
  const paintMap = canvasMap(session, await session.liveWorker.wholeFrame())
  const name = session.level.settings.name || (session.document.state.file?.name ?? '')
  const file = await session.main.saveImage(overlayPng(session.level, name, overlay, paintMap, typeset), subject)
  if (file) session.app.notify('info', message('overlay.saved', { file }))
}

export function saveAnalysisImage(session: Session): void {
  const [overlay, view] = [session.analysis.overlay(), session.analysis.view]
  if (overlay && view) void saveImage(session, overlay, view)
}

export function hasOverlayImage(session: Session): boolean {
  const { overlay, reach } = session.live.state
  if (overlay !== 'none') return overlay === 'cost' || reach !== null
  const { isOpen, isStale } = session.analysis.state
  return isOpen && !isStale && session.analysis.view !== null
}

/** Saves the overlay that the canvas shows. */
export function saveOverlayImage(session: Session): void {
  const { overlay, overlayProfileId, reach } = session.live.state
  const profile = profileOf(session.level, overlayProfileId)
  if (overlay === 'none') saveAnalysisImage(session)
  else if (overlay === 'cost') void saveImage(session, costOverlay(session.level, profile), overlay)
  else if (reach) void saveImage(session, reachOverlay(reach, profile), overlay)
}
