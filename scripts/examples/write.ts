// npx tsx scripts/examples/write.ts
import { writeLevel } from '@shared/model/file/write'
import { writeFileSync } from 'node:fs'
import { ENCOUNTERS } from './encounters'
import { EXAMPLES } from './index'

for (const [folder, levels] of Object.entries({ examples: EXAMPLES, 'examples/encounters': ENCOUNTERS })) {
  for (const [name, make] of Object.entries(levels))
    writeFileSync(new URL(`../../${folder}/${name}.picket.json`, import.meta.url), writeLevel(make()))
}
