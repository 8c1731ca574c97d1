export const TICKS_PER_SECOND = 20

/** Every time that a designer gives is rounded to the nearest tick, a half upward. */
export const toTicks = (seconds: number): number => Math.floor(seconds * TICKS_PER_SECOND + 0.5)
export const toSeconds = (ticks: number): number => ticks / TICKS_PER_SECOND
