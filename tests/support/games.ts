import type { Recipe } from '@shared/edit/draft'
import { startGame, type Game, type GameOptions } from '@shared/runtime'
import { exportedJson } from './export-levels'
import { drawLevel } from './levels'
import { withTree } from './simulation'

/** Ann, on the left, radios while the game says that she may, and otherwise patrols. The player is on the right. */
export const depot = (recipe: Recipe = () => {}) =>
  drawLevel(
    [
      '........#.......', //
      '........#.......',
      '................',
      '........#.......',
      '........%.......',
      '........#.......',
    ],
    (draft) => {
      draft.updateSettings({ name: 'Depot', properties: [{ name: 'music', type: 'string', value: 'calm' }] })
      draft.put('variables', { id: 'alarm', name: 'Alarm', type: 'flag', value: false })
      draft.put('variables', { id: 'ammo', name: 'Ammo', scope: 'npc', type: 'number', value: 6 })
      draft.put('variables', { id: 'spot', name: 'Spot', type: 'place', value: { place: '' } })
      draft.put('markers', { id: 'player', name: 'Player', role: 'player', cell: [14, 4] })
      draft.put('zones', { id: 'mast', name: 'Mast', cell: [3, 5], width: 1, height: 1 })
      draft.put('ownNodes', { id: 'may', name: 'Has signal', group: 'condition', answer: 'never' })
      draft.put('ownNodes', {
        id: 'radio',
        name: 'Radio',
        parameters: [
          { name: 'channel', type: 'number', value: 1 },
          { name: 'urgent', type: 'flag', value: true },
          { name: 'words', type: 'text', value: 'help' },
          { name: 'from', type: 'place', value: { place: 'mast' } },
        ],
      })
      withTree([
        'selector',
        {},
        ['sequence', {}, ['ownCondition', { ownId: 'may' }], ['ownAction', { ownId: 'radio', channel: 7 }]],
        ['patrol'],
      ])(draft)
      draft.put('npcTypes', { id: 'grunt', name: 'Grunt', properties: [{ name: 'loot', type: 'int', value: 3 }] })
      draft.put('npcTypes', { id: 'signaller', name: 'Signaller', treeId: 't' })
      draft.put('patrolRoutes', { id: 'beat', name: 'Beat', waypoints: [{ cell: [0, 0] }, { cell: [7, 0] }] })
      draft.put('npcs', { id: 'ann', name: 'Ann', cell: [0, 0], treeId: 't', routeId: 'beat' })
      draft.put('doors', { id: 'gate', name: 'Gate', cell: [8, 2], open: false, opensFor: 'nobody' })
      draft.put('props', {
        id: 'lever',
        name: 'Lever',
        cell: [15, 4],
        seconds: 0.5,
        effects: [{ type: 'door', doorId: 'gate', open: true }],
      })
      recipe(draft)
    },
  )

const exported = exportedJson(depot(), 'generic')

export const startDepot = (options?: GameOptions) => startGame(exported, options)

export const steps = (game: Game, ticks: number) => Array.from({ length: ticks }, () => game.step()).flat()

/** The game's own code: there is a signal from the first second to the third, and a call never ends. */
export const RADIO: GameOptions = {
  conditions: { 'Has signal': ({ game }) => game.tick >= 20 && game.tick < 60 },
  actions: { Radio: () => 'running' },
}

/** Four seconds in which Bob is spawned at 0.5 s, a second player joins at 1 s, and Ann is removed at 3.5 s. */
export function playDepot() {
  const game = startDepot({ ...RADIO, record: true, seed: 5 })
  while (game.tick < 80) {
    if (game.tick === 10) game.spawn('Signaller', [3, 3], { name: 'Bob' })
    if (game.tick === 20) game.steerPlayer({ x: 1, y: 0 }, 'crouch', game.addPlayer({ x: 10.5, y: 0.5 }))
    if (game.tick === 70) game.remove('Ann')
    game.slidePlayer({ x: 0, y: -0.04 })
    game.step()
  }
  return game
}
