import type { NpcType } from '@shared/model/schema'
import { Bot, Video, Crosshair, Crown, Dog, Eye, Ghost, Shield, Skull, UserRound, type IconNode } from 'lucide'
import { createElement, type ReactElement } from 'react'

/** The icons that a designer can give to a type, as shapes that the canvas can draw too. */
export const GLYPHS: Record<NpcType['icon'], IconNode> = {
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
}

export type TypeLook = Pick<NpcType, 'name' | 'icon' | 'color'>

/** A type's icon on its colour, as it is on the map. */
export const TypeBadge = ({ type }: { type: TypeLook }): ReactElement => (
  <svg
    className="type-badge"
    viewBox="-5 -5 34 34"
    style={{ background: type.color }}
    data-icon={type.icon}
    aria-hidden
  >
    {GLYPHS[type.icon].map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
  </svg>
)
