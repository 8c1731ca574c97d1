import type { HearingReport, SightReport } from '@shared/simulation/explain/types'
import { Ear, EarOff, Eye, EyeOff, MapPin } from 'lucide-react'
import { Fragment, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, sayAll, t } from '../../session/language'
import { Button } from '../../ui/Button'
import { useSession } from '../../ui/hooks'
import { Hint, Section } from '../../ui/layout'
import { shownWhy } from './actions'

function Sight({ sight }: { sight: SightReport }): ReactElement {
  const Icon = sight.sees ? Eye : EyeOff
  return (
    <p className={`verdict ${sight.sees ? 'yes' : ''}`}>
      <Icon size={14} aria-hidden />
      <span>
        <strong>{t(sight.sees ? 'verdict.sees' : 'verdict.blind')}</strong> {say(sight.detail)}
      </span>
    </p>
  )
}

function Hearing({ hearing }: { hearing: HearingReport }): ReactElement {
  const Icon = hearing.hears ? Ear : EarOff
  return (
    <p className={`verdict ${hearing.hears ? 'yes' : ''}`}>
      <Icon size={14} aria-hidden />
      <span>{sayAll(hearing.sentences)}</span>
    </p>
  )
}

/** What the selected NPC senses and knows at the tick that is shown. */
export function WhyPanel(): ReactElement | null {
  const session = useSession()
  const why = useStore(session.live, () => shownWhy(session))
  if (!why) return null
  const { sight, suspicion, hearing, noise, pointed, facts } = why
  return (
    <div className="why">
      <Section title={t('whyPanel.player')}>
        <Sight sight={sight} />
        <label className="suspicion">
          <span className="dim">{t('whyPanel.suspicion')}</span>
          <progress value={suspicion} />
          <span>{t('knows.percent', { percent: Math.floor(100 * suspicion) })}</span>
        </label>
        {hearing && <Hearing hearing={hearing} />}
      </Section>
      <Section title={t('whyPanel.knows')}>
        <dl className="facts">
          {facts.map(({ label, value, place }, index) => (
            <Fragment key={index}>
              <dt>{say(label)}</dt>
              <dd>
                <span className="wrap">{say(value)}</span>
                {place && (
                  <Button
                    label={t('whyPanel.show', { name: label })}
                    icon={MapPin}
                    iconOnly
                    tone="plain"
                    onClick={() => session.viewport.reveal(place)}
                  />
                )}
              </dd>
            </Fragment>
          ))}
        </dl>
      </Section>
      {noise && (
        <Section title={t('whyPanel.noise')}>
          <Hearing hearing={noise} />
        </Section>
      )}
      {!pointed && <Hint>{t('whyPanel.hint')}</Hint>}
    </div>
  )
}

/** The same questions for the cell under the pointer. It lies over the map's corner, where the eye already is. */
export function PointedCard(): ReactElement | null {
  const session = useSession()
  const pointed = useStore(session.live, () => shownWhy(session)?.pointed)
  const isLeft = useStore(session.pointer, ({ point }) => point !== null && point.x > session.viewport.centre().x)
  if (!pointed) return null
  const title = t('whyPanel.cell', { x: pointed.cell[0], y: pointed.cell[1] })
  return (
    <section className={`pointed-card ${isLeft ? 'left' : ''}`} aria-label={title}>
      <h3>{title}</h3>
      <Sight sight={pointed.sight} />
      <Hearing hearing={pointed.hearing} />
    </section>
  )
}
