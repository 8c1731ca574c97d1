import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // Workers cannot share a display, and only virtual ones can be had in any number.
  workers: process.env.PICKET_VIRTUAL_SCREEN ? 2 : 1,
  forbidOnly: true,
  reporter: 'list',
})
