import { FileClock, Map } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../session/language'
import { CommandButton } from '../ui/CommandButton'
import { useSession } from '../ui/hooks'
import { Hint, moveThroughEntries, Section } from '../ui/layout'
import { RecoveryList } from './dialogs/RecoveryDialog'
import { fileNameOf } from './inspector/LevelFields'
import { ENCOUNTERS, EXAMPLE_PROJECT } from '@shared/protocol/app'
import { Button } from '../ui/Button'

export function Welcome(): ReactElement {
  const session = useSession()
  const { examples, recent, recoveries } = useStore(session.app, (state) => state.shelf)
  return (
    <main className="welcome">
      <div className="welcome-card">
        <header>
          <img src="icon.png" alt="" width={64} height={64} />
          <div>
            <h1>Picket</h1>
            <p className="dim">{t('welcome.tagline')}</p>
          </div>
        </header>
        <div className="buttons">
          <CommandButton id="new" iconOnly={false} tone="primary" />
          <CommandButton id="open" iconOnly={false} />
          <CommandButton id="import" iconOnly={false} />
          <CommandButton id="newProject" iconOnly={false} tone="plain" />
        </div>
        {recoveries.length > 0 && (
          <Section title={t('recovery.title')}>
            <RecoveryList />
          </Section>
        )}
        <div className="columns" onKeyDown={moveThroughEntries}>
          <Section title={t('menu.examples')}>
            {examples
              .filter((name) => !name.startsWith(ENCOUNTERS))
              .map((name) => (
                <button key={name} className="entry" onClick={() => void session.main.openExample(name)}>
                  <Map size={15} aria-hidden />
                  <span className="grow">{name}</span>
                  {name === EXAMPLE_PROJECT && <span className="dim">{t('welcome.exampleProject')}</span>}
                </button>
              ))}
          </Section>
          <Section title={t('menu.recent')}>
            {recent.length === 0 && <Hint>{t('welcome.noRecent')}</Hint>}
            {recent.map((path) => (
              <button key={path} className="entry" title={path} onClick={() => void session.main.openRecent(path)}>
                <FileClock size={15} aria-hidden />
                <span className="grow">{fileNameOf(path)}</span>
              </button>
            ))}
          </Section>
        </div>
        <Section title={t('welcome.encounters')}>
          <div className="buttons">
            {examples
              .filter((name) => name.startsWith(ENCOUNTERS))
              .map((name) => (
                <Button
                  key={name}
                  label={name.slice(ENCOUNTERS.length)}
                  onClick={() => void session.main.openExample(name)}
                />
              ))}
          </div>
        </Section>
        <Hint>{t('welcome.drop')}</Hint>
      </div>
    </main>
  )
}
