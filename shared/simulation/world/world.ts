import { cellIndex, isOnMap } from '../../grid/cell'
import { makeItem, type Level } from '../../model/level'
import type { Door, Link, Scenario } from '../../model/schema'
import type { Conditions } from '../../navigation/conditions'
import type { Navigator } from '../../navigation/navigator'
import { SightGrid } from '../../perception/sight-grid'
import type { Mark, MarkType } from '../frame'
import { cellsUnder } from './clouds'
import { firstState } from './spawn'
import type { NpcState, WorldState } from './state'

/** What runs when no scenario is chosen: the level as it stands. */
export const FREE_PLAY: Scenario = makeItem('scenarios', { id: 'free-play', name: '' })

/** The state of a run, with the maps that follow from it. */
export class World {
  state: WorldState
  sight: SightGrid
  /** What has happened on the current tick. */
  marks: Mark[] = []

  constructor(
    readonly navigator: Navigator,
    readonly scenario: Scenario,
  ) {
    this.state = firstState(navigator, scenario)
    this.sight = new SightGrid(navigator.level, navigator.conditions)
  }

  get level(): Level {
    return this.navigator.level
  }

  mark(type: MarkType, npc?: NpcState): void {
    this.marks.push({ tick: this.state.tick, type, npcId: npc?.authored.id ?? null })
  }

  isDoorOpen(door: Door): boolean {
    return this.state.doorsOpen.get(door.id) ?? door.open
  }

  isLinkEnabled(link: Link): boolean {
    return this.state.linksEnabled.get(link.id) ?? link.enabled
  }

  /** Call after smoke has come or gone. */
  refreshSight(): void {
    const smoke = this.state.clouds.flatMap((cloud) => (cloud.type === 'smoke' ? cellsUnder(cloud, this.level) : []))
    this.sight = new SightGrid(this.level, this.navigator.conditions, smoke)
  }

  /** Call after a door, a link, a wall or a hazard has changed. */
  refreshMaps(): void {
    this.navigator.setConditions(this.conditions())
    this.refreshSight()
  }

  private conditions(): Conditions {
    const { level, state } = this
    const closed = [...level.doors.values()].filter((door) => !this.isDoorOpen(door) && isOnMap(level, door.cell))
    const disabled = [...level.links.values()].filter((link) => !this.isLinkEnabled(link))
    const addedCost = new Map<number, number>()
    for (const cloud of state.clouds) {
      if (cloud.cost === 0) continue
      for (const cell of cellsUnder(cloud, level)) addedCost.set(cell, (addedCost.get(cell) ?? 0) + cloud.cost)
    }
    return {
      closedDoors: new Set(closed.map((door) => cellIndex(level, door.cell))),
      destroyed: new Set(state.destroyed.map((cell) => cellIndex(level, cell))),
      addedCost,
      disabledLinks: new Set(disabled.map((link) => link.id)),
    }
  }
}
