import { alarm } from './alarm'
import { keycard } from './keycard'
import { lightsOut } from './lights-out'
import { ownNodes } from './own-nodes'
import { tripwire } from './tripwire'
import { body } from './body'
import { locker } from './locker'
import { firefight } from './firefight'
import { search } from './search'
import { chat } from './chat'
import { escort } from './escort'
import { leash } from './leash'

export const ENCOUNTERS = {
  alarm,
  keycard,
  'lights-out': lightsOut,
  tripwire,
  'own-nodes': ownNodes,
  body,
  locker,
  firefight,
  search,
  chat,
  escort,
  leash,
}
