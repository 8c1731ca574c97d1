import { edit, type Recipe } from '@shared/edit/draft'
import { readTextMap } from '@shared/formats/import/text-map/read'
import type { Level } from '@shared/model/level'

/** A level from rows of text: `.` stone, `#` wall, `=` low wall, `%` cracked wall, `H` climbable, `^` trap, 1–9 cost. */
export const drawLevel = (rows: string[], recipe: Recipe = () => {}): Level =>
  edit(readTextMap(rows.join('\n')), recipe).level

/** The terrain as rows of text. */
export const rowsOf = (level: Level): string[] =>
  Array.from({ length: level.height }, (_, y) =>
    String.fromCharCode(...level.grids.get('terrain')!.subarray(y * level.width, (y + 1) * level.width)),
  )

export const blankRows = (width: number, height: number): string[] => new Array(height).fill('.'.repeat(width))
