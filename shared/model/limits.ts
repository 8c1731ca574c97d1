export const LIMITS = {
  side: 2048,
  layers: 16,
  terrains: 128,
  objects: 10_000,
  treeDepth: 64,
  /** Of one object. */
  tags: 32,
  projectLevels: 1000,
  megabytes: 256,
  seconds: 3600,
} as const
