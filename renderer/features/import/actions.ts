import { refreshFromSource } from '@shared/formats/import/refreshing/refresh'
import { message } from '@shared/text/message'
import type { Session } from '../../session/session'

export async function refreshSource(session: Session): Promise<void> {
  const source = await session.main.readLevelSource()
  if (!source) return
  const { recipe, report } = refreshFromSource(source)
  if (!session.document.change('edit.refresh', recipe)) return
  const lines = [message('notice.refreshed'), ...report.taken, ...report.warnings]
  session.app.notify(
    report.warnings.length > 0 ? 'warning' : 'info',
    lines.reduce((first, second) => message('notice.joined', { first, second })),
  )
  await session.tileArt.show(source)
}
