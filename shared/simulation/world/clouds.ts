import { distance, type Point } from '../../grid/cell'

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

export const gapToCloud = (cloud: Cloud, point: Point): number => distance(cloud, point) - cloud.radius

export function nearestSmoke(clouds: readonly Cloud[], point: Point): Cloud | undefined {
  let nearest: Cloud | undefined
  for (const cloud of clouds) {
    if (cloud.type === 'smoke' && (!nearest || gapToCloud(cloud, point) < gapToCloud(nearest, point))) nearest = cloud
  }
  return nearest
}
