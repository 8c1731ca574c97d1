import { cellIndex, isOnMap, type Cell } from '../../grid/cell'
import { effectSources, type EffectSource } from '../../model/effect-sources'
import { byId, markerOf, profileOf, type Level } from '../../model/level'
import { cellsCovered } from '../../model/objects/area'
import type { Door, Effect, Npc, Prop } from '../../model/schema'
import { itemsNamed, zoneNamed } from '../../model/tags'
import { hasAbility } from '../../navigation/cell-cost'
import { conditionsOf } from '../../navigation/conditions'
import { Navigator } from '../../navigation/navigator'
import { profileFor, type Equipped } from '../../navigation/traveller'
import { canWalkTo } from '../../perception/cover'
import { standingPlaces } from '../../perception/reach'

/** The player, or all the NPCs with one profile. */
interface Party extends Equipped {
  npcs: Npc[]
  starts: Cell[]
  waiting: Set<EffectSource>
}

const isPlayer = (party: Party): boolean => party.npcs.length === 0

/**
 * What could come about in a level at best. Everyone sets off all that they can get to, and only what opens a way
 * counts. So what is out of reach here is out of reach in any run that no scenario's event helps.
 */
export class Prospects {
  readonly openedDoors = new Set<string>()
  readonly woken = new Set<string>()
  private readonly locks = new Map<string, Door['opensFor']>()
  private readonly enabledLinks = new Set<string>()
  private readonly destroyed = new Set<number>()
  private readonly navigator: Navigator
  private readonly parties: Party[]

  constructor(private readonly level: Level) {
    this.navigator = new Navigator(level)
    const sources = effectSources(level)
    const party = (profileId: string | null, npcs: Npc[], starts: Cell[]): Party => ({
      profileId,
      abilities: new Map(),
      npcs,
      starts,
      waiting: new Set(sources),
    })
    const starts = [
      markerOf(level, 'player')?.cell,
      ...byId(level.scenarios).flatMap(({ playerStart, morePlayers }) => [
        playerStart,
        ...morePlayers.map(({ start }) => start),
      ]),
    ]
    const npcs = byId(level.npcs)
    this.parties = [
      party(
        null,
        [],
        starts.filter((cell) => Array.isArray(cell)),
      ),
      ...Array.from(new Set(npcs.map(({ profileId }) => profileOf(level, profileId).id)), (id) => {
        const members = npcs.filter(({ profileId }) => profileOf(level, profileId).id === id)
        return party(
          id,
          members,
          members.map(({ cell }) => cell),
        )
      }),
    ]
  }

  /** Call it once, before asking anything. It yields after each round. */
  *unfold(): Generator<undefined> {
    for (let hasChanged = true; hasChanged; yield) {
      hasChanged = false
      for (const party of this.parties) {
        for (const source of [...party.waiting].filter((each) => this.canSetOff(party, each))) {
          party.waiting.delete(source)
          for (const effect of source.effects) this.hopeFor(effect, party, source.cell)
          hasChanged = true
        }
      }
      const switches = {
        isDoorOpen: ({ id, open }: Door) => open || this.openedDoors.has(id),
        opensFor: ({ id, opensFor }: Door) => this.locks.get(id) ?? opensFor,
        isLinkEnabled: ({ id, enabled }: { id: string; enabled: boolean }) => enabled || this.enabledLinks.has(id),
        isLampOn: () => false,
      }
      this.navigator.setConditions(conditionsOf(this.level, switches, new Set(this.destroyed)))
    }
  }

  /** Whether there is anyone in the level who is meant to use the prop. */
  hasUserFor(prop: Prop): boolean {
    return this.parties.some((party) => party.starts.length > 0 && this.isMeantFor(party, prop))
  }

  canAnyoneUse(prop: Prop): boolean {
    return this.parties.some((party) => this.canUse(party, prop))
  }

  canAnyoneOpen(door: Door): boolean {
    if (this.openedDoors.has(door.id) || this.locks.get(door.id) === 'anyone') return true
    return door.key !== '' && this.parties.some((party) => party.starts.length > 0 && this.has(party, door.key))
  }

  canPlayerReach(cell: Cell): boolean {
    return this.canReach(this.parties[0], cell)
  }

  private has(party: Party, ability: string): boolean {
    return hasAbility(profileFor(this.level, party), ability)
  }

  private canReach(party: Party, cell: Cell): boolean {
    const router = this.navigator.router(party)
    return party.starts.some((start) => canWalkTo(router, start, cell))
  }

  private isMeantFor(party: Party, { usedBy }: Prop): boolean {
    return usedBy === 'anyone' || usedBy === (isPlayer(party) ? 'player' : 'npcs')
  }

  private canUse(party: Party, prop: Prop): boolean {
    if (!this.isMeantFor(party, prop) || !this.has(party, prop.ability)) return false
    return standingPlaces(this.navigator.router(party).grid, prop.cell).some((cell) => this.canReach(party, cell))
  }

  private canSetOff(party: Party, { placed, cell }: EffectSource): boolean {
    switch (placed.table) {
      case 'props':
        return this.canUse(party, placed.item)
      case 'zones':
        return (
          placed.item.setOffBy !== (isPlayer(party) ? 'npcs' : 'player') &&
          cellsCovered(placed.item).some((each) => this.canReach(party, each))
        )
      case 'patrolRoutes':
        return party.npcs.some(({ routeId }) => routeId === placed.item.id) && this.canReach(party, cell)
      case 'npcs':
        return party.npcs.includes(placed.item)
    }
  }

  private hopeFor(effect: Effect, party: Party, here: Cell): void {
    const { level, locks } = this
    const idsOf = (table: 'doors' | 'links' | 'npcs', name: string): string[] =>
      itemsNamed(level, table, name).map(({ id }) => id)
    if (effect.type === 'door' && (effect.open || effect.toggle))
      for (const id of idsOf('doors', effect.doorId)) this.openedDoors.add(id)
    if (effect.type === 'link' && (effect.enabled || effect.toggle))
      for (const id of idsOf('links', effect.linkId)) this.enabledLinks.add(id)
    if (effect.type === 'wake') for (const id of idsOf('npcs', effect.npcId)) this.woken.add(id)
    for (const door of effect.type === 'lock' && effect.opensFor !== 'nobody'
      ? itemsNamed(level, 'doors', effect.doorId)
      : []) {
      if (effect.type === 'lock' && (locks.get(door.id) ?? door.opensFor) !== 'anyone')
        locks.set(door.id, effect.opensFor)
    }
    if (effect.type === 'ability' && effect.granted) {
      const ids = effect.npcId === null ? [] : idsOf('npcs', effect.npcId)
      const parties =
        effect.npcId === null ? [party] : this.parties.filter(({ npcs }) => npcs.some(({ id }) => ids.includes(id)))
      for (const each of parties) each.abilities = new Map(each.abilities).set(effect.ability, true)
    }
    if (effect.type === 'destroy') {
      const zone = typeof effect.place === 'string' ? zoneNamed(level, effect.place) : undefined
      const cells = (zone ? cellsCovered(zone) : [here])
        .filter((cell) => isOnMap(level, cell))
        .map((cell) => cellIndex(level, cell))
      for (const cell of cells) if (this.navigator.terrainAt(cell).destructible) this.destroyed.add(cell)
    }
  }
}
