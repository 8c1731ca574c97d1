import { describe, expect, test } from 'vitest'
import {
  box,
  drawn,
  entities,
  entity,
  intGrid,
  ldtk,
  line,
  objects,
  propertiesOf,
  spot,
  tiled,
  tiles,
} from '../../../support/drawn-maps'

// How public games mark their walls and enemies. Each map is this project's own, in the manner of the game it names.

const FULL = ['11111', '11111', '11111', '11111']
const RING = ['22222', '2...2', '2...2', '22222']
const ROOM = ['#####', '#...#', '#...#', '#####']
const has = (values: Record<string, unknown>) => ({ properties: propertiesOf(values) })

describe('with no warning', () => {
  test.each([
    [
      'KidsCanCode’s zombie game: walls, the player, enemies and pickups are named rectangles in one layer',
      tiled(
        [5, 4],
        [
          tiles('walls', ['22222', '.....', '.....', '.....']),
          objects(
            'Obstacles',
            ...['wall', 'player', 'zombie', 'health'].map((name, at) =>
              box(at ? at : 0, at ? 2 : 0, at ? 1 : 4, 1, { name }),
            ),
          ),
        ],
      ),
      ['####.', '.....', '.PN..', '.....'],
    ],
    [
      'BrowserQuest: a bare property `c`, a layer called blocking, and enemies painted as tiles',
      tiled(
        [5, 4],
        [
          tiles('village', ['22222', '11111', '11111', '11111']),
          tiles('blocking', ['.....', '.....', '.....', '11...']),
          tiles('entities', ['.....', '...3.', '.....', '.....']),
        ],
        {},
        { tileproperties: { 1: { c: '' }, 2: { type: 'skeleton' } } },
      ),
      ['#####', '...N.', '.....', '##...'],
    ],
    [
      'The Mana World: a collision layer over all the art, and spawn areas named after their monster',
      tiled(
        [5, 4],
        [
          tiles('Ground1', FULL),
          tiles('Fringe', RING),
          tiles('Over', FULL),
          tiles('Collision', RING),
          objects(
            'Objects',
            box(1, 1, 3, 1, { type: 'spawn', name: 'Maggot' }),
            box(1, 2, 1, 1, { type: 'warp', name: 'to guard house' }),
          ),
        ],
      ),
      ['#####', '#.N.#', '#...#', '#####'],
    ],
    [
      'Pydew Valley: a layer called Player holds the start, and other things too',
      tiled(
        [5, 4],
        [
          tiles('HouseWalls', RING),
          tiles('Collision', RING),
          objects('Player', box(1, 1, 1, 1, { name: 'Bed' }), spot(3, 2, { name: 'Start' })),
        ],
      ),
      ['#####', '#...#', '#..P#', '#####'],
    ],
    [
      'BludBourne: layers and spawns are named as constants',
      tiled(
        [5, 4],
        [
          objects('MAP_COLLISION_LAYER', box(0, 0, 5, 1)),
          objects(
            'MAP_SPAWNS_LAYER',
            box(1, 1, 1, 1, { name: 'PLAYER_START' }),
            box(3, 2, 1, 1, { name: 'ENEMY_START' }),
          ),
          objects('MAP_PORTAL_LAYER', box(4, 3, 1, 1, { name: 'TOWN' })),
        ],
      ),
      ['#####', '.P...', '...N.', '.....'],
    ],
    [
      'a layer of enemies whose types say only how large they are',
      tiled(
        [5, 4],
        [
          tiles('Walls', RING),
          tiles('Below Player', FULL),
          objects('Enemies', spot(2, 1, { name: 'blob', type: 'small' })),
        ],
      ),
      ['#####', '#.N.#', '#...#', '#####'],
    ],
    [
      'a polygon drawn round the place where everyone stands',
      tiled(
        [5, 4],
        [
          objects(
            'Collision',
            line(
              [
                [0.5, 0.5],
                [4.5, 0.5],
                [4.5, 2.5],
                [0.5, 2.5],
              ],
              {},
              'polygon',
            ),
          ),
          objects('Things', spot(1, 1, { name: 'player' })),
        ],
      ),
      ['#####', '#P...', '#....', '#####'],
    ],
    [
      'tiles of a wall layer that are not marked as the rest are, such as a doorway',
      tiled([5, 4], [tiles('Walls', ['22322', '2...2', '2...2', '22222'])], { 2: has({ collides: true }) }),
      ['##.##', '#...#', '#...#', '#####'],
    ],
    [
      'a group that collides, and a layer in it that does not',
      tiled(
        [5, 4],
        [
          {
            type: 'group',
            name: 'Level',
            ...has({ solid: true }),
            layers: [tiles('A', RING), tiles('B', FULL, has({ solid: false }))],
          },
        ],
      ),
      ROOM,
    ],
    [
      'Battle City in LDtk: walls are entities, and a tag says who is an enemy',
      ldtk(
        [3, 1],
        [
          entities(
            entity('StoneWall', 0, 0),
            entity('IronWall', 1, 0),
            entity('Tank', 2, 0, [], { __tags: ['enemy'] }),
          ),
        ],
      ),
      ['##N'],
    ],
    [
      'IntGrid values for the player, the enemies and a wide door, over a layer of grass',
      ldtk(
        [5, 4],
        [
          intGrid('Grass', FULL, ['grass']),
          intGrid('Map', ['14411', '12..1', '1..31', '11111'], ['wall', 'player', 'enemy', 'door']),
        ],
      ),
      ['#DD##', '#P..#', '#..N#', '#####'],
    ],
    [
      'an LDtk tile whose custom data says that it is solid, under another',
      ldtk(
        [2, 1],
        [
          {
            __identifier: 'Tiles',
            __type: 'Tiles',
            __tilesetDefUid: 1,
            gridTiles: [
              [0, 0],
              [0, 1],
              [16, 1],
            ].map(([x, t]) => ({ px: [x, 0], src: [16 * t, 0], t })),
          } as never,
        ],
        { tilesets: [{ uid: 1, customData: [{ tileId: 0, data: '{"solid": true}' }] }] },
      ),
      ['#.'],
    ],
  ])('%s', (_, source, expected) => {
    const { picture, warnings } = drawn(source)
    expect([picture, warnings]).toEqual([expected, ''])
  })
})

describe('with a warning that names the alternative', () => {
  const three = objects(
    'Things',
    spot(1, 1, { type: 'player' }),
    spot(2, 2, { type: 'guard' }),
    spot(3, 1, { type: 'guard' }),
  )
  const PEOPLED = ['#####', '#P.N#', '#.N.#', '#####']

  test.each([
    [
      'Stardew Valley: whatever is on Buildings blocks, unless it is Passable',
      tiled(
        [5, 4],
        [tiles('Back', FULL), tiles('Buildings', ['22322', '2...2', '2...2', '22222']), tiles('Front', FULL)],
        { 3: has({ Passable: 'T' }) },
      ),
      ['##.##', '#...#', '#...#', '#####'],
      'layer:Buildings=nothing',
    ],
    [
      'a collision layer that marks the floor with a tile of its own',
      tiled([5, 4], [tiles('Collision', ['22222', '21112', '21112', '22222'])]),
      ROOM,
      'value:Collision/set:1=nothing',
    ],
    [
      'a nameless layer that runs round the rim',
      tiled([5, 4], [tiles('Tile Layer 1', FULL), tiles('Tile Layer 2', RING)]),
      ROOM,
      'layer:Tile Layer 2=auto',
    ],
    [
      'a nameless layer that is shaped like a building, and its furniture',
      tiled(
        [7, 6],
        [
          tiles('A', new Array(6).fill('1111111')),
          tiles('B', ['.......', '.22222.', '.2...2.', '.2...2.', '.22.22.', '.......']),
          tiles('Furniture', ['.......', '.......', '..3....', '.......', '.......', '.......']),
        ],
      ),
      ['.......', '.#####.', '.##..#.', '.#...#.', '.##.##.', '.......'],
      'layer:B=auto',
    ],
    [
      'floor and walls in one nameless layer',
      tiled([5, 4], [tiles('Map', ['23332', '21112', '21112', '23332'])]),
      ROOM,
      'layer:Map=auto',
    ],
    [
      'bounds that cover the whole map',
      tiled([5, 4], [tiles('Collision', RING), objects('Bounds', box(0, 0, 5, 4))]),
      ROOM,
      'value:Bounds/rectangle=auto',
    ],
    [
      'a floor with nothing round it',
      tiled([5, 4], [tiles('Floor', ['.....', '.111.', '.111.', '.....'])]),
      ROOM,
      'empty:Floor=auto',
    ],
    [
      'a layer called Walkable, on which everyone stands',
      tiled([5, 4], [tiles('Walkable', ['.....', '.111.', '.111.', '.....']), three]),
      PEOPLED,
      'layer:Walkable=wall',
    ],
    [
      'a layer called Walkable, on which nobody stands',
      tiled([5, 4], [tiles('Walkable', RING), three]),
      PEOPLED,
      'empty:Walkable=wall',
    ],
    [
      'a nameless IntGrid value on which the player stands',
      ldtk([5, 4], [entities(entity('Player', 1, 1)), intGrid('IntGrid', ['.....', '.111.', '.111.', '.....'])]),
      ['#####', '#P..#', '#...#', '#####'],
      'layer:IntGrid=auto',
    ],
    [
      'a wall layer of which the collision layer covers nothing',
      tiled([5, 4], [tiles('Walls', RING), objects('Collision', box(2, 1))]),
      ['#####', '#.#.#', '#...#', '#####'],
      'layer:Walls=nothing',
    ],
    [
      'furniture beside a wall layer',
      tiled([5, 4], [tiles('Walls', RING), tiles('Furniture', ['.....', '.111.', '.111.', '.....'])]),
      ROOM,
      'layer:Furniture=wall',
    ],
    [
      'water',
      ldtk([5, 4], [intGrid('Map', ['11111', '12221', '12221', '11111'], ['wall', 'water'])]),
      ROOM,
      'value:Map/2=wall',
    ],
    [
      'a door that stands in the wall between the player and a guard',
      tiled(
        [5, 3],
        [
          tiles('Walls', ['..2..', '..2..', '..2..']),
          objects(
            'Things',
            spot(0, 1, { type: 'player' }),
            box(2, 1, 1, 1, { type: 'door' }),
            spot(4, 1, { type: 'guard' }),
          ),
        ],
      ),
      ['..#..', 'P.D.N', '..#..'],
      'under:doors=auto',
    ],
    [
      'a second wall layer that only draws an arch over the doorway',
      tiled(
        [5, 4],
        [
          tiles('Walls', ['22222', '..2..', '.....', '22222']),
          tiles('Walls 2', ['.....', '.....', '..3..', '.....']),
          objects('Things', spot(0, 1, { type: 'player' }), spot(4, 1, { type: 'guard' })),
        ],
      ),
      ['#####', 'P.#.N', '.....', '#####'],
      'layer:Walls 2=auto',
    ],
  ])('%s', (_, source, expected, alternative) => {
    const { picture, warnings } = drawn(source)
    expect(picture).toEqual(expected)
    expect(warnings).toContain(`--role "${alternative}"`)
  })

  test('one character in a wall is named, and changes nothing', () => {
    const { picture, warnings } = drawn(
      tiled([5, 4], [tiles('Walls', RING), objects('Things', spot(0, 1, { type: 'guard', name: 'Ann' }))]),
    )
    expect(picture).toEqual(['#####', 'N...#', '#...#', '#####'])
    expect(warnings).toContain('“Ann” stands in a wall')
  })

  test('a room with no way in is told of', () => {
    const { warnings } = drawn(tiled([9, 4], [tiles('Walls', ['222222222', '2...2...2', '2...2...2', '222222222'])]))
    expect(warnings).toContain('1 room of 6 cells has no way in')
  })

  test('a guess that is confirmed or turned down is not warned of again', () => {
    const source = tiled([5, 4], [tiles('Tile Layer 1', FULL), tiles('Tile Layer 2', RING)])
    expect(drawn(source, { 'Tile Layer 2': 'wall' })).toMatchObject({ picture: ROOM, warnings: '' })
    expect(drawn(source, { 'Tile Layer 2': 'auto' }).picture[0]).toBe('.....')
  })
})

describe('a guard gets its route', () => {
  const walls = tiles('Walls', ['222222', '......', '......', '......'])
  const routesOf = ({ level, warnings }: ReturnType<typeof drawn>) => [
    ...Array.from(level.npcs.values(), ({ routeId }) =>
      level.patrolRoutes
        .get(routeId!)
        ?.waypoints.map(({ cell }) => String(cell))
        .join(' '),
    ),
    warnings,
  ]
  const path = (more: object) =>
    line(
      [
        [3, 3],
        [5, 3],
      ],
      more,
    )

  test.each([
    [
      'by a property that points at it',
      [spot(0, 1, { type: 'guard', properties: [{ name: 'beat', type: 'object', value: 7 }] }), path({ id: 7 })],
    ],
    [
      'by a property that names it',
      [spot(0, 1, { type: 'guard', ...has({ patrolPath: 'east' }) }), path({ name: 'East' })],
    ],
    [
      'by a property of the route',
      [spot(0, 1, { id: 2, type: 'guard' }), path({ properties: [{ name: 'owner', type: 'object', value: 2 }] })],
    ],
    ['by having the same name', [spot(0, 1, { name: 'guard_2' }), path({ name: 'Guard2Path' })]],
    ['by standing beside it', [spot(5, 2, { type: 'guard' }), path({})]],
    [
      'from numbered waypoints',
      [
        spot(0, 1, { name: 'guard_a' }),
        spot(5, 3, { type: 'waypoint', name: 'guard_a_2' }),
        spot(3, 3, { type: 'waypoint', name: 'guard_a_1' }),
      ],
    ],
  ])('%s', (_, things) => {
    expect(routesOf(drawn(tiled([6, 4], [walls, objects('Things', ...things)])))).toEqual(['3,3 5,3', ''])
  })

  test('from a list of the entities that it visits', () => {
    const stops = [3, 5].map((x) => entity('Waypoint', x, 3))
    const guard = entity('Guard', 0, 1, [['patrol', 'Array<EntityRef>', stops.map(({ iid }) => ({ entityIid: iid }))]])
    const result = drawn(ldtk([6, 4], [entities(guard, ...stops, entity('Wall', 0, 0))]))
    expect(routesOf(result)).toEqual(['3,3 5,3', ''])
    expect(result.level.patrolRoutes.size).toBe(1)
  })

  test('or the route is said to be nobody’s', () => {
    const things = objects('Things', spot(0, 1, { type: 'guard' }), path({ name: 'East' }))
    expect(routesOf(drawn(tiled([6, 4], [walls, things])))).toEqual([
      undefined,
      expect.stringContaining('Nobody walks the route “East”'),
    ])
  })
})

test('someone whose body only overlaps a wall stands beside it', () => {
  const { picture, warnings } = drawn(
    tiled(
      [5, 4],
      [tiles('Walls', RING), objects('Things', box(2, 2, 1, 2, { type: 'guard' }), spot(3.5, 1, { type: 'player' }))],
    ),
  )
  expect([picture, warnings]).toEqual([['#####', '#..P#', '#.N.#', '#####'], ''])
})
