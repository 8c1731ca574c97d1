import type { CoverSuggestion } from '@shared/analysis/cover/result'
import type { Sneak } from '@shared/analysis/sneak/result'
import { toTicks } from '@shared/behavior/ticks'
import { cellIndex, isOnMap, sameCell } from '@shared/grid/cell'
import { newId, numberedName } from '@shared/model/ids'
import type { Level } from '@shared/model/level'
import type { LayerRequest } from '@shared/protocol/analysis'
import { message } from '@shared/text/message'
import { addCostLayer } from '../../editing/adding'
import { t } from '../../session/language'
import type { Session } from '../../session/session'

/** Plays the route in a new run, which leaves the level as it is, and shows one of its moments. */
export function showSneakAt(session: Session, { scenario }: Sneak, seconds: number): void {
  if (!scenario) return
  void session.liveWorker.rehearse(scenario)
  if (seconds > 0) void session.liveWorker.seek(toTicks(seconds))
}

/** It pauses at the route's end, after which nothing says that the player stays unseen. */
export function watchSneak(session: Session, sneak: Sneak): void {
  showSneakAt(session, sneak, 0)
  if (sneak.seconds > 0) void session.liveWorker.play()
}

export function keepSneak(session: Session, { scenario }: Sneak): void {
  if (!scenario) return
  const [id, name] = [newId(), numberedName(t('sneak.name'), session.level.scenarios.values())]
  // A player who is walled off is never seen either, so the test must also ask for a way through.
  const expectations = [...scenario.expectations, { type: 'canSneak' } as const]
  if (!session.document.change('edit.add', (draft) => draft.put('scenarios', { ...scenario, id, name, expectations })))
    return
  session.selection.selectItem('scenarios', id)
  session.app.notify('info', message('sneak.kept', { name }))
}

/** Those that have not been accepted since the analysis, those that protect from most first. */
export function openSuggestions(level: Level, suggestions: readonly CoverSuggestion[]): CoverSuggestion[] {
  const taken = new Set(Array.from(level.coverPoints.values(), ({ cell }) => cellIndex(level, cell)))
  return suggestions
    .filter(({ cell }) => !taken.has(cellIndex(level, cell)))
    .sort((a, b) => b.area.length - a.area.length)
}

export function acceptCover(session: Session, suggestions: readonly CoverSuggestion[]): void {
  const named: { name: string }[] = [...session.level.coverPoints.values()]
  const points = suggestions.map(({ cell, facing, arc }) => {
    const point = { id: newId(), name: numberedName(t('kind.coverPoints'), named), cell, facing, arc }
    named.push(point)
    return point
  })
  session.document.change('edit.add', (draft) => draft.putAll('coverPoints', points))
}

export function acceptCoverOnMap(session: Session): void {
  session.tools.pickCells((cell) => {
    const suggestions = openSuggestions(session.level, session.analysis.state.analysis?.cover.suggestions ?? [])
    acceptCover(
      session,
      suggestions.filter((suggestion) => sameCell(suggestion.cell, cell)),
    )
    return true
  })
}

export async function makeLayer(session: Session, request: LayerRequest): Promise<void> {
  const { grids } = session.level
  const outcome = await session.jobs.run('derived-layer', request)
  if (outcome.status === 'failed') session.app.notify('error', outcome.cause)
  if (outcome.status !== 'done') return
  // Cells that were painted meanwhile do no harm, but the layer must be for this map.
  if (outcome.revision !== session.document.state.revision && session.level.grids !== grids) {
    return session.app.notify('warning', message('derived.overtaken'))
  }
  addCostLayer(session, outcome.output, t(`derived.${request.from}.name`))
}

export function makeNoiseLayer(session: Session): void {
  session.tools.pickCells((cell) => {
    if (!isOnMap(session.level, cell)) return true
    void makeLayer(session, { from: 'noise', cell, loudness: session.analysis.state.loudness })
    return false
  })
}
