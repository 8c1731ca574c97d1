import { takeBlocks, truthOf } from '../reading/blocking'
import { PropertyBag } from '../reading/properties'
import type { LayerFacts } from '../source'
import type { TiledReading } from './classes'
import { channelsOf } from './colors'
import type { TiledLayer } from './schema'

/** A layer with all that it takes from the groups around it, which `groups` lists from the innermost. */
export type FlatLayer = TiledLayer & { key: string; groups: TiledLayer[]; tint?: number[] }

export function flattenLayers(layers: TiledLayer[], group?: FlatLayer): FlatLayer[] {
  return layers.flatMap((layer) => {
    const own = channelsOf(layer.tintcolor)
    const flat: FlatLayer = {
      ...layer,
      key: group ? `${group.key}/${layer.name}` : layer.name,
      groups: group ? [group, ...group.groups] : [],
      visible: layer.visible && (group?.visible ?? true),
      opacity: layer.opacity * (group?.opacity ?? 1) * (own?.[3] ?? 1),
      tint: own?.slice(0, 3).map((share, channel) => share * (group?.tint?.[channel] ?? 1)) ?? group?.tint,
      offsetx: layer.offsetx + (group?.offsetx ?? 0),
      offsety: layer.offsety + (group?.offsety ?? 0),
    }
    return layer.type === 'group' ? flattenLayers(layer.layers ?? [], flat) : [flat]
  })
}

export function layerFacts({ reading, classes }: TiledReading, layer: FlatLayer): LayerFacts {
  const holders = reading.isFirstEdition ? [layer] : [layer, ...layer.groups]
  const bags = holders.map((holder) => new PropertyBag(classes.propertiesOf(holder.class, holder.properties)))
  const blocks = bags.map((bag) => takeBlocks(bag, reading)).find((verdict) => verdict !== undefined)
  const isOnTop = bags[0].takeWhere(({ name }) => name === 'ge_alwaysTop').some(truthOf)
  for (const { name } of bags[0].rest) reading.note('leftOut', 'import.layerProperty', { layer: layer.key, name })
  return { type: layer.class, groups: layer.groups.map(({ name }) => name), blocks, isHidden: !layer.visible, isOnTop }
}
