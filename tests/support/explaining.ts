import { edit, type Recipe } from '@shared/edit/draft'
import { changeNode } from '@shared/edit/tree-edits'
import type { Cell } from '@shared/grid/cell'
import type { ItemInput } from '@shared/model/level'
import type { Sketch } from '@shared/model/trees/templates'
import { Playback } from '@shared/simulation/playback/playback'
import type { Message } from '@shared/text/message'
import { translate } from '@shared/text/translate'
import { alarm } from '../../scripts/examples/encounters/alarm'
import { castLevel, scenarioWith, withTree, type Cast } from './simulation'

interface Setting {
  scenario?: Partial<ItemInput<'scenarios'>>
  /** The tree `t`. */
  tree?: Sketch
  recipe?: Recipe
}

export const words = (sentences: Message[]) => sentences.map((each) => translate(each)).join(' ')

/** A run that can be asked why. Its NPCs are a, b, c, …, and the nodes of its tree n1, n2, n3, …. */
export function asking(rows: string[], cast: Cast[], { scenario, tree, recipe }: Setting = {}) {
  const level = castLevel(rows, cast, (draft) => {
    if (tree) withTree(tree)(draft)
    recipe?.(draft)
  })
  const playback = new Playback(level, scenarioWith(scenario))
  const why = (focusId = 'a', pointed?: Cell) => playback.frame({ focusId, pointed, explains: true, cones: false }).why!
  return {
    playback,
    why,
    node(id: string, focusId = 'a') {
      const { last, passedOver } = why(focusId).nodes.t[id]
      return {
        last: last && `${last.status} ${last.tick}: ${translate(last.reason)}`,
        passedOver: passedOver && translate(passedOver),
      }
    },
    facts: (focusId = 'a') => why(focusId).facts.map(({ label, value }) => `${translate(label)}: ${translate(value)}`),
    log: (npcId: string | null = 'a', withLevel = false) =>
      playback.journal
        .page({ npcId, withLevel }, playback.tick)
        .entries.map(({ tick, sentences }) => `${tick} ${words(sentences)}`),
    breaks: () =>
      playback
        .timeline()
        .marks.flatMap(({ type, tick, detail }) => (type === 'brokeOff' ? `${tick} ${translate(detail!)}` : [])),
  }
}

/** Without its memory, the watchman gives up on the alarm as soon as he turns his back on the player. */
export const forgetfulAlarm = () =>
  edit(alarm(), (draft) => {
    const root = changeNode(draft.level.trees.get('watchman')!.root, 'n2', (node) => ({ ...node, params: {} }))
    draft.update('trees', 'watchman', { root })
  }).level
