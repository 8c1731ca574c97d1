import { edit } from '../../edit/draft'
import { TERRAIN_GRID, type Level } from '../../level/level'
import { newLevel } from '../../level/new-level'
import { InputError } from '../../locales/input-error'

/** `#` is a wall, `.` floor and `1` to `9` a cost. The other symbols of the default palette stand for themselves. */
export function readTextMap(text: string): Level {
  const rows = text
    .trim()
    .split('\n')
    .map((row) => row.trim().replaceAll('1', '.'))
  const blank = newLevel({ width: rows[0].length, height: rows.length })
  return edit(blank, (draft) => {
    const symbols = new Set(Array.from(blank.terrains.values(), (terrain) => terrain.symbol))
    for (const symbol of new Set(rows.join(''))) {
      if (symbols.has(symbol)) continue
      if (!/[2-9]/.test(symbol)) throw new InputError('file.rowSymbol', { symbol })
      const cost = Number(symbol)
      draft.put('terrains', {
        id: `cost-${cost}`,
        name: `cost ${cost}`,
        symbol,
        cost,
        color: '#9c9178',
        order: 10 + cost,
      })
    }
    draft.paint(TERRAIN_GRID, (set) =>
      rows.forEach((row, y) => [...row].forEach((symbol, x) => set(x, y, symbol.charCodeAt(0)))),
    )
  }).level
}
