import { coverPoint } from './cover-point'
import { door } from './door'
import { lamp } from './lamp'
import { link } from './link'
import { marker } from './marker'
import { npc } from './npc'
import { patrolRoute } from './patrol-route'
import { prop } from './prop'
import { zone } from './zone'

/** Every kind of thing that stands on the map, by the name of its table, in the order that lists show them. */
export const OBJECT_KINDS = {
  markers: marker,
  npcs: npc,
  coverPoints: coverPoint,
  patrolRoutes: patrolRoute,
  doors: door,
  links: link,
  zones: zone,
  props: prop,
  lamps: lamp,
}
