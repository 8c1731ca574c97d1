import { centreOf, distance, EPSILON, type Point, type Size } from '../../grid/cell'

export type Cloud = Readonly<
  Point & {
    serial: number
    type: 'smoke' | 'hazard'
    radius: number
    endsAt: number
    cost: number
    damagePerSecond: number
  }
>

/** A cloud fills the cells whose centres it reaches. */
export const cloudCovers = (cloud: Cloud, { x, y }: Point): boolean =>
  distance(cloud, centreOf([Math.floor(x), Math.floor(y)])) <= cloud.radius + EPSILON

export function cellsUnder(cloud: Cloud, { width, height }: Size): number[] {
  const cells: number[] = []
  for (let y = Math.max(0, Math.floor(cloud.y - cloud.radius)); y <= cloud.y + cloud.radius && y < height; y++) {
    for (let x = Math.max(0, Math.floor(cloud.x - cloud.radius)); x <= cloud.x + cloud.radius && x < width; x++) {
      if (cloudCovers(cloud, { x, y })) cells.push(y * width + x)
    }
  }
  return cells
}

export const gapToCloud = (cloud: Cloud, point: Point): number => distance(cloud, point) - cloud.radius

export function nearestSmoke(clouds: readonly Cloud[], point: Point): Cloud | undefined {
  let nearest: Cloud | undefined
  for (const cloud of clouds) {
    if (cloud.type === 'smoke' && (!nearest || gapToCloud(cloud, point) < gapToCloud(nearest, point))) nearest = cloud
  }
  return nearest
}
