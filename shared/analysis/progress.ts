/** Runs one part of a longer job, whose own progress from 0 to 1 counts as `from` to `to` of the whole. */
export function* asPart<Result>(from: number, to: number, part: Generator<number, Result>): Generator<number, Result> {
  for (let slice = part.next(); ; slice = part.next()) {
    if (slice.done) return slice.value
    yield from + (to - from) * slice.value
  }
}
