import { referenceImageSchema } from '@shared/model/schema'
import type { Session } from '../../session/session'

/** Asks for an image, and stretches it across the map's width to begin with. */
export async function chooseReferenceImage(session: Session): Promise<void> {
  const path = await session.main.pickImage()
  const image = path ? await session.referenceImage.read(path) : null
  if (!image) return
  const pixelsPerCell = Math.min(4096, Math.max(0.01, Math.round((100 * image.width) / session.level.width) / 100))
  session.document.change('edit.change', (draft) =>
    draft.updateSettings({ reference: referenceImageSchema.parse({ path, pixelsPerCell }) }),
  )
  image.close()
}
