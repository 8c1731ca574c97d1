import type { Gait } from '@shared/model/schema'
import type { Session } from '../../session/session'
import { inject } from './actions'

const DIRECTIONS: Record<string, [dx: number, dy: number]> = {
  ...{ KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0] },
  ...{ ArrowUp: [0, -1], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowRight: [1, 0] },
}
const DEED_KEYS: Record<string, 'use' | 'takeDown'> = { KeyE: 'use', KeyQ: 'takeDown' }
const GAIT_KEYS: Record<string, Gait> = { ShiftLeft: 'run', ShiftRight: 'run', KeyX: 'crouch' }

/** Drives the player with the key at this place on the keyboard. False if the key has nothing to do with that. */
export function steer(session: Session, code: string, isDown: boolean): boolean {
  const heldKeys = session.steeringKeys
  const isDriving = session.tools.tool === 'drive'
  const isSteering = isDriving || [...heldKeys].some((key) => key in DIRECTIONS)
  if (code in DEED_KEYS && isDown && isSteering && session.live.isInPlay) {
    inject(session, { type: DEED_KEYS[code] })
    return true
  }
  // Shift has other uses while painting, and an input discards the ticks that lie ahead.
  const isWanted = code in DIRECTIONS || code === 'KeyX' || (code in GAIT_KEYS && isSteering)
  if (isDown ? !isWanted : !heldKeys.has(code)) return false
  if (isDown && !session.live.isPlaying) return isDriving
  if (isDown === heldKeys.has(code)) return true
  if (isDown) heldKeys.add(code)
  else heldKeys.delete(code)
  if (!session.live.isInPlay) return true
  const sum = (axis: 0 | 1): -1 | 0 | 1 => {
    const total = [...heldKeys].reduce((soFar, key) => soFar + (DIRECTIONS[key]?.[axis] ?? 0), 0)
    return total < 0 ? -1 : total > 0 ? 1 : 0
  }
  if (code in DIRECTIONS) inject(session, { type: 'steer', dx: sum(0), dy: sum(1) })
  else
    inject(session, {
      type: 'gait',
      gait: GAIT_KEYS[[...heldKeys].findLast((key) => key in GAIT_KEYS) ?? ''] ?? 'walk',
    })
  return true
}

export function releaseSteering(session: Session): void {
  for (const code of session.steeringKeys) steer(session, code, false)
}
