import { analysis } from './analysis'
import { behavior } from './behavior'
import { exporting } from './export'
import { files } from './files'
import { importing } from './import'
import { lab } from './lab'
import { problems } from './problems'
import { simulation } from './simulation'

export const CATALOGUE = {
  ...analysis,
  ...behavior,
  ...exporting,
  ...files,
  ...importing,
  ...lab,
  ...problems,
  ...simulation,
}
