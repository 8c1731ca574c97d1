/**
 * One piece of interface text in every language. `{{name}}` is filled from a message's parameters.
 * With a `count` parameter of 1, a sibling key that ends in `_one` is used where there is one.
 */
export type Entry = readonly [english: string, chinese: string]
export type Catalogue = Record<string, Entry>
