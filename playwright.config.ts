import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // Windows on one display compete for focus and the clipboard.
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
})
