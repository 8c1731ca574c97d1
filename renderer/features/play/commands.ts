import { CircleDot, SkipBack, StepBack, StepForward } from 'lucide-react'
import type { Command } from '../../commands/command'
import { t } from '../../session/language'
import type { Session } from '../../session/session'
import { keepRecording, resetPlay, setSpeed, SPEEDS, togglePlay } from './actions'

const speedAfter = (session: Session, steps: number): number | undefined =>
  SPEEDS[SPEEDS.indexOf(session.live.state.speed) + steps]
const changeSpeed = (steps: number): Pick<Command, 'enabled' | 'run'> => ({
  enabled: (session) => speedAfter(session, steps) !== undefined,
  run: (session) => setSpeed(session, speedAfter(session, steps) ?? 1),
})

export const PLAY_COMMANDS = [
  {
    id: 'play',
    label: (session) => t(session.live.isPlaying ? 'command.pause' : 'command.play'),
    steadyLabel: 'command.playOrPause',
    keys: ['Space'],
    run: togglePlay,
  },
  {
    id: 'reset',
    label: 'command.reset',
    keys: ['Home'],
    icon: SkipBack,
    enabled: (session) => session.live.isInPlay,
    run: resetPlay,
  },
  {
    id: 'stepBack',
    label: 'command.stepBack',
    keys: [','],
    icon: StepBack,
    repeats: true,
    enabled: (session) => session.live.isInPlay,
    run: (session) => session.liveWorker.step(-1),
  },
  {
    id: 'step',
    label: 'command.step',
    keys: ['.'],
    icon: StepForward,
    repeats: true,
    run: (session) => session.liveWorker.step(1),
  },
  { id: 'slower', label: 'command.slower', keys: ['<'], ...changeSpeed(-1) },
  { id: 'faster', label: 'command.faster', keys: ['>'], ...changeSpeed(1) },
  {
    id: 'record',
    label: 'command.record',
    icon: CircleDot,
    enabled: (session) => session.live.isInPlay,
    run: keepRecording,
  },
] as const satisfies Command[]
