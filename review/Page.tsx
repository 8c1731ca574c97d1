import type { ReviewedLevel, ReviewEntry, ReviewIndex } from '@shared/formats/review/contents'
import { useEffect, useState, type ReactElement } from 'react'
import { MarginMeter } from '../renderer/features/analysis/MarginMeter'
import { t } from '../renderer/session/language'
import { Findings } from './Findings'
import { MapCard } from './MapCard'
import { readPart } from './parts'
import { Viewer } from './viewer'

function Badges({ entry: { difficulty, passed, failed, errors, warnings } }: { entry: ReviewEntry }): ReactElement {
  const [total, problems] = [passed + failed, errors + warnings]
  return (
    <span className="badges">
      <span className={`badge ${failed > 0 ? 'bad' : total > 0 ? 'fine' : ''}`}>
        {total > 0 ? t('project.passing', { passed, total }) : t('project.noTests')}
      </span>
      {problems > 0 && (
        <span className={`badge ${errors > 0 ? 'bad' : 'warn'}`}>{t('project.problems', { count: problems })}</span>
      )}
      {difficulty && <MarginMeter difficulty={difficulty} />}
    </span>
  )
}

function LevelReview({ index, place }: { index: ReviewIndex; place: number }): ReactElement {
  const [viewer, setViewer] = useState<Viewer>()
  useEffect(() => {
    const made = readPart<ReviewedLevel>(place).then((reviewed) => new Viewer(reviewed, index.language))
    void made.then(setViewer)
    return () => void made.then(({ session }) => session.liveWorker.reset())
  }, [index, place])
  if (!viewer) return <p className="dim">{t('review.loading')}</p>
  return (
    <main>
      <MapCard viewer={viewer} />
      <Findings viewer={viewer} />
    </main>
  )
}

/** The address names the level, so that a link to it can be sent, and Back leads to the list. */
function usePlace(count: number): number | undefined {
  const [hash, setHash] = useState(location.hash)
  useEffect(() => {
    const follow = (): void => {
      setHash(location.hash)
      scrollTo(0, 0)
    }
    addEventListener('hashchange', follow)
    return () => removeEventListener('hashchange', follow)
  }, [])
  const place = Number(/^#level-(\d+)$/.exec(hash)?.[1]) - 1
  return place >= 0 && place < count ? place : undefined
}

export function Page({ index }: { index: ReviewIndex }): ReactElement {
  const { name, isProject, entries } = index
  const place = usePlace(entries.length) ?? (isProject ? undefined : 0)
  if (place === undefined)
    return (
      <div className="overview">
        <header>
          <h1>{name}</h1>
        </header>
        <p className="dim">{t('review.curve')}</p>
        <ol className="levels">
          {entries.map((entry, each) => (
            <li key={each}>
              <a href={`#level-${each + 1}`}>
                <strong>{entry.name}</strong>
                <Badges entry={entry} />
              </a>
            </li>
          ))}
        </ol>
      </div>
    )
  return (
    <>
      <header>
        {isProject && <a href="#levels">{`‹ ${name}`}</a>}
        <h1>{entries[place].name}</h1>
        <Badges entry={entries[place]} />
      </header>
      <LevelReview key={place} index={index} place={place} />
    </>
  )
}
