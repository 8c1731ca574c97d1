import { validateTree } from '../../behavior/validate'
import { cellIndex, type Cell } from '../../grid/cell'
import { byId, markerOf, type ObjectTable } from '../../model/level'
import { message } from '../../text/message'
import type { Navigator } from '../../navigation/navigator'
import { coverProblems } from './cover'
import { referenceFix, referenceProblems } from './references'
import { repairProblems, surplusProblems } from './merges'
import { routeProblems } from './routes'
import { moveFix, Survey } from './survey'
import { tagProblems } from './tags'
import type { Problem } from './types'
import { finish } from '../../navigation/slices'
import { effectSources } from '../../model/effect-sources'
import { cellsCovered } from '../../model/objects/area'
import { reactionProblems } from './reactions'
import { valueProblems } from './values'
import { meetingProblems, trapProblems } from './traps'

/** A check yields once for each thing that it looks at: the problem, or nothing. */
type Check = (survey: Survey) => Generator<Problem | undefined>

function inWall(
  survey: Survey,
  table: ObjectTable,
  { id, name, cell }: { id: string; name: string; cell: Cell },
  profileId: string | null = null,
): Problem {
  const fix = moveFix(
    table,
    id,
    0,
    survey.nearest(cell, (near) => survey.isOpen(profileId, near)),
  )
  return {
    severity: 'error',
    code: 'object-in-wall',
    message: message('problem.inWall', { name }),
    cell,
    subject: { table, id },
    fix,
  }
}

function* wallProblems(survey: Survey): Generator<Problem | undefined> {
  const { level } = survey
  for (const npc of byId(level.npcs)) {
    // A camera may hang on a wall on purpose.
    const severity = npc.speed > 0 ? 'error' : 'warning'
    yield survey.isOpen(npc.profileId, npc.cell)
      ? undefined
      : { ...inWall(survey, 'npcs', npc, npc.profileId), severity }
  }
  for (const marker of byId(level.markers))
    yield survey.isOpen(null, marker.cell) ? undefined : inWall(survey, 'markers', marker)
  for (const cover of byId(level.coverPoints))
    yield survey.isWall(cover.cell) ? inWall(survey, 'coverPoints', cover) : undefined
  for (const door of byId(level.doors)) {
    const { id, name } = door
    const cell = cellsCovered(door).find((each) => survey.navigator.terrainAt(cellIndex(level, each)).blocked)
    if (!cell) continue
    yield {
      severity: 'error',
      code: 'object-in-wall',
      message: message('problem.doorInWall', { name }),
      cell,
      subject: { table: 'doors', id },
      fix: { label: message('problem.fix.clear'), action: { type: 'clearCell', cell } },
    }
  }
}

function* linkProblems(survey: Survey): Generator<Problem | undefined> {
  for (const { id, name, from, to } of byId(survey.level.links)) {
    for (const [index, cell] of [from, to].entries()) {
      if (!survey.isWall(cell)) continue
      const fix = moveFix(
        'links',
        id,
        index,
        survey.nearest(cell, (near) => survey.isOpen(null, near)),
      )
      yield {
        severity: 'error',
        code: 'link-into-wall',
        message: message('problem.linkInWall', { name }),
        cell,
        subject: { table: 'links', id },
        fix,
      }
    }
  }
}

function* goalProblems(survey: Survey): Generator<Problem | undefined> {
  const [player, goal] = [markerOf(survey.level, 'player'), markerOf(survey.level, 'goal')]
  if (!player || !goal || ![player, goal].every(({ cell }) => survey.isOpen(null, cell))) return
  if (survey.canWalk(null, player.cell, goal.cell)) return
  if (effectSources(survey.level).length > 0 && (yield* survey.prospects()).canPlayerReach(goal.cell)) return
  const { id, name, cell } = goal
  const { message: text } = survey.cutOff(null, player.cell, cell, message('problem.goalUnreachable', { name }))
  yield { severity: 'warning', code: 'goal-unreachable', message: text, cell, subject: { table: 'markers', id } }
}

function* treeProblems({ level }: Survey): Generator<Problem | undefined> {
  for (const tree of byId(level.trees)) {
    for (const { severity, nodeId, message: cause, missing, code, isUndeclared } of validateTree(tree, level)) {
      const text = message('problem.tree', { name: tree.name, cause })
      yield {
        severity,
        code: code ?? 'broken-tree',
        message: text,
        cell: null,
        subject: { table: 'trees', id: tree.id, nodeId },
        fix: isUndeclared
          ? { label: message('problem.fix.declare'), action: { type: 'declareNode', treeId: tree.id, nodeId } }
          : missing && referenceFix(level, missing),
      }
    }
  }
}

const CHECKS: Check[] = [
  referenceProblems,
  repairProblems,
  surplusProblems,
  wallProblems,
  routeProblems,
  coverProblems,
  linkProblems,
  goalProblems,
  treeProblems,
  tagProblems,
  valueProblems,
  reactionProblems,
  meetingProblems,
  trapProblems,
]

/** Yields after each object, so that a worker can turn to a newer edit. After an edit, start a new one. */
export function* findProblemsInSlices(navigator: Navigator): Generator<void, Problem[]> {
  const survey = new Survey(navigator)
  const problems: Problem[] = []
  for (const check of CHECKS) {
    for (const problem of check(survey)) {
      if (problem) problems.push(problem)
      yield
    }
  }
  return problems.sort((a, b) => Number(a.severity === 'warning') - Number(b.severity === 'warning'))
}

/** What is wrong with a level, errors first. */
export const findProblems = (navigator: Navigator): Problem[] => finish(findProblemsInSlices(navigator))
