import type { ImportOptions } from '@shared/formats/import/options'
import { isBehindSource, refreshFromSource } from '@shared/formats/import/refreshing/refresh'
import { describeError } from '@shared/text/input-error'
import { message } from '@shared/text/message'
import type { Session } from '../../session/session'

/** Offers a refresh, in a notice that stays until it is taken up or dismissed. */
export function offerRefresh({ app, level }: Session): void {
  const path = level.settings.source?.path
  if (path) app.notify('warning', message('notice.sourceChanged', { name: path.replace(/^.*[\\/]/, '') }))
}

/** Shows the art of the level's source, which may have changed while the level was closed. */
export async function loadSource(session: Session): Promise<void> {
  session.app.dismissAll('notice.sourceChanged')
  const { file } = session.document.state
  const source = await session.tileArt.load()
  if (!source || session.document.state.file?.path !== file?.path) return
  try {
    if (isBehindSource(session.level, source)) offerRefresh(session)
  } catch (error) {
    session.app.notify('warning', describeError(error))
  }
}

/** Closing the dialog cancels the work. */
export async function importGame({ app, main }: Session, options: ImportOptions, intoProject: boolean): Promise<void> {
  const isDone = await app.whileShowing('import', main.acceptGame(options, intoProject), () => void main.cancelGame())
  if (isDone && app.state.dialog === 'import') app.closeDialog()
}

export async function refreshSource(session: Session): Promise<void> {
  const source = await session.main.readLevelSource()
  if (!source) return
  const { recipe, report } = refreshFromSource(source)
  if (!session.document.change('edit.refresh', recipe)) return
  session.app.dismissAll('notice.sourceChanged')
  const lines = [
    message('notice.refreshed'),
    ...report.taken.map((clause) => message('why.sentence', { clause })),
    ...report.warnings,
  ]
  session.app.notify(
    report.warnings.length > 0 ? 'warning' : 'info',
    lines.reduce((first, second) => message('notice.joined', { first, second })),
  )
  await session.tileArt.show(source)
}
