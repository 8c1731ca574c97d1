/** Each NPC draws from a stream of its own, so that adding one does not change the luck of the others. */
export function seedFor(seed: number, id: string): number {
  let state = seed | 0
  for (const letter of id) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193)
  return state
}

/** From 0 up to 1: a counter, scrambled. */
export function draw(holder: { random: number }): number {
  holder.random = (holder.random + 0x9e3779b9) | 0
  let bits = Math.imul(holder.random ^ (holder.random >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x100000000
}
