import type { Message } from '../../../text/message'
import { recordsIn, setAside, type Json } from './migration'

/** The traits of version 1, each with the value that it had where a file left it out. */
const TRAITS: Json = {
  profileId: null,
  treeId: 'guard',
  speed: 2,
  turnRate: 360,
  health: 100,
  sightRange: 8,
  sightAngle: 90,
  loseSightRange: 10,
  detectionSeconds: 0,
  memorySeconds: 5,
}
const LOOKS = new Map<unknown, Json>([
  ['guard', { icon: 'shield', color: '#e8ecf3' }],
  ['scout', { icon: 'eye', color: '#ffd166' }],
  ['camera', { icon: 'camera', color: '#8ecdf5' }],
])
const COLORS = ['#f4978e', '#b5e48c', '#cdb4f6', '#7fe0d4', '#ffb86b', '#f7aef8']

const traitOf = (item: Json, key: string): unknown => (Object.hasOwn(item, key) ? item[key] : TRAITS[key])

/** One who cannot move is no kind of one who can, however alike they are otherwise. */
function unlikeness(npc: Json, preset: Json): number {
  const differing = Object.keys(TRAITS).filter((key) => traitOf(npc, key) !== traitOf(preset, key))
  return differing.length + ((traitOf(npc, 'speed') === 0) === (traitOf(preset, 'speed') === 0) ? 0 : 100)
}

/** Version 1 forgot which preset an NPC came from, so each gets the type that it is most like, and overrides the rest. */
export function presetsToTypes(file: Json, npcs: Json[], notices: Message[]): void {
  const presets = recordsIn(file.presets)
  setAside([file], 'npcTypes', notices)
  for (const key of ['icon', 'color', 'properties']) setAside(presets, key, notices)
  for (const key of ['typeId', 'overrides']) setAside(npcs, key, notices)
  file.npcTypes = file.presets
  delete file.presets
  presets.forEach((preset, index) =>
    Object.assign(preset, LOOKS.get(preset.id) ?? { color: COLORS[index % COLORS.length] }),
  )

  // Of two presets with one id, the later will get another.
  const candidates = presets.filter((preset) => presets.find(({ id }) => id === preset.id) === preset)
  if (candidates.length === 0) return
  for (const npc of npcs) {
    const type = candidates.reduce((best, other) => (unlikeness(npc, other) < unlikeness(npc, best) ? other : best))
    npc.typeId = type.id
    for (const key of Object.keys(TRAITS)) {
      npc[key] = traitOf(npc, key)
      if (npc[key] === traitOf(type, key)) Reflect.deleteProperty(npc, key)
    }
  }
}
