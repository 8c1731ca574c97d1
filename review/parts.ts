import { partId } from '@shared/formats/review/contents'
import { unpack } from '@shared/formats/review/packing'

export const readPart = <Value>(part: Parameters<typeof partId>[0]): Promise<Value> =>
  unpack<Value>(document.getElementById(partId(part))?.textContent ?? '')
