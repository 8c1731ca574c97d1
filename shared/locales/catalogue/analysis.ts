import type { Catalogue } from '../entry'

export const analysis = {} as const satisfies Catalogue
