// npx tsx scripts/examples/write.ts
import { writeLevel } from '@shared/model/file/write'
import { writeFileSync } from 'node:fs'
import { EXAMPLES } from './index'

for (const [name, make] of Object.entries(EXAMPLES)) {
  writeFileSync(new URL(`../../examples/${name}.picket.json`, import.meta.url), writeLevel(make()))
}
