import { Navigator } from '@shared/navigation/navigator'
import { expect, test } from 'vitest'
import cases from '../../fixtures/routes.json'
import { drawLevel } from '../../support/levels'

test.each(cases)('$name', ({ map, from, to, status, cost, cells }) => {
  const navigator = new Navigator(drawLevel(map))
  expect(navigator.router().findRoute(from, to)).toMatchObject({ status, cost, cells })
  expect(navigator.route(null, from, to)).toMatchObject({ status, cost, cells })
  expect(navigator.route(null, from, to)).toMatchObject({ status, cost, cells })
})
