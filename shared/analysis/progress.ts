/** Runs one part of a longer job, whose own progress from 0 to 1 counts as `from` to `to` of the whole. */
export function* asPart<Result>(from: number, to: number, part: Generator<number, Result>): Generator<number, Result> {
  for (let slice = part.next(); ; slice = part.next()) {
    if (slice.done) return slice.value
    yield from + (to - from) * slice.value
  }
}

/** The same for a part that goes from 0 to 1 about `rounds` times, but may take any number. It only ever nears `to`. */
export function* asOpenPart<Result>(
  from: number,
  to: number,
  rounds: number,
  part: Generator<number, Result>,
): Generator<number, Result> {
  for (let slice = part.next(), done = 0, last = 0; ; slice = part.next()) {
    if (slice.done) return slice.value
    done += Math.max(0, slice.value - last)
    last = slice.value
    yield from + ((to - from) * done) / (done + rounds / 3)
  }
}
