import { nameStem } from '../guessing/kinds'
import { truthOf } from '../reading/blocking'
import type { Facts, ObjectLayer, Source, SourceLayer, SourceObject, SourceValue } from '../source'

// A selector is `subject:name`, in any case. Each thing in a source answers to several, and the most exact counts.

export const SUBJECTS = [
  'layer',
  'class',
  'name',
  'tag',
  'property',
  'value',
  'tile',
  'tileset',
  'empty',
  'shapes',
  'under',
  'any',
] as const
export type Subject = (typeof SUBJECTS)[number]

/** The cells in which no layer has anything. */
export const ALL_EMPTY = 'empty:'
/** Tiles whose collision shapes are too thin to fill a cell. */
export const THIN_SHAPES = 'shapes:thin'
/** The walls that doors stand in. */
export const UNDER_DOORS = 'under:doors'

export function partsOf(selector: string): [subject: Subject, name: string] {
  const subject = SUBJECTS.find((known) => selector.toLowerCase().startsWith(`${known}:`))
  return subject ? [subject, selector.slice(subject.length + 1)] : ['any', selector]
}

/** A bare name stands for whatever has it. */
export const selectorFrom = (text: string): string =>
  /^empty$/i.test(text.trim()) ? ALL_EMPTY : partsOf(text.trim()).join(':')

/** The selector that a bare name would be for this one. */
export function looseFormOf(selector: string): string {
  const [subject, name] = partsOf(selector)
  return ['tileset', 'empty', 'shapes', 'under'].includes(subject) ? selector : `any:${name}`
}

export const layerSelector = ({ key }: SourceLayer): string => `layer:${key}`
export const emptySelector = ({ key }: SourceLayer): string => `empty:${key}`
/** A tile, value or kind of object in this layer alone. */
export const valueSelector = (layer: SourceLayer, value: SourceValue): string =>
  `value:${layer.key}/${layer.kind === 'objects' ? value.name : value.key}`

const each = (subject: Subject, ...names: (string | undefined)[]): string[] =>
  [...new Set(names)].filter(Boolean).map((name) => `${subject}:${name}`)

/** A group's name stands for its layers. */
export const selectorsOfLayer = ({ key, name, facts }: SourceLayer): string[] =>
  each('layer', key, name, facts?.type, ...(facts?.groups ?? []))
export const selectorsOfEmpty = ({ key, name }: SourceLayer): string[] => each('empty', key, name)

/** `exact` name the thing itself. `broad` name what it has, and give way to a layer that is left out. */
export interface Selectors {
  exact: string[]
  broad: string[]
}

function broadOf({ properties, tags, tileset }: Facts): string[] {
  const named = properties.flatMap((property) => [
    `${property.name}=${property.value}`,
    truthOf(property) === false ? undefined : property.name,
  ])
  return [...each('property', ...named), ...each('tag', ...tags), ...each('tileset', tileset)]
}

export function selectorsOfValue(layer: SourceLayer, value: SourceValue): Selectors {
  const { facts, key, name } = value
  const own = layer.kind === 'tiles' && facts ? each('tile', key) : each('value', name, key)
  return {
    exact: [valueSelector(layer, value), ...own, ...each('name', facts?.file), ...each('class', facts?.type)],
    broad: facts ? broadOf(facts) : [],
  }
}

export function selectorsOfObject(layer: ObjectLayer, kind: SourceValue, { facts }: SourceObject): Selectors {
  const names = each('name', facts.name, nameStem(facts.name), facts.file)
  const exact = [...names, ...each('class', facts.type), valueSelector(layer, kind), ...each('tile', facts.tile)]
  return { exact, broad: broadOf(facts) }
}

export function kindsOf(layer: ObjectLayer): [SourceObject, SourceValue][] {
  const kinds = new Map(layer.values.map((kind) => [kind.key, kind]))
  return layer.objects.flatMap((object): [SourceObject, SourceValue][] => {
    const kind = kinds.get(object.kind)
    return kind ? [[object, kind]] : []
  })
}

/** Every selector that names something in the source. */
export function selectorsIn({ layers }: Source): string[] {
  const inLayers = layers.flatMap((layer) => {
    const things =
      layer.kind === 'objects'
        ? kindsOf(layer).map(([object, kind]) => selectorsOfObject(layer, kind, object))
        : layer.values.map((value) => selectorsOfValue(layer, value))
    const empty = layer.kind === 'objects' ? [] : selectorsOfEmpty(layer)
    return [...selectorsOfLayer(layer), ...empty, ...things.flatMap(({ exact, broad }) => [...exact, ...broad])]
  })
  return [...new Set([ALL_EMPTY, ...inLayers, THIN_SHAPES, UNDER_DOORS])]
}

/** Tells whether a rule's selector names any of these. */
export function matcherOf(selectors: string[]): (selector: string) => boolean {
  const all = new Set(
    selectors.flatMap((selector) => [selector, looseFormOf(selector)]).map((text) => text.toLowerCase()),
  )
  return (selector) => all.has(selector.toLowerCase())
}
