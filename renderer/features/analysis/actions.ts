import type { CoverSuggestion } from '@shared/analysis/cover/result'
import { drivingEvents } from '@shared/analysis/sneak/driving'
import type { Sneak } from '@shared/analysis/sneak/result'
import { toTicks } from '@shared/behavior/ticks'
import { cellIndex, isOnMap, sameCell } from '@shared/grid/cell'
import { newId, numberedName } from '@shared/model/ids'
import type { Level } from '@shared/model/level'
import { message } from '@shared/text/message'
import type { LayerRequest } from '@shared/protocol/analysis'
import { addCostLayer } from '../../editing/adding'
import { analysisStore } from './state'
import { notify, t } from '../../session/stores/app'
import { liveWorker } from '../../session/connection'
import { change, currentLevel, documentStore } from '../../session/stores/document'
import { runJob } from '../../session/stores/jobs'
import { liveStore } from '../../session/stores/live'
import { selectItem } from '../../session/stores/selection'
import { pickCells } from '../../session/stores/tools'

let stopWatching: (() => void) | undefined

/** Drives the player along the route in a new run, which leaves the level as it is, and shows one of its moments. */
export function showSneakAt(sneak: Sneak, seconds: number): void {
  stopWatching?.()
  void liveWorker.reset()
  let tick = 0
  for (const event of drivingEvents(
    sneak,
    currentLevel().scenarios.get(liveStore.getState().scenarioId ?? '') ?? null,
  )) {
    void liveWorker.step(toTicks(event.at) - tick)
    void liveWorker.inject(event)
    tick = toTicks(event.at)
  }
  void liveWorker.step(toTicks(seconds) - tick)
}

/** Plays the route, and stops at its end, after which nothing says that the player stays unseen. */
export function watchSneak(sneak: Sneak): void {
  showSneakAt(sneak, 0)
  const end = toTicks(sneak.seconds)
  if (end === 0) return
  void liveWorker.play()
  let hasBegun = false
  stopWatching = liveStore.subscribe(({ frame, playback }) => {
    if (!frame || !playback) return hasBegun && stopWatching?.()
    if (frame.tick < end) hasBegun ||= playback.isPlaying
    else if (hasBegun) {
      stopWatching?.()
      void liveWorker.seek(end)
    }
  })
}

export function keepSneak({ scenario }: Sneak): void {
  if (!scenario) return
  const [id, name] = [newId(), numberedName(t('sneak.name'), currentLevel().scenarios.values())]
  // A player who is walled off is never seen either, so the test must also ask for a way through.
  const expectations = [...scenario.expectations, { type: 'canSneak' } as const]
  if (!change('edit.add', (draft) => draft.put('scenarios', { ...scenario, id, name, expectations }))) return
  selectItem('scenarios', id)
  notify('info', message('sneak.kept', { name }))
}

/** Those that have not been accepted since the analysis, those that protect from most first. */
export function openSuggestions(level: Level, suggestions: readonly CoverSuggestion[]): CoverSuggestion[] {
  const taken = new Set(Array.from(level.coverPoints.values(), ({ cell }) => cellIndex(level, cell)))
  return suggestions
    .filter(({ cell }) => !taken.has(cellIndex(level, cell)))
    .sort((a, b) => b.area.length - a.area.length)
}

export function acceptCover(suggestions: readonly CoverSuggestion[]): void {
  const named: { name: string }[] = [...currentLevel().coverPoints.values()]
  const points = suggestions.map(({ cell, facing, arc }) => {
    const point = { id: newId(), name: numberedName(t('kind.coverPoints'), named), cell, facing, arc }
    named.push(point)
    return point
  })
  change('edit.add', (draft) => draft.putAll('coverPoints', points))
}

export function acceptCoverOnMap(): void {
  pickCells((cell) => {
    const suggestions = openSuggestions(currentLevel(), analysisStore.getState().analysis?.cover.suggestions ?? [])
    acceptCover(suggestions.filter((suggestion) => sameCell(suggestion.cell, cell)))
    return true
  })
}

export async function makeLayer(request: LayerRequest): Promise<void> {
  const { grids } = currentLevel()
  const outcome = await runJob<Uint8Array>('derived-layer', request)
  if (outcome.status === 'failed') notify('error', outcome.cause)
  if (outcome.status !== 'done') return
  // Cells that were painted meanwhile do no harm, but the layer must be for this map.
  if (outcome.revision !== documentStore.getState().revision && currentLevel().grids !== grids) {
    return notify('warning', message('derived.overtaken'))
  }
  addCostLayer(outcome.output, t(`derived.${request.from}.name`))
}

export function makeNoiseLayer(): void {
  pickCells((cell) => {
    if (!isOnMap(currentLevel(), cell)) return true
    void makeLayer({ from: 'noise', cell, loudness: analysisStore.getState().loudness })
    return false
  })
}
