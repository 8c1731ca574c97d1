import { explainRoute } from '../../navigation/explain'
import type { Message } from '../../text/message'
import type { Actor } from '../world/state'
import type { World } from '../world/world'

/** Finding the obstacle takes a spread over the map, so it is done once for each path. */
const known = new WeakMap<object, Message | undefined>()

/** What keeps someone from where they are heading, if anything does. */
export function whyCutOff({ navigator }: World, { trip, body }: Actor): Message | undefined {
  if (!trip || trip.path.route.status === 'complete') return undefined
  if (!known.has(trip.path)) known.set(trip.path, explainRoute(navigator, body, trip.from, trip.goal))
  return known.get(trip.path)
}
