import type { ObjectLayer, SourceObject, SourceValue } from '../source'

/** A name without the number that tells one of its kind from the next. */
export const nameStem = (name: string): string => name.slice(0, 200).replace(/[\s_#-]*\d+$/, '') || name

/** Sorts a layer's objects into kinds. Those of one title that look like different things are kinds of their own. */
export function sortIntoKinds(
  layer: ObjectLayer,
  suggestions: string[],
  titleOf: (object: SourceObject) => string,
): void {
  const kinds = new Map<string, SourceValue>()
  layer.objects.forEach((object, index) => {
    const [title, suggestion] = [titleOf(object), suggestions[index]]
    const key = `${title}:${object.shape}:${suggestion}`
    const name = title ? `${title} (${object.shape})` : object.shape
    const kind = kinds.get(key) ?? { key, name, count: 0, suggestion }
    kind.count++
    kinds.set(key, kind)
    object.kind = key
  })
  layer.values = [...kinds.values()]
}
