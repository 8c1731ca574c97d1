import { CircleDot, SkipBack, StepBack, StepForward } from 'lucide-react'
import { t } from '../../session/stores/app'
import { liveWorker } from '../../session/connection'
import { liveStore } from '../../session/stores/live'
import { isInPlay, isPlaying, keepRecording, resetPlay, setSpeed, SPEEDS, togglePlay } from './actions'
import type { Command } from '../../commands/command'

const speedAfter = (steps: number): number | undefined => SPEEDS[SPEEDS.indexOf(liveStore.getState().speed) + steps]
const changeSpeed = (steps: number): Pick<Command, 'enabled' | 'run'> => ({
  enabled: () => speedAfter(steps) !== undefined,
  run: () => setSpeed(speedAfter(steps) ?? 1),
})

export const PLAY_COMMANDS = [
  { id: 'play', label: () => t(isPlaying() ? 'command.pause' : 'command.play'), keys: ['Space'], run: togglePlay },
  { id: 'reset', label: 'command.reset', keys: ['Home'], icon: SkipBack, enabled: isInPlay, run: resetPlay },
  {
    id: 'stepBack',
    label: 'command.stepBack',
    keys: [','],
    icon: StepBack,
    repeats: true,
    enabled: isInPlay,
    run: () => liveWorker.step(-1),
  },
  { id: 'step', label: 'command.step', keys: ['.'], icon: StepForward, repeats: true, run: () => liveWorker.step(1) },
  { id: 'slower', label: 'command.slower', keys: ['<'], ...changeSpeed(-1) },
  { id: 'faster', label: 'command.faster', keys: ['>'], ...changeSpeed(1) },
  { id: 'record', label: 'command.record', icon: CircleDot, enabled: isInPlay, run: keepRecording },
] as const satisfies Command[]
