import { legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding.js'
import { getEncoding } from 'encoding-sniffer/sniffer'
import { InputError } from '../../text/input-error'
import { checkByteCount } from '../check-limits'
import { lineAt } from './text'

/** Far enough for an XML declaration. Further on, the library would obey a `<meta charset>` in someone's text. */
const SNIFFING = { defaultEncoding: 'utf-8', maxBytes: 56 }

function tidied(text: string): string {
  const plain = text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n')
  if (plain.includes('\0')) throw new InputError('file.zeroBytes', { line: lineAt(plain, plain.indexOf('\0')) })
  return plain
}

/** For files in which only ASCII matters: what is not valid text becomes U+FFFD. */
export function decodeLooseText(bytes: Uint8Array): string {
  checkByteCount(bytes.length)
  return tidied(legacyHookDecode(bytes, getEncoding(bytes, SNIFFING)))
}

/**
 * UTF-8, UTF-16 with its byte-order mark, or XML in the encoding that it declares, with any line ending.
 * Anything else is refused, since a garbled name would be saved over the right one.
 */
export function decodeText(bytes: Uint8Array): string {
  checkByteCount(bytes.length)
  try {
    return tidied(new TextDecoder(getEncoding(bytes, SNIFFING), { fatal: true }).decode(bytes))
  } catch {
    const loose = decodeLooseText(bytes)
    throw new InputError('file.encoding', { line: lineAt(loose, loose.indexOf('\uFFFD')) })
  }
}
