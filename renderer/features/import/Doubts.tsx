import { assemble, type Assembled } from '@shared/formats/import/building/assemble'
import type { Doubt } from '@shared/formats/import/checking/doubts'
import type { ImportOptions } from '@shared/formats/import/options'
import { withRolesIn } from '@shared/formats/import/rules/editing'
import type { Rule } from '@shared/formats/import/source'
import { InputError } from '@shared/text/input-error'
import { useEffect, useRef, type ReactElement } from 'react'
import { say, t } from '../../session/language'
import { drawImportPreview } from './preview'
import type { ChoiceProps } from './reading'

/** Each picture is a whole import, so they are drawn for only so many doubts. */
const MOST_PICTURED = 3

interface CardProps {
  label: string
  /** Undefined draws no picture. */
  build: (() => Assembled) | undefined
  onClick: () => void
}

function Card({ label, build, onClick }: CardProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const timer = setTimeout(() => {
      try {
        if (canvas.current && build) drawImportPreview(canvas.current, build(), null)
      } catch (error) {
        // Choosing it shows why it cannot be built.
        if (!(error instanceof InputError)) throw error
      }
    })
    return () => clearTimeout(timer)
  }, [build])
  return (
    <button type="button" className="import-choice" title={label} onClick={onClick}>
      {build && <canvas ref={canvas} aria-hidden />}
      <span>{label}</span>
    </button>
  )
}

/** What the import is unsure of, each with the other ways to read it. */
export function Doubts({ source, options, doubts, onChange }: ChoiceProps & { doubts: Doubt[] }): ReactElement {
  return (
    <>
      {doubts.map(({ text, alternatives, confirming, replacesGuess }, index) => {
        const taking = (rules: Rule[]): ImportOptions =>
          withRolesIn(source, replacesGuess ? { ...options, guessed: {} } : options, rules)
        const card = (label: string, rules: Rule[]): ReactElement => (
          <Card
            key={label}
            label={label}
            build={index < MOST_PICTURED ? () => assemble(source, taking(rules)) : undefined}
            onClick={() => onChange(taking(rules))}
          />
        )
        return (
          <div key={index} className="summary warn" role="group" aria-label={say(text)}>
            <p>{say(text)}</p>
            <div className="import-choices">
              {confirming && card(t('importDialog.keep'), confirming)}
              {alternatives.map((alternative) => card(say(alternative.text), alternative.rules))}
            </div>
          </div>
        )
      })}
    </>
  )
}
