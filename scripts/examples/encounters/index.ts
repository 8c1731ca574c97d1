import { alarm } from './alarm'
import { keycard } from './keycard'
import { lightsOut } from './lights-out'
import { ownNodes } from './own-nodes'
import { tripwire } from './tripwire'

export const ENCOUNTERS = { alarm, keycard, 'lights-out': lightsOut, tripwire, 'own-nodes': ownNodes }
