import { CATALOGUE } from '@shared/text/catalogue'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

test("the web runtime holds none of the editor's sentences, in either language", () => {
  const bundle = readFileSync('out/runtime/index.js', 'utf8')
  const sentences = Object.values(CATALOGUE).flatMap((entry) => entry.filter((text) => /[.。]$/.test(text)))
  expect(sentences.length).toBeGreaterThan(100)
  expect(sentences.filter((text) => bundle.includes(text))).toEqual([])
})

test('the only package built into the web runtime is zod', () => {
  const packages = readFileSync('out/runtime/THIRD-PARTY-LICENSES.md', 'utf8').match(/(?<=^## )\S+/gm)
  expect(packages).toEqual(['zod'])
})
