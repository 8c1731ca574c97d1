// Plays a job in the built web runtime. `tests/engines/dotnet/Play/Job.cs` does the same in C#.
import type { Game, GameOptions, NodeCall, Npc, Player, startGame, Status } from '@shared/runtime'
import { Digest } from '@shared/simulation/saving/digest'
import { tryCall } from './calls'
import type { Job, Trace } from './jobs'

const STATUSES: Status[] = ['failure', 'success', 'running']

function act(call: NodeCall) {
  const { game, npc } = call
  if (call.isStart && call.flag('loud'))
    game.makeNoise(call.place('where') ?? [Math.floor(npc.x), Math.floor(npc.y)], call.number('size') > 2 ? 3 : 6)
  return STATUSES[(Math.floor(game.tick / 4) + call.text('word').length) % 3]
}

const CODE: GameOptions = {
  conditions: { luck: ({ game }) => game.tick % 37 < 3 },
  actions: {
    act: { tick: act, halt: ({ game }) => game.raise({ type: 'setVariable', variableId: 'flag', how: 'toggle' }) },
  },
}

function view(game: Game, seen: Digest) {
  const see = ({ pose, health, linkId }: Npc | Player, ...more: number[]) => {
    for (const value of [...more, pose.x, pose.y, pose.facing, health]) seen.real(value)
    seen.text(linkId ?? '')
  }
  const say = (...words: unknown[]) => seen.text(words.join(' '))
  for (const npc of game.npcs()) {
    const { velocity, route } = npc
    see(npc, npc.suspicion, velocity.x, velocity.y, npc.lastKnown?.x ?? -1, route.at(-1)?.x ?? 0, route.length)
    say(npc.id, npc.name, npc.type?.name, npc.state, npc.target, +npc.seesPlayer, Object.keys(npc.properties).length)
  }
  for (const player of game.players()) {
    see(player)
    say(player.number, player.gait, player.hiddenIn)
  }
  for (const door of game.doors()) say(door.id, ...door.cell, door.height, +door.open, door.opensFor)
  for (const prop of game.props()) say(prop.id, prop.facing, +prop.enabled, prop.timesUsed)
  for (const lamp of game.lamps()) say(lamp.id, lamp.brightness, +lamp.enabled)
  return String(seen)
}

export function playOnWeb(start: typeof startGame, exported: unknown, job: Job, ticks = job.ticks) {
  const { scenario, seed, players, calls = [] } = job
  const begin = (saved?: string) => {
    const options = scenario ? { scenario } : { seed, players, record: true, ...(job.hasCode && CODE) }
    const started = start(exported, { ...options, saved })
    // Each later frame then runs one tick, and leaves the poses part of the way to the next.
    started.update(0.03)
    return started
  }
  const trace: Trace = { digests: [], views: [], hash: '', saved: '', playtest: null }
  let [game, seen] = [begin(), new Digest()]
  for (;;) {
    for (const call of calls) if (call.tick === game.tick) seen.text(tryCall(game, call))
    trace.digests.push(game.digest())
    trace.views.push(view(game, seen))
    seen = new Digest()
    if (game.tick === job.resumeAt) game = begin((trace.saved = game.save()))
    if (game.tick === ticks) break
    for (const { tick, type, npcId, player = 0, subject, ...change } of game.update(0.05))
      seen.text([tick, type, npcId, player, subject?.name, change.from, change.to].join(' '))
  }
  return { game, trace: { ...trace, hash: game.hash, playtest: scenario ? null : game.playtest() } }
}
