import type { Draft } from '@shared/edit/draft'
import { centreOf, distance, type Cell } from '@shared/grid/cell'
import { gridOf, TERRAIN_GRID, type ItemInput } from '@shared/model/level'
import { hasLineOfSight } from '@shared/perception/sight'
import { SightGrid } from '@shared/perception/sight-grid'

/** Left, top, right and bottom, all included. Two numbers are one cell. */
export type Box = [number, number, number, number] | Cell

/** Paints boxes with the terrain that has this symbol. */
export function fill(draft: Draft, symbol: string, ...boxes: Box[]): void {
  draft.paint(TERRAIN_GRID, (set) => {
    for (const [left, top, right = left, bottom = top] of boxes) {
      for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) set(x, y, symbol.charCodeAt(0))
    }
  })
}

export function outline(draft: Draft, symbol: string, [left, top, right = left, bottom = top]: Box): void {
  fill(draft, symbol, [left, top, right, top], [left, bottom, right, bottom])
  fill(draft, symbol, [left, top, left, bottom], [right, top, right, bottom])
}

/** Adds to a cost layer around each source, fading with distance and stopping at walls. */
export function glow(draft: Draft, layer: string, radius: number, ...sources: Cell[]): void {
  const sight = new SightGrid(draft.level)
  const { width } = draft.level
  const values = gridOf(draft.level, layer)
  draft.paint(layer, (set) =>
    values.forEach((_, index) => {
      const cell: Cell = [index % width, Math.floor(index / width)]
      if (sight.flagsAt(...cell) !== 0) return
      const lit = sources.filter((source) => hasLineOfSight(sight, centreOf(source), centreOf(cell)))
      const share = lit.reduce((sum, at) => sum + Math.max(0, 1 - distance(centreOf(at), centreOf(cell)) / radius), 0)
      set(...cell, Math.min(255, Math.round(share * 10) * 32))
    }),
  )
}

export const idOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-')
export const named = (name: string): { id: string; name: string } => ({ id: idOf(name), name })

type Stop = [x: number, y: number, wait?: number, facing?: number, sweep?: number]

export function route(draft: Draft, name: string, mode: ItemInput<'patrolRoutes'>['mode'], ...stops: Stop[]): void {
  const waypoints = stops.map(([x, y, wait, facing, sweep]) => ({ cell: [x, y] as Cell, wait, facing, sweep }))
  draft.put('patrolRoutes', { ...named(name), mode, waypoints })
}

/** Guards, unless they name another type. */
export function npcs(draft: Draft, all: ItemInput<'npcs'>[]): void {
  draft.putAll(
    'npcs',
    all.map((npc) => ({ typeId: 'guard', ...npc })),
  )
}

export function cover(draft: Draft, ...points: [name: string, x: number, y: number, facing: number][]): void {
  for (const [name, x, y, facing] of points) draft.put('coverPoints', { ...named(name), cell: [x, y], facing })
}

export function markers(draft: Draft, player: Cell, goal: Cell): void {
  draft.put('markers', { ...named('Player'), role: 'player', cell: player })
  draft.put('markers', { ...named('Goal'), role: 'goal', cell: goal })
}
