import { edit, type Recipe } from '@shared/edit/draft'
import { readTextMap } from '@shared/formats/import/text-map'
import type { Level } from '@shared/level/level'

/** A level from rows of text: `.` stone, `#` wall, `=` low wall, `%` cracked wall, `H` climbable, `^` trap, 1–9 cost. */
export const drawLevel = (rows: string[], recipe: Recipe = () => {}): Level =>
  edit(readTextMap(rows.join('\n')), recipe).level
