// Rewrites docs/schemas/ from the validating code: npx tsx scripts/schemas.ts
import { jsonSchemas } from '@shared/formats/export/json-schemas'
import { writeFileSync } from 'node:fs'

for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(new URL(`../docs/schemas/${name}.schema.json`, import.meta.url), `${JSON.stringify(schema, null, 2)}\n`)
}
