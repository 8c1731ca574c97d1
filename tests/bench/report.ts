/** Prints one figure beside its goal. A missed goal fails the run. */
export function figure(name: string, measured: string, goal?: { text: string; met: boolean }) {
  console.log(`  ${name}: ${measured}${goal ? `  [goal ${goal.text}: ${goal.met ? 'met' : 'MISSED'}]` : ''}`)
  if (goal && !goal.met) process.exitCode = 1
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]

export const median = (values: number[]) => percentile(values, 0.5)

/** Processor time, so that other work on the machine does not count. */
export function milliseconds(work: () => unknown, repeats = 1) {
  const start = process.cpuUsage()
  for (let repeat = 0; repeat < repeats; repeat++) work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000 / repeats
}
