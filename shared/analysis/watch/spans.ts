/** Stretches of ticks as first, last, first, last, …: both ends included, in order, and with a gap between any two. */
export type Spans = readonly number[]

export const NO_SPANS: Spans = []

/** Adds a stretch that starts no earlier than the last one does. */
export function extend(spans: number[], first: number, last: number): void {
  const end = spans.length - 1
  if (end > 0 && first <= spans[end] + 1) spans[end] = Math.max(spans[end], last)
  else spans.push(first, last)
}

/** The stretches from 0 to `horizon` that are further than `margin` from `wide` and outside `exact`. */
export function gapsBetween(wide: Spans, margin: number, exact: Spans, horizon: number): Spans {
  const gaps: number[] = []
  let from = 0
  for (let a = 0, b = 0; (a < wide.length || b < exact.length) && from <= horizon;) {
    const takesWide = b >= exact.length || (a < wide.length && wide[a] - margin <= exact[b])
    const first = takesWide ? wide[a++] - margin : exact[b++]
    const last = takesWide ? wide[a++] + margin : exact[b++]
    if (first > from) gaps.push(from, Math.min(first - 1, horizon))
    from = Math.max(from, last + 1)
  }
  if (from <= horizon) gaps.push(from, horizon)
  return gaps
}

/** The last tick of the first stretch that overlaps these ticks, or -1. */
export function endOfOverlap(spans: Spans, first: number, last: number): number {
  for (let at = 0; at < spans.length && spans[at] <= last; at += 2) if (spans[at + 1] >= first) return spans[at + 1]
  return -1
}

/** The first tick from `earliest` on that begins so many more ticks within one stretch, or -1. */
export function firstWithin(spans: Spans, earliest: number, ticks = 0): number {
  for (let at = 0; at < spans.length; at += 2) {
    const first = Math.max(earliest, spans[at])
    if (first + ticks <= spans[at + 1]) return first
  }
  return -1
}
