import type { Cell } from '@shared/grid/cell'
import { markerOf } from '@shared/model/level'
import { cellsOf } from '@shared/model/placement'
import { npcTraitsSchema } from '@shared/model/schema'
import { message } from '@shared/text/message'
import type { Watch } from '@shared/protocol/live'
import { appStore, notify, preferences } from './stores/app'
import { liveWorker } from './connection'
import { currentLevel, documentStore } from './stores/document'
import { labQuery, labStore } from '../features/lab/state'
import { liveStore } from './stores/live'
import { selectedObjects, selection, selectionStore, soleSelected } from './stores/selection'
import { viewportStore, visibleCells } from './stores/viewport'

/** The view is told in steps of this many cells, so that a small pan asks for nothing new. */
const VIEW_STEP = 16
const DEFAULT_SPEED = npcTraitsSchema.parse({}).speed

function selectedCell(): Cell | undefined {
  const { items, waypoint } = selection()
  const [placed] = items.length === 1 ? selectedObjects() : []
  return placed && cellsOf(placed)[waypoint ?? 0]
}

/** Shows the route from the selection, or else from the player, to a cell. */
export function probeTo(to: Cell): void {
  const { overlay } = liveStore.getState()
  if (overlay === 'reach') return liveStore.setState({ reachFrom: to })
  const from = selectedCell() ? null : markerOf(currentLevel(), 'player')?.cell
  if (from === undefined) notify('info', message('notice.probeNeedsStart'))
  else liveStore.setState({ probeEnds: { from, to } })
}

export const reachOrigin = (): Cell | undefined =>
  liveStore.getState().reachFrom ?? selectedCell() ?? markerOf(currentLevel(), 'player')?.cell

function currentWatch(): Watch {
  const { scenarioId, probeEnds, overlay, overlayProfileId } = liveStore.getState()
  const npc = soleSelected('npcs')
  const { x, y, width, height } = visibleCells(VIEW_STEP / 2)
  const snap = (value: number): number => Math.floor(value / VIEW_STEP) * VIEW_STEP
  const from = probeEnds?.from ?? selectedCell()
  const reachFrom = overlay === 'reach' && reachOrigin()
  return {
    scenarioId,
    focusId: npc?.id ?? null,
    view: { x: snap(x), y: snap(y), width: snap(width) + 2 * VIEW_STEP, height: snap(height) + 2 * VIEW_STEP },
    cones: preferences().showCones,
    probe:
      probeEnds && from
        ? {
            from,
            to: probeEnds.to,
            profileId: npc ? npc.profileId : overlayProfileId,
            speed: npc?.speed || DEFAULT_SPEED,
          }
        : null,
    reach: reachFrom ? { from: reachFrom, profileId: overlayProfileId } : null,
    lab: labQuery(),
  }
}

let told: Partial<Watch> = {}

function tellChanges(): void {
  const watch = currentWatch()
  const changes = Object.entries(watch).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(told[key as keyof Watch]),
  )
  told = watch
  if (changes.length > 0) void liveWorker.watch(Object.fromEntries(changes))
}

/** A new worker knows nothing of what the last was told. */
export function tellEverything(): void {
  told = {}
  tellChanges()
  void liveWorker.setSpeed(liveStore.getState().speed)
}

export function keepWorkerTold(): void {
  documentStore.subscribe(({ level }) => {
    const { scenarioId, overlayProfileId } = liveStore.getState()
    if (scenarioId !== null && !level.scenarios.has(scenarioId)) liveStore.setState({ scenarioId: null })
    if (overlayProfileId !== null && !level.profiles.has(overlayProfileId))
      liveStore.setState({ overlayProfileId: null })
  })
  for (const store of [appStore, documentStore, selectionStore, viewportStore, liveStore, labStore])
    store.subscribe(tellChanges)
}
