import { newId, numberedName } from '@shared/model/ids'
import { eventSchema, type Gait } from '@shared/model/schema'
import { message } from '@shared/text/message'
import type { z } from 'zod'
import { notify, t } from '../../session/stores/app'
import { liveWorker } from '../../session/connection'
import { change, currentLevel } from '../../session/stores/document'
import { showTab } from '../../session/dock'
import { liveStore } from '../../session/stores/live'
import { selectItem } from '../../session/stores/selection'
import { chooseTool, toolState } from '../../session/stores/tools'

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8]

export const isInPlay = (): boolean => liveStore.getState().playback !== null
export const isPlaying = (): boolean => liveStore.getState().playback?.isPlaying ?? false
export const togglePlay = (): void => void (isPlaying() ? liveWorker.pause() : liveWorker.play())

export function resetPlay(): void {
  void liveWorker.reset()
  if (toolState().tool === 'drive') chooseTool('select')
}

export function setSpeed(speed: number): void {
  liveStore.setState({ speed })
  void liveWorker.setSpeed(speed)
}

export const chooseScenario = (scenarioId: string | null): void => liveStore.setState({ scenarioId })

/** Shows a scenario at one of its ticks. */
export function jumpTo(scenarioId: string, tick: number): void {
  chooseScenario(scenarioId)
  void liveWorker.reset()
  void liveWorker.seek(tick)
}

/** Makes something happen at the current tick. The level is not altered. */
export const inject = (event: z.input<typeof eventSchema>): void => void liveWorker.inject(eventSchema.parse(event))

export async function keepRecording(): Promise<void> {
  const recorded = await liveWorker.recording()
  if (!recorded) return
  const { scenario: recording, wasEdited } = recorded
  const scenario = {
    ...recording,
    id: newId(),
    name: numberedName(t('play.recording'), currentLevel().scenarios.values()),
  }
  if (!change('edit.add', (draft) => draft.put('scenarios', scenario))) return
  if (wasEdited) notify('warning', message('play.recordedWithEdits'))
  chooseScenario(scenario.id)
  selectItem('scenarios', scenario.id)
  showTab('scenarios')
}

const DIRECTIONS: Record<string, [dx: number, dy: number]> = {
  ...{ KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0] },
  ...{ ArrowUp: [0, -1], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowRight: [1, 0] },
}
const GAIT_KEYS: Record<string, Gait> = { ShiftLeft: 'run', ShiftRight: 'run', KeyX: 'crouch' }
const heldKeys = new Set<string>()

/** Drives the player with the key at this place on the keyboard. False if the key has nothing to do with that. */
export function steer(code: string, isDown: boolean): boolean {
  const isDriving = toolState().tool === 'drive'
  const isSteering = isDriving || [...heldKeys].some((key) => key in DIRECTIONS)
  // Shift has other uses while painting, and an input discards the ticks that lie ahead.
  const isWanted = code in DIRECTIONS || code === 'KeyX' || (code in GAIT_KEYS && isSteering)
  if (isDown ? !isWanted : !heldKeys.has(code)) return false
  if (isDown && !isPlaying()) return isDriving
  if (isDown === heldKeys.has(code)) return true
  if (isDown) heldKeys.add(code)
  else heldKeys.delete(code)
  if (!isInPlay()) return true
  const sum = (axis: 0 | 1): number =>
    Math.sign([...heldKeys].reduce((total, key) => total + (DIRECTIONS[key]?.[axis] ?? 0), 0))
  if (code in DIRECTIONS) inject({ type: 'steer', dx: sum(0), dy: sum(1) })
  else inject({ type: 'gait', gait: GAIT_KEYS[[...heldKeys].findLast((key) => key in GAIT_KEYS) ?? ''] ?? 'walk' })
  return true
}

export function releaseSteering(): void {
  for (const code of heldKeys) steer(code, false)
}
