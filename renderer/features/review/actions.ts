import { message } from '@shared/text/message'
import type { Session } from '../../session/session'
import { languageOf } from '../../session/stores/app'

/** Its dialog shows the progress, and closing that cancels the work. */
export async function saveReview({ app, jobs, main }: Session, ofProject: boolean): Promise<void> {
  jobs.setState({ review: 0 })
  app.showDialog('review')
  const writing = main.saveReview(ofProject, languageOf(app.state))
  const file = await app.whileShowing('review', writing, () => void main.cancelReview())
  jobs.setState({ review: undefined })
  if (app.state.dialog === 'review') app.closeDialog()
  if (file) app.notify('info', message('overlay.saved', { file }))
}
