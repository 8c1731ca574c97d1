import type { Catalogue } from '../entry'

export const problems = {} as const satisfies Catalogue
