import type { Catalogue } from '../entry'

export const importing = {} as const satisfies Catalogue
