import { adoptClipping, readClipping, writeClipping } from '@shared/edit/clipping'
import { addLayer, adoptTerrain, removeItems, reorder } from '@shared/edit/definitions'
import { edit, type Draft, type Recipe } from '@shared/edit/draft'
import { blankOf, fitsOn, moveFragment, placeFragment, takeFragment, turnFragment } from '@shared/edit/fragment'
import { History, MOST_STEPS } from '@shared/edit/history'
import { applyPatch } from '@shared/edit/patch'
import { resizeLevel } from '@shared/edit/resize'
import { copyOfNode, insertNode, moveNode, removeNode } from '@shared/edit/tree-edits'
import { rearrangeWaypoints } from '@shared/edit/waypoints'
import { rectBetween } from '@shared/grid/cell'
import { floodMask, forEachInMask, fullMask } from '@shared/grid/mask'
import { ellipseMask } from '@shared/grid/shapes'
import { hasStartWaypoint, missingUses } from '@shared/model/references'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { cloneLevel, TABLES, terrainCode } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { allObjects } from '@shared/model/placement'
import { InputError } from '@shared/text/input-error'
import fc from 'fast-check'
import { expect, test } from 'vitest'

/** Every kind of edit that the editor makes, each steered by a supply of numbers. */
function kindsOfEdit(draft: Draft, numbers: number[], id: string) {
  let used = 0
  const below = (count: number) => numbers[used++ % numbers.length] % count
  const any = <T>(items: Iterable<T>) => [...items].at(below(Math.max(1, [...items].length)))
  const { level } = draft
  const cell = (): [number, number] => [below(level.width), below(level.height)]
  const named = { id, name: id }
  const grid = any(level.grids.keys())!
  const value = grid === 'terrain' ? terrainCode(any(level.terrains.values())!) : below(256)
  const paint = (mask) => draft.paint(grid, (set) => forEachInMask(mask, (x, y) => set(x, y, value)))
  const lift = () =>
    takeFragment(
      level,
      fullMask(rectBetween(cell(), cell())),
      [...level.grids.keys()],
      allObjects(level).filter(() => below(2)),
    )!
  const changeTree = (change) =>
    level.trees.has('guard') && draft.update('trees', 'guard', { root: change(level.trees.get('guard')!.root) })
  return [
    () => paint(ellipseMask(rectBetween(cell(), cell()))),
    () => paint(floodMask(level, level.grids.get(grid)!, cell())),
    () =>
      draft.put('patrolRoutes', {
        ...named,
        waypoints: [{ cell: cell() }, { cell: cell(), facing: 30 }, { cell: cell() }],
      }),
    () =>
      draft.put('npcs', {
        ...named,
        cell: cell(),
        routeId: any(level.patrolRoutes.keys()),
        startWaypoint: below(3),
        profileId: any(level.profiles.keys()),
      }),
    () => draft.put('coverPoints', { ...named, cell: cell(), facing: below(360) }),
    () => draft.put('links', { ...named, from: cell(), to: cell() }),
    () => draft.put('zones', { ...named, cell: cell() }),
    () =>
      draft.put('scenarios', {
        ...named,
        playerStart: cell(),
        events: [...level.npcs.keys()].map((npcId) => ({ type: 'damage', npcId })),
      }),
    () => addLayer(draft, { ...named, color: '#123456' }),
    () => adoptTerrain(draft, { ...any(level.terrains.values())!, ...named }),
    () => reorder(draft, 'terrains', any(level.terrains.keys())!, 1),
    () => ((table) => removeItems(draft, table, [any(level[table].keys()) ?? '']))(any(TABLES)!),
    () => resizeLevel({ width: 1 + below(40), height: 1 + below(40) }, [below(9) - 4, below(9) - 4])(draft),
    () =>
      rearrangeWaypoints(draft, any(level.patrolRoutes.keys()) ?? '', (waypoints) =>
        waypoints.toReversed().slice(below(2)),
      ),
    () => draft.updateSettings({ lightLayerId: any(level.layers.keys()) ?? null, cellSize: 1 + below(5) }),
    () => changeTree((root) => moveNode(root, `n${below(18)}`, `n${below(18)}`, below(3))),
    () =>
      changeTree((root) =>
        insertNode(removeNode(root, `n${below(18)}`), root.id, 0, copyOfNode(root.children[0] ?? root)),
      ),
    () => {
      const fragment = lift()
      const turned = turnFragment(
        level,
        fragment,
        any(['flipAcross', 'flipDown', 'rotateLeft', 'rotateRight'] as const)!,
      )
      if (!fitsOn(level, turned)) return
      placeFragment(draft, blankOf(level, fragment))
      placeFragment(draft, turned)
    },
    () =>
      placeFragment(
        draft,
        moveFragment(
          level,
          adoptClipping(draft, readClipping(writeClipping({ source: level, fragment: lift() }))),
          cell(),
        ),
      ),
  ]
}

test('any series of edits, undone, gives back the same bytes, and redone, the same again', () => {
  const steps = fc.array(fc.tuple(fc.nat(), fc.array(fc.nat(), { minLength: 9, maxLength: 9 })), {
    minLength: 5,
    maxLength: 30,
    size: 'max',
  })
  const property = fc.property(fc.noBias(steps), (series) => {
    let level = newLevel({ width: 20, height: 14 })
    let follower = cloneLevel(level)
    const history = new History('start')
    const texts = [writeLevel(level)]
    const take = (edited) => {
      level = edited.level
      // The main process and the worker get the same level from the patches alone.
      follower = applyPatch(follower, structuredClone(edited.patch)).level
      const text = writeLevel(level)
      expect(writeLevel(follower)).toBe(text)
      return text
    }
    for (const [index, [kind, numbers]] of series.entries()) {
      const edited = edit(level, (draft) => {
        const kinds = kindsOfEdit(draft, numbers, `item${index}`)
        kinds[kind % kinds.length]()
      })
      if (edited.patch.length === 0) continue
      texts.push(take(edited))
      history.record('edit.change', edited.inverse)
      const reopened = readLevel(texts.at(-1)!)
      expect(reopened.warnings).toEqual([])
      expect(missingUses(reopened.level), 'no reference dangles').toEqual([])
      expect([...level.npcs.values()].filter((npc) => !hasStartWaypoint(level, npc))).toEqual([])
      expect(writeLevel(reopened.level)).toBe(texts.at(-1))
    }
    for (const text of texts.toReversed().slice(1)) expect(take(history.undo(level))).toBe(text)
    expect(history.state).toBe('start')
    for (const text of texts.slice(1)) expect(take(history.redo(level))).toBe(text)
  })
  fc.assert(property, { seed: 5, numRuns: 60 })
})

function recordSizes(count: number, mergeKey?: string) {
  let level = newLevel({ width: 2, height: 2 })
  const history = new History('start')
  for (let step = 1; step <= count; step++) {
    const edited = edit(level, (draft) => draft.updateSettings({ cellSize: step + 1 }))
    history.record('edit.change', edited.inverse, mergeKey)
    level = edited.level
  }
  let undone = 0
  for (let edited; (edited = history.undo(level)); undone++) level = edited.level
  return { undone, cellSize: level.settings.cellSize }
}

test('the oldest steps are forgotten past the bound', () => {
  expect(recordSizes(MOST_STEPS + 10)).toEqual({ undone: MOST_STEPS, cellSize: 11 })
})

test('one drag of a slider is one step', () => {
  expect(recordSizes(30, 'drag')).toEqual({ undone: 1, cellSize: 1 })
})

test.each<[string, Recipe, RegExp]>([
  [
    'a 17th cost layer',
    (draft) => [...Array(15).keys()].forEach((n) => addLayer(draft, { id: `l${n}`, name: '', color: '#000000' })),
    /16 cost layers/,
  ],
  ['a side of 2049 cells', resizeLevel({ width: 2049, height: 1 }, [0, 0]), /2048/],
  [
    '10,001 objects',
    (draft) =>
      draft.putAll(
        'doors',
        [...Array(10_001).keys()].map((n) => ({ id: `d${n}`, name: '', cell: [0, 0] })),
      ),
    /10000 objects/,
  ],
  ['a negative speed', (draft) => draft.put('npcs', { id: 'a', name: '', cell: [0, 0], speed: -1 }), /speed/],
])('%s is refused, and leaves nothing half done', (_name, recipe, complaint) => {
  const level = newLevel({ width: 3, height: 3 })
  const before = writeLevel(level)
  const attempt = () =>
    edit(level, (draft) => {
      draft.paint('terrain', (set) => set(1, 1, 35))
      recipe(draft)
    })
  expect(attempt).toThrow(InputError)
  expect(attempt).toThrow(complaint)
  expect(writeLevel(level)).toBe(before)
})
