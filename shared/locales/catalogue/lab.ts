import type { Catalogue } from '../entry'

export const lab = {} as const satisfies Catalogue
