import type { Catalogue } from '../entry'

export const behavior = {} as const satisfies Catalogue
