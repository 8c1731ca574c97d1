import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { NESTING_LIMIT, parseJson, refuseConflictMarkers } from '../../../model/file/text'
import { InputError } from '../../../text/input-error'

type Json = Record<string, unknown>

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
])
const LISTS = new Map([
  ['tileset', 'tilesets'],
  ['tile', 'tiles'],
  ['object', 'objects'],
])

const elementsOf = (element: XmlElement): XmlElement[] =>
  element.children.filter((child) => child instanceof XmlElement)

function tileData(element: XmlElement, encoding: string | undefined): string | string[] {
  return encoding ? element.text : elementsOf(element).map((tile) => tile.attributes.gid ?? '0')
}

/** A property or a list's item. In JSON a number is a number, and a class holds its members by name. */
function typedValue(element: XmlElement): Json {
  const { name, type, propertytype, value = element.text } = element.attributes
  const typed = (value: unknown): Json => ({ name, type, propertytype, value })
  if (type === 'list') return typed(elementsOf(element).map(typedValue))
  if (type === 'class') {
    const members = elementsOf(element).flatMap(elementsOf).map(typedValue)
    return typed(Object.fromEntries(members.map((member) => [member.name, member.value])))
  }
  if (type === 'bool') return typed(value === 'true' || value === '1')
  const isNumber = ['int', 'float', 'object'].includes(type) && value.trim() !== '' && Number.isFinite(Number(value))
  return typed(isNumber ? Number(value) : value)
}

/** The keys that a child element adds to its parent in the JSON format. */
function keysFrom(child: XmlElement): Json {
  const { name, attributes } = child
  if (name === 'properties') return { properties: elementsOf(child).map(typedValue) }
  if (name === 'image') {
    const { source, width, height, trans } = attributes
    return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans }
  }
  if (['point', 'ellipse', 'capsule', 'text'].includes(name)) return { [name]: true }
  if (name === 'polygon' || name === 'polyline') {
    const pairs = (attributes.points ?? '').trim().split(/\s+/)
    return { [name]: pairs.map((pair) => pair.split(',')).map(([x, y = '']) => ({ x, y })) }
  }
  if (name !== 'data') return name === 'tileoffset' ? { tileoffset: attributes } : {}
  const { encoding, compression } = attributes
  const chunks = elementsOf(child)
    .filter((chunk) => chunk.name === 'chunk')
    .map((chunk) => ({ ...chunk.attributes, data: tileData(chunk, encoding) }))
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: tileData(child, encoding) }) }
}

function toJson(element: XmlElement): Json {
  const json: Json = { ...element.attributes }
  const lists: Record<string, Json[]> = { layers: [] }
  for (const child of elementsOf(element)) {
    const [type, list] = [LAYER_TYPES.get(child.name), LISTS.get(child.name)]
    if ((element.name === 'template' && list) || (element.name === 'tile' && type)) json[child.name] = toJson(child)
    else if (type) lists.layers.push({ ...toJson(child), type })
    else if (list) (lists[list] ??= []).push(toJson(child))
    else Object.assign(json, keysFrom(child))
  }
  return { ...json, ...lists }
}

function checkNesting(element: XmlElement, depth: number): void {
  if (depth > NESTING_LIMIT) throw new InputError('file.tooNested', { limit: NESTING_LIMIT })
  for (const child of elementsOf(element)) checkNesting(child, depth + 1)
}

function parseRoot(text: string): XmlElement | null {
  refuseConflictMarkers(text)
  try {
    // The declaration is blanked, not cut, so that it may follow empty lines and the places stay right.
    return parseXml(text.replace(/<\?xml\s[^>]{0,200}>/, (declaration) => declaration.replace(/./g, ' '))).root
  } catch (error) {
    if (!(error instanceof XmlError)) throw new InputError('file.tooNested', { limit: NESTING_LIMIT })
    const cause = error.message.split(' (line')[0].slice(0, 200)
    throw new InputError('import.badXml', { line: error.line, column: error.column, cause })
  }
}

export const isXml = (text: string): boolean => /^\s*</.test(text)

/** A map, tileset or template in either of Tiled's formats, in the shape of its JSON format. */
export function parseTiledText(text: string): unknown {
  if (!isXml(text)) return parseJson(text)
  const root = parseRoot(text)
  if (!root) throw new InputError('file.empty')
  checkNesting(root, 0)
  return { ...toJson(root), type: root.name }
}
