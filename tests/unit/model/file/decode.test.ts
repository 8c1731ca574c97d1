import { decodeLooseText, decodeText } from '@shared/model/file/decode'
import { expect, test } from 'vitest'

const TEXT = '{\n"name": "café 庭院 \uFFFD"}'
const utf16 = (text: string) => Buffer.from(text, 'utf16le')
const xml = (encoding: string, bytes: number[]) =>
  Buffer.from([...Buffer.from(`<?xml version="1.0" encoding="${encoding}"?>\n`), ...bytes])

test('UTF-8, and UTF-16 with its mark, give the same text with any line ending', () => {
  for (const text of [TEXT, TEXT.replace('\n', '\r\n'), TEXT.replace('\n', '\r')]) {
    const marked = `\uFEFF${text}`
    for (const bytes of [Buffer.from(text), Buffer.from(marked), utf16(marked), utf16(marked).swap16()])
      expect([decodeText(bytes), decodeLooseText(bytes)]).toEqual([TEXT, TEXT])
  }
})

test.each([
  ['ISO-8859-1', [0xe9], 'é'],
  ['windows-1252', [0x80], '€'],
  ['GBK', [0xc7, 0xbd], '墙'],
  ['Shift_JIS', [0x95, 0xc7], '壁'],
])('XML that declares %s is read in it', (encoding, bytes, text) => {
  expect(decodeText(xml(encoding, bytes)).split('\n')[1]).toBe(text)
})

test('bytes that are not valid are refused with their line', () => {
  expect(() => decodeText(Buffer.from('a\r\nb\r\ncafé', 'latin1'))).toThrow('Line 3 is not UTF-8')
  expect(() => decodeText(utf16('\uFEFFa\n\uD800b'))).toThrow('Line 2 is not UTF-8')
  expect(() => decodeText(xml('UTF-8', [0xe9]))).toThrow('Line 2 is not UTF-8')
  expect(() => decodeText(xml('HZ-GB-2312', [0x41]))).toThrow('Line 1 is not UTF-8')
})

test('UTF-16 with no mark is refused by that name', () => {
  for (const text of ['#.#', TEXT]) {
    for (const bytes of [utf16(text), utf16(text).swap16()]) {
      expect(() => decodeText(bytes)).toThrow('UTF-16 with no byte-order mark')
      expect(() => decodeLooseText(bytes)).toThrow('UTF-16 with no byte-order mark')
    }
  }
})

test('a level whose name looks like HTML is still UTF-8', () => {
  const text = '{"formatVersion":1,"width":1,"height":1,"settings":{"name":"<meta charset=latin1> é"}}'
  expect(decodeText(Buffer.from(text))).toBe(text)
})
