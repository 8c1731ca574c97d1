import { translate, type Frame } from './source'

// Fields are listed one by one, so that a field added to a frame leaves the digests alone.

const xy = (point: { x: number; y: number } | null) => point && [point.x, point.y]
const lines = ({ points, starts }: Frame['cones']) => [[...points], [...starts]]

/** What the canvas draws. */
export const sceneOf = ({ player, ...frame }: Frame) => [
  frame.tick,
  frame.npcs.map((npc) => [
    [npc.id, xy(npc), npc.facing, npc.radius, npc.health, npc.state, npc.seesPlayer, npc.suspicion],
    [npc.pathStatus, npc.coverId, npc.inCover, xy(npc.lastKnown), npc.linkId],
  ]),
  lines(frame.cones),
  lines(frame.paths),
  player && [xy(player), player.facing, player.gait, player.seen, player.caught, player.linkId, player.path.map(xy)],
  frame.closedDoors.toSorted(),
  frame.disabledLinks.toSorted(),
  frame.destroyed,
  frame.clouds.map((cloud) => [cloud.type, xy(cloud), cloud.radius, cloud.secondsLeft]),
  frame.noises.map((noise) => [xy(noise), noise.loudness, noise.age]),
]

/** Translating is slow, and most sentences recur. */
const sentences = new Map<string, string[]>()

/** The focused NPC's node statuses and Outcome. The Outcome is taken as text, since no user sees a message's key. */
export function focusOf({ focus }: Frame) {
  const { npcId, treeId, nodes, outcome } = focus!
  const texts = outcome.map((message) => {
    const key = JSON.stringify(message)
    if (!sentences.has(key)) sentences.set(key, [translate(message, 'en'), translate(message, 'zh-CN')])
    return sentences.get(key)
  })
  const statuses = Object.entries(nodes).map(([id, status]) => `${id} ${status}`)
  return [npcId, treeId, statuses.sort(), texts]
}
