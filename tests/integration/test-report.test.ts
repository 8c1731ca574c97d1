import { parseXml, XmlElement } from '@rgrove/parse-xml'
import { edit } from '@shared/edit/draft'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { picket } from '../support/cli'
import { levelFile, yard } from '../support/files'

const withScenarios = (...names: string[]) =>
  edit(yard(), (draft) =>
    names.forEach((name, index) =>
      draft.put('scenarios', { id: `s${index}`, name, seconds: 1, expectations: [{ type: 'nobodyStuck' }] }),
    ),
  ).level

const children = (element: XmlElement) => element.children.filter((child) => child instanceof XmlElement)

test('scenarios of one name give JUnit cases of different names', () => {
  const file = levelFile(withScenarios('night raid', 'night raid', 'night\traid', 'day'))
  picket('test', file, '--junit', `${file}.xml`)
  const [suite] = children(parseXml(readFileSync(`${file}.xml`, 'utf8')).root!)
  expect(children(suite).map(({ attributes }) => attributes.name)).toEqual([
    'night raid: 1. nobodyStuck',
    'night raid: 1. nobodyStuck (s1)',
    'night raid: 1. nobodyStuck (s2)',
    'day: 1. nobodyStuck',
  ])
})

test('a level with no expectations is said to have tested nothing, and does not fail', () => {
  const [bare, tested] = [levelFile(yard()), levelFile(withScenarios('day'))]
  expect(picket('test', bare)).toMatchObject({
    status: 0,
    stdout: `none  ${bare}: nothing was tested\n0 passed, 0 failed\n`,
  })
  expect(picket('test', bare, tested, '--json').json()).toMatchObject({ passed: 1, untested: [bare] })
})
