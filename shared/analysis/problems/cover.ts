import type { Cell } from '../../grid/cell'
import { byId } from '../../model/level'
import type { CoverPoint, Npc } from '../../model/schema'
import { actionOf } from '../../model/trees/nodes'
import { message } from '../../text/message'
import type { Survey } from './survey'
import type { Problem } from './types'
import { flattenTree, type FlatTree } from '../../behavior/flat-tree'
import { valuesIn } from '../../model/fields/field'

/** One that is told where to retreat to needs no cover. */
const retreats = (nodes: FlatTree): boolean =>
  nodes.some((node) => node.role === 'action' && actionOf(node.type)?.takesCover && !valuesIn(node.params).place)

function sheltersNothing(survey: Survey, { id, name, cell }: CoverPoint): Problem {
  const facing = survey.facingToWall(cell)
  return {
    severity: 'warning',
    code: 'cover-shelters-nothing',
    message: message('problem.coverOpen', { name }),
    cell,
    subject: { table: 'coverPoints', id },
    fix:
      facing === undefined
        ? undefined
        : { label: message('problem.fix.turn'), action: { type: 'turnCover', id, facing } },
  }
}

function lacksCover(survey: Survey, { id, name, cell, profileId }: Npc): Problem {
  const spot = survey.nearest(
    cell,
    (near) => (survey.facingToWall(near) ?? 45) % 90 === 0 && survey.canWalk(profileId, cell, near),
  )
  return {
    severity: 'warning',
    code: 'retreat-without-cover',
    message: message('problem.noCover', { name }),
    cell,
    subject: { table: 'npcs', id },
    fix: spot && {
      label: message('problem.fix.addCover', { x: spot[0], y: spot[1] }),
      action: { type: 'addCover', cell: spot, facing: survey.facingToWall(spot) ?? 0 },
    },
  }
}

/** NPCs with one profile that can reach each other can reach the same cover, so the first speaks for them all. */
function* groupMovers(survey: Survey): Generator<undefined, Npc[][]> {
  const groups: Npc[][] = []
  for (const npc of byId(survey.level.npcs)) {
    const { profileId, cell, speed } = npc
    if (speed === 0 || !survey.isOpen(profileId, cell)) continue
    const group = groups.find(
      ([first]) =>
        first.profileId === profileId &&
        survey.canWalk(profileId, first.cell, cell) &&
        survey.canWalk(profileId, cell, first.cell),
    )
    if (group) group.push(npc)
    else groups.push([npc])
    yield
  }
  return groups
}

export function* coverProblems(survey: Survey): Generator<Problem | undefined> {
  const { level } = survey
  const groups = yield* groupMovers(survey)
  const isReached = (to: Cell): boolean => groups.some(([npc]) => survey.canWalk(npc.profileId, npc.cell, to))
  const useful: CoverPoint[] = []
  for (const cover of byId(level.coverPoints)) {
    const { id, name, cell } = cover
    if (survey.isWall(cell)) continue
    const shelters = survey.shelters(cover)
    if (shelters) useful.push(cover)
    yield shelters ? undefined : sheltersNothing(survey, cover)
    if (groups.length === 0 || isReached(cell)) continue
    yield {
      severity: 'warning',
      code: 'cover-unreachable',
      message: message('problem.coverUnreachable', { name }),
      cell,
      subject: { table: 'coverPoints', id },
    }
  }
  const retreating = new Set(
    [...level.trees.values()].filter((tree) => retreats(flattenTree(level, tree))).map((tree) => tree.id),
  )
  for (const group of groups) {
    const [{ profileId, cell }] = group
    yield
    if (useful.some((cover) => survey.canWalk(profileId, cell, cover.cell))) continue
    for (const npc of group) if (retreating.has(npc.treeId ?? '')) yield lacksCover(survey, npc)
  }
}
