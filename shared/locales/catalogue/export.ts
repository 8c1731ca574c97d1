import type { Catalogue } from '../entry'

export const exporting = {} as const satisfies Catalogue
