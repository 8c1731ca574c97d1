export const LIMITS = {
  side: 2048,
  layers: 16,
  terrains: 128,
  objects: 10_000,
  treeDepth: 64,
  /** Of one object. */
  tags: 32,
  lamps: 256,
  players: 8,
  objectives: 16,
  /** The widest safety margin, in seconds. */
  margin: 10,
  /** Of one place choice. */
  tests: 16,
  /** Of variables, of own nodes, of prop types, and of place choices. */
  definitions: 1000,
  /** In one list. */
  effects: 32,
  /** Of one own node. */
  parameters: 16,
  /** How many subtrees may lie inside each other, and how many nodes they may add to a tree in all. */
  subtreeDepth: 16,
  subtreeNodes: 4096,
  /** No number in a variable lies further from 0. */
  number: 1e9,
  /** Of one playtest: what the game did, and apart from that, what its own nodes answered. */
  inputs: 500_000,
  projectLevels: 1000,
  megabytes: 256,
  seconds: 3600,
} as const
