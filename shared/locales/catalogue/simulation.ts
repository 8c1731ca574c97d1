import type { Catalogue } from '../entry'

export const simulation = {} as const satisfies Catalogue
