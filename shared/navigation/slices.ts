/** Runs work that comes in slices to its end. */
export function finish<Progress, Result>(
  slices: Generator<Progress, Result>,
  onSlice?: (at: Progress) => void,
): Result {
  for (;;) {
    const slice = slices.next()
    if (slice.done) return slice.value
    onSlice?.(slice.value)
  }
}
