import type { KeyboardEvent, ReactElement, ReactNode } from 'react'

export function Section({
  title,
  actions,
  children,
}: {
  title: string
  actions?: ReactNode
  children?: ReactNode
}): ReactElement {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {actions}
      </header>
      {children}
    </section>
  )
}

/** A label beside its controls. The controls carry their own accessible names. */
export function Row({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="row">
      <span className="row-label" title={label} aria-hidden>
        {label}
      </span>
      <div className="row-controls">{children}</div>
    </div>
  )
}

export const Hint = ({ children }: { children: ReactNode }): ReactElement => <p className="hint">{children}</p>

export const Empty = ({ children }: { children: ReactNode }): ReactElement => <div className="empty">{children}</div>

export const Swatch = ({ color }: { color: string }): ReactElement => (
  <span className="swatch" style={{ background: color }} />
)

/** Lets the up and down keys move between the `.entry` buttons inside an element. */
export function moveThroughEntries(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  const entries = [...event.currentTarget.querySelectorAll<HTMLElement>('.entry')]
  const index = entries.indexOf(event.target as HTMLElement)
  if (!step || index < 0) return
  event.preventDefault()
  const next = entries[index + step] as HTMLElement | undefined
  next?.focus()
  // In a list of choices, the choice follows the focus.
  if (next?.ariaPressed === 'false') next.click()
}
