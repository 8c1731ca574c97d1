import { createElement, type ReactElement } from 'react'
import { GLYPHS, type TypeLook } from '../canvas/glyphs'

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
