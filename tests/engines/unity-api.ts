import { edit } from '@shared/edit/draft'
import type { Level } from '@shared/model/level'
import { ValueList } from '@shared/runtime/save'
import { Simulation } from '@shared/simulation/simulation'
import type { Dice } from '../support/navigation-levels'
import { scenarioWith } from '../support/simulation'
import type { Case } from './unity-cases'

/** By the name of a case in `dotnet/Checks/Api.cs`. That the API plays as the editor does is the fidelity check's to show. */
const ANSWERS = {
  marked: 'True',
  generic: 'This is not a Picket export for Unity. Export it with the target "unity".',
  newer: 'The export has version 3. Update the Picket package.',
  cut: 'The export is not valid JSON: expected a value on line 3.',
  twice: 'The export is not valid JSON: expected "width" only once on line 1.',
  deep: 'The export is not valid JSON: expected at most 64 levels on line 1.',
  mistyped: '"export.width" is wrong: it must be a number.',
  noNpc: 'There is no NPC named "Bob". Choose from: Ann.',
  noNode: 'There is no own action named "Has signal". Choose from: Radio.',
  range: '"smoke.radius" is wrong: it must be a number from 0.5 to 64, and is 99.',
  nan: `"position" must be a number from -Infinity to Infinity, and is NaN. (Parameter 'position')`,
  kind: 'The variable "Alarm" holds a flag, and was given a number.',
  toggle: 'The variable "Ammo" holds a number, and was given a flag.',
  loneHalt: '"Radio" has a halt, but no action.',
  keptCall: 'A NodeCall is good only during the call. Keep its Npc and its values instead.',
  noLists: 'True',
  otherNpcs: 'The save is of another level, or its map, NPCs or trees have changed since.',
  whose: 'Each NPC has its own "Ammo". Name the NPC.',
  noPlaytest: 'Start the game with Record = true to have a playtest.',
  damaged: 'The save is damaged: its checksum does not match.',
  noParameter:
    '"Radio" has no number parameter "words". It has: channel (number), urgent (flag), words (text), from (place).',
  stepInNode: "Step cannot be called from one of the game's nodes, which run during a tick.",
  properties: 'calm 3',
  world: '2,5 2,1',
  longFrame: '5',
  parameters: '7 True help 3.5,5.5',
  throws: '1 patrol',
  listens: 'ann',
  removesInLoop: '0',
  selfTest: '0 1',
}

export const API_CASES = Object.entries(ANSWERS).map(([name, answer]): Case => [`api ${name}`, answer])

function bitsOf(number: number) {
  const list = new ValueList()
  list.real(number)
  return String(list.values[0])
}

/** The port reads numbers itself. Among these are ties, and the ends of the range. */
export function numberCases(roll: Dice): Case[] {
  const edges = ['9007199254740993', '9007199254740995', '5e-324', '2.2250738585072011e-308', '1.7976931348623157e+308']
  const random = Array.from({ length: 500 }, () => ((roll.below(2e9) - 1e9) / 7919) * 10 ** (roll.below(40) - 25))
  return [...edges, '0.99999999999999999', '-0.1', ...random].map((text) => [`number ${text}`, bitsOf(Number(text))])
}

/** The level with one NPC, and what the editor has it do while a player drifts past its post. */
export function guardAlone(whole: Level, id: string, roll: Dice): { level: Level; track: Case } {
  const others = [...whole.npcs.keys()].filter((other) => other !== id)
  const { level } = edit(whole, (draft) => draft.remove('npcs', ...others))
  const [x, y] = level.npcs.get(id)!.cell
  const drift = (at: number, most: number) => Math.min(most - 1, Math.max(1, at + (roll.below(9) - 4) / 16))
  const track = [{ x: drift(x + 1.5, level.width), y: drift(y + 1.5, level.height) }]
  while (track.length < 400)
    track.push({ x: drift(track.at(-1)!.x, level.width), y: drift(track.at(-1)!.y, level.height) })
  const inputs = track.map((at, tick) => ({ type: 'place', at: tick / 20, player: 1, gait: 'walk', ...at }))
  const playtest = { players: [track[0]], inputs, answers: [], hash: '' }
  const simulation = new Simulation(level, scenarioWith({ playtest }))
  const [npc] = simulation.state.npcs
  const caught = () => simulation.marks.some(({ type }) => type === 'caught')
  const poses = track.map((_, tick) => {
    const wasCaught = tick === 0 && caught()
    simulation.step()
    return `${npc.brain.state}${wasCaught || caught() ? '!' : ''}:${bitsOf(npc.x)}:${bitsOf(level.height - npc.y)}`
  })
  return { level, track: [`track ${track.map((at) => `${at.x},${level.height - at.y}`).join(' ')}`, poses.join(' ')] }
}
