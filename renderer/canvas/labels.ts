import { clamp, type Point, type Rect, type Size } from '@shared/grid/cell'

/** Text that a painter wants on the map. All of it is placed at once, over everything else. */
export interface Label {
  /** In pixels: the places that it may stand at, the best first. */
  anchors: Point[]
  lines: string[]
  color: string
  /** How far below its anchor its middle is wanted. It may be put as far above instead. */
  offset: number
  /** It goes before the others, and moves further to find room, where they are left out. */
  insists: boolean
}

/** The labels of one layer, and the places that labels should keep off. */
export interface Lettering {
  labels: Label[]
  reserved: Rect[]
}

export const LINE_HEIGHT = 14
const [PADDING, GAP] = [4, 2]
/** Past this many, checking each label against all the others costs more than the labels are worth. */
const MOST_LABELS = 400
/** How many of its own heights a label that insists will move. */
const MOST_SHIFTS = 4

const collides = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width + GAP && b.x < a.x + a.width + GAP && a.y < b.y + b.height + GAP && b.y < a.y + a.height + GAP

/** The places beside the label's anchors, and those further off that it takes only if it must. */
function boxesFor({ anchors, lines, offset, insists }: Label, width: number, view: Size): [Rect[], Rect[]] {
  const height = lines.length * LINE_HEIGHT + 2
  const away = offset + (Math.sign(offset) * (lines.length - 1) * LINE_HEIGHT) / 2
  const aside = width / 2 + Math.abs(offset) - 6
  const near = [
    [0, away],
    ...(offset === 0
      ? []
      : [
          [0, -away],
          [aside, 0],
          [-aside, 0],
        ]),
  ]
  const far = Array.from({ length: insists ? 2 * MOST_SHIFTS : 0 }, (_, index) => [
    0,
    (index % 2 ? -1 : 1) * (away + (Math.sign(away) || 1) * (1 + (index >> 1)) * (height + GAP)),
  ])
  const boxes = (shifts: number[][]): Rect[] =>
    shifts.flatMap(([dx, dy]) =>
      anchors.map(({ x, y }) => ({
        x: Math.round(clamp(x + dx - width / 2, GAP, Math.max(GAP, view.width - width - GAP))),
        y: Math.round(clamp(y + dy - height / 2, GAP, Math.max(GAP, view.height - height - GAP))),
        width,
        height,
      })),
    )
  return [boxes(near), boxes(far)]
}

/** No two of the boxes overlap. Earlier labels get first pick, and one that finds no room is left out. */
export function layOutLabels(
  layers: readonly Lettering[],
  view: Size,
  measure: (text: string) => number,
): { label: Label; box: Rect }[] {
  const reserved = layers.flatMap((layer) => layer.reserved)
  const labels = layers.flatMap((layer) => layer.labels).sort((a, b) => Number(b.insists) - Number(a.insists))
  const placed: { label: Label; box: Rect }[] = []
  for (const label of labels.slice(0, MOST_LABELS)) {
    const width = Math.ceil(Math.max(...label.lines.map(measure))) + 2 * PADDING
    const [near, far] = boxesFor(label, width, view)
    const isFree = (box: Rect): boolean => !placed.some((other) => collides(box, other.box))
    const clear = near.find((box) => isFree(box) && !reserved.some((other) => collides(box, other)))
    const box = clear ?? (label.insists ? [...near, ...far].find(isFree) : undefined)
    if (box) placed.push({ label, box })
  }
  return placed
}
