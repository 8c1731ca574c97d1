// The part of zod that the model uses, which the runtime's build puts in its place: zod alone weighs 100 KB.
// tests/integration/runtime-bundle.test.ts holds the two to the same results.
export * as z from './schemas'
