import { cellOf, type Cell } from '@shared/grid/cell'
import { markerOf, type TableName } from '@shared/model/level'
import { npcTraitsSchema } from '@shared/model/schema'
import type { Watch } from '@shared/protocol/live'
import type { LabStore } from '../features/lab/state'
import { focusedNpc } from './cast'
import type { LiveWorker } from './hosts'
import type { CoreStores } from './stores/core'
import { flattenTree } from '@shared/behavior/flat-tree'
import { byId } from '@shared/model/level'
import type { Npc } from '@shared/model/schema'

/** The view is told in steps of this many cells, so that a small pan asks for nothing new. */
const VIEW_STEP = 16
/** The tables of which Outcome has something to say, beside NPCs. */
const THINGS: TableName[] = ['doors', 'props', 'lamps', 'links', 'zones', 'variables']
const DEFAULT_SPEED = npcTraitsSchema.parse({}).speed

/** Where the reach overlay spreads from. */
export const reachOrigin = ({ live, selection, document }: CoreStores): Cell | undefined =>
  live.state.reachFrom ?? selection.cell() ?? markerOf(document.level, 'player')?.cell

/** Tells the live worker what the window wants to be shown: the view, the NPC in focus, a route, and so on. */
export class LiveQueries {
  private sent: Partial<Watch> = {}

  constructor(
    private readonly liveWorker: LiveWorker,
    private readonly stores: CoreStores,
    private readonly lab: LabStore,
  ) {}

  sendChanges(): void {
    const queries = this.current()
    const changes = Object.entries(queries).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(this.sent[key as keyof Watch]),
    )
    this.sent = queries
    if (changes.length > 0) void this.liveWorker.watch(Object.fromEntries(changes))
  }

  /** A new worker knows nothing of what the last was told. */
  sendAll(): void {
    this.sent = {}
    this.sendChanges()
    void this.liveWorker.setSpeed(this.stores.live.state.speed)
  }

  /** While a place choice is being tuned, the map shows its scores for the first NPC that goes by it. */
  private firstChooser(): Npc | undefined {
    const [choice, { level }] = [this.stores.selection.sole('placeChoices'), this.stores.document]
    if (!choice) return undefined
    const trees = [...level.trees.values()].filter((tree) =>
      flattenTree(level, tree).some(
        (node) => node.role === 'action' && 'choice' in node.params && node.params.choice === choice.id,
      ),
    )
    return byId(level.npcs).find(({ treeId }) => trees.some(({ id }) => id === treeId))
  }

  /** Only with the tools that leave the pointer free to ask. */
  private pointedCell(): Cell | null {
    const { app, tools, pointer } = this.stores
    const { point, isDragging } = pointer.state
    const asks = app.state.showsWhy && focusedNpc(this.stores) && (tools.tool === 'select' || tools.tool === 'drive')
    return asks && point && !isDragging ? cellOf(point) : null
  }

  private current(): Watch {
    const { app, live, selection, viewport } = this.stores
    const { scenarioId, probeEnds, overlay, overlayProfileId, logsEveryone, logsLevel, breakpoints } = live.state
    const [npc, { items }] = [focusedNpc(this.stores), selection.state]
    const { x, y, width, height } = viewport.visibleCells(VIEW_STEP / 2)
    const snap = (value: number): number => Math.floor(value / VIEW_STEP) * VIEW_STEP
    const from = probeEnds?.from ?? selection.cell()
    const reachFrom = overlay === 'reach' && reachOrigin(this.stores)
    return {
      scenarioId,
      focusId: (npc ?? this.firstChooser())?.id ?? null,
      thing: items.length === 1 && THINGS.includes(items[0].table) ? items[0] : null,
      pointed: this.pointedCell(),
      log: app.openTab === 'log' ? { npcId: (!logsEveryone && npc?.id) || null, withLevel: logsLevel } : null,
      breakpoints,
      view: { x: snap(x), y: snap(y), width: snap(width) + 2 * VIEW_STEP, height: snap(height) + 2 * VIEW_STEP },
      cones: app.preferences.showCones,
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
      lab: this.lab.query(),
    }
  }
}
