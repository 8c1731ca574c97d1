import { centreOf } from '../../grid/cell'
import type { Effect } from '../../model/effects'
import { profileFor } from '../../navigation/traveller'
import { message, type Message } from '../../text/message'
import { placeOf } from '../reactions/values'
import { isActive, type Cause, type PlayerState } from '../world/state'
import type { Setback, World } from '../world/world'
import { whyCutOff } from './routes'
import { cellText, listOf, quoted } from './wording'

/** Null where things already were as the effect would have them, which is no mistake. */
function whyIdle(world: World, effect: Effect, cause: Cause): Message | null {
  if (effect.type === 'setVariable') return null
  if (effect.type === 'destroy') return message('idle.nothingToDestroy')
  if (effect.type === 'wake') return message('idle.nobodyInReserve')
  if ('place' in effect && !placeOf(world, cause, effect.place)) return message('idle.nowhere')
  if (effect.type !== 'alert') return message('idle.namesNothing')
  const { team } = effect
  const members = world.state.npcs.filter(({ authored }) => team === '' || authored.team === team)
  if (members.some(isActive)) return null
  return members.length === 0 && team !== '' ? message('idle.noTeam', { team }) : message('idle.nobodyUp')
}

function describeShortfall(world: World, player: PlayerState): Message[] {
  const why = whyCutOff(world, player)
  if (!why || !player.trip) return []
  const { abilities } = profileFor(world.level, player.body)
  return [
    message('log.stoppedShort', { cell: cellText(centreOf(player.trip.goal)) }),
    why,
    ...(abilities.length > 0 ? [message('log.playerHas', { abilities: listOf(abilities.map(quoted)) })] : []),
  ]
}

/** What was meant to happen and did not, in sentences. There are none if nothing went wrong. */
export function describeSetback(world: World, setback: Setback): Message[] {
  if ('player' in setback) return describeShortfall(world, setback.player)
  const { effect, cause } = setback
  const why = whyIdle(world, effect, cause)
  const source = cause.name ? quoted(cause.name) : message('influence.player')
  return why ? [message('log.idle', { effect: message(`event.${effect.type}`), source, why })] : []
}
