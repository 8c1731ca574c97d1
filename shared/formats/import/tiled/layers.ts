import type { TiledLayer } from './schema'

/** A layer with all that it takes from the groups around it. */
export type FlatLayer = TiledLayer & { key: string }

export function flattenLayers(layers: TiledLayer[], group?: FlatLayer): FlatLayer[] {
  return layers.flatMap((layer) => {
    const flat: FlatLayer = group
      ? {
          ...layer,
          key: `${group.key}/${layer.name}`,
          visible: layer.visible && group.visible,
          opacity: layer.opacity * group.opacity,
          offsetx: layer.offsetx + group.offsetx,
          offsety: layer.offsety + group.offsety,
        }
      : { ...layer, key: layer.name }
    return layer.type === 'group' ? flattenLayers(layer.layers ?? [], flat) : [flat]
  })
}
