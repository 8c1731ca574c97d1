import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { referencePage } from '../../../scripts/reference/page'

const pagesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name))

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '')

/** As GitHub makes them from headings. */
const anchorsOf = (page: string) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

test('the reference of nodes and effects is current', () => {
  expect(readFileSync('docs/nodes.md', 'utf8'), 'Run: npx tsx scripts/reference/write.ts').toBe(referencePage())
})

test('every link of the manual leads to a file, and to a heading in it', () => {
  const links = [...pagesIn('.'), ...pagesIn('docs')].flatMap((page) =>
    Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g), ([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  )
  expect(links).toContainEqual({ page: 'README.md', file: join('docs', 'tutorial.md'), anchor: '' })
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))),
  ).toEqual([])
})
