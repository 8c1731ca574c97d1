import { withNamesIn } from '@shared/model/default-names'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { DEFINITION_TABLES } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { NODES } from '@shared/model/trees/nodes'
import { CATALOGUE } from '@shared/text/catalogue'
import { describeError } from '@shared/text/input-error'
import { LANGUAGES, message } from '@shared/text/message'
import { translate } from '@shared/text/translate'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const placeholders = (text: string) => [...new Set(text.match(/{{\w+}}/g))].sort()

test('every key has text in every language, with the same placeholders', () => {
  for (const [key, entry] of Object.entries(CATALOGUE)) {
    expect(
      entry.filter((text) => text.trim() !== ''),
      key,
    ).toHaveLength(LANGUAGES.length)
    expect(placeholders(entry[1]), key).toEqual(placeholders(entry[0]))
  }
})

test('no Chinese text is only the English words copied', () => {
  const isCopied = ([english, chinese]) =>
    english === chinese && /[a-z]{3,} [a-z]{3,}/.test(english.replace(/{{\w+}}/g, ''))
  expect(Object.entries(CATALOGUE).filter(([, entry]) => isCopied(entry))).toEqual([])
})

test('no key is defined by two areas', () => {
  const areas = import.meta.glob(['../../../shared/text/catalogue/*.ts', '!**/index.ts'], { eager: true })
  const keys = Object.values(areas).flatMap((area) => Object.keys(Object.values(area)[0]))
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
  expect(keys).toHaveLength(Object.keys(CATALOGUE).length)
})

test('every tree node, parameter and choice has its text', () => {
  const keys = Object.entries(NODES).flatMap(([type, { params }]) => [
    `node.${type}`,
    `node.${type}.help`,
    ...Object.entries(params).flatMap(([, field]) => [field.label, ...(field.options ?? []).map(([, label]) => label)]),
  ])
  expect(keys.filter((key) => !(key in CATALOGUE))).toEqual([])
})

test('no panel has words of its own', () => {
  const files = readdirSync('renderer', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.tsx'))
  const literals = files.flatMap(
    (file) =>
      readFileSync(`renderer/${file}`, 'utf8').match(
        /(label|title|placeholder)="[^"]+"|(?<=\w|")>[A-Za-z][A-Za-z ]+<\//g,
      ) ?? [],
  )
  expect(literals).toEqual(['>Picket</'])
})

test('a name is shown as it was typed, whatever it looks like', () => {
  for (const name of ['<img onerror=x>', '{{name}}', '$t(menu.file)', '$&']) {
    expect(translate(message('layer.lock', { name }))).toBe(`Lock ${name}`)
  }
})

test('what is wrong with a file is said in either language', () => {
  const text = writeLevel(newLevel({ width: 1, height: 1 }))
  const complaint = (broken: string) => {
    try {
      return readLevel(broken)
    } catch (error) {
      return LANGUAGES.map((language) => translate(describeError(error), language))
    }
  }
  expect(complaint(text.replace('"cost": 8', '"cost": 300'))).toEqual([
    expect.stringContaining('at most 255'),
    expect.stringContaining('不能大于 255'),
  ])
  expect(complaint(text.replace('"width": 1,', '"width": 1'))).toEqual([
    expect.stringContaining(', is missing'),
    expect.stringContaining('缺少 ,'),
  ])
})

test('a new level names all that it starts with in Chinese, under the same ids', () => {
  const level = withNamesIn('zh-CN', newLevel({ width: 1, height: 1 }))
  const names = DEFINITION_TABLES.flatMap((table) => [...level[table].values()].map((item) => item.name))
  expect(names.filter((name) => /[a-z]/i.test(name))).toEqual([])
  expect(level.terrains.get('wall')!.name).toBe('墙')
})
