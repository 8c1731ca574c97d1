// Rewrites docs/nodes.md from the declarations of nodes and effects: npx tsx scripts/reference/write.ts
import { writeFileSync } from 'node:fs'
import { referencePage } from './page'

writeFileSync(new URL('../../docs/nodes.md', import.meta.url), referencePage())
