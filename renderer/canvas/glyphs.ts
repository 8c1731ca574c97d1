import type { NpcType, PropType } from '@shared/model/schema'
import {
  Armchair,
  BellRing,
  Box,
  BriefcaseMedical,
  Gem,
  KeyRound,
  Lightbulb,
  Monitor,
  Power,
  Refrigerator,
  Bot,
  Video,
  Crosshair,
  Crown,
  Dog,
  Eye,
  Ghost,
  Shield,
  Skull,
  UserRound,
  type IconNode,
} from 'lucide'

/** The icons that a designer can give to a type, as shapes that the canvas can draw too. */
export const GLYPHS: Record<TypeLook['icon'], IconNode> = {
  person: UserRound,
  shield: Shield,
  eye: Eye,
  camera: Video,
  crosshair: Crosshair,
  dog: Dog,
  bot: Bot,
  skull: Skull,
  crown: Crown,
  ghost: Ghost,
  box: Box,
  bell: BellRing,
  switch: Power,
  key: KeyRound,
  locker: Refrigerator,
  chair: Armchair,
  terminal: Monitor,
  gem: Gem,
  medkit: BriefcaseMedical,
  lamp: Lightbulb,
}

export interface TypeLook {
  icon: NpcType['icon'] | PropType['icon'] | 'lamp'
  color: string
}
