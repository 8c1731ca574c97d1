import { analysis } from './analysis'
import { app } from './app'
import { commands } from './commands'
import { fields } from './fields'
import { panels } from './panels'
import { behavior } from './behavior'
import { exporting } from './export'
import { files } from './files'
import { guards } from './guards'
import { importing } from './import'
import { importRules } from './import-rules'
import { lab } from './lab'
import { mission } from './mission'
import { overwriting } from './overwriting'
import { playtests } from './playtests'
import { problems } from './problems'
import { project } from './project'
import { projectFiles } from './project-files'
import { reactions } from './reactions'
import { review } from './review'
import { simulation } from './simulation'
import { variables } from './variables'
import { why } from './why'
import { whyPanels } from './why-panels'

export const CATALOGUE = {
  ...analysis,
  ...app,
  ...commands,
  ...fields,
  ...panels,
  ...behavior,
  ...exporting,
  ...files,
  ...guards,
  ...importing,
  ...importRules,
  ...lab,
  ...mission,
  ...overwriting,
  ...playtests,
  ...problems,
  ...project,
  ...projectFiles,
  ...reactions,
  ...review,
  ...simulation,
  ...variables,
  ...why,
  ...whyPanels,
}
