import { edit } from '@shared/edit/draft'
import type { ReviewedLevel, ReviewIndex } from '@shared/formats/review/contents'
import { unpack } from '@shared/formats/review/packing'
import { writeLevel } from '@shared/model/file/write'
import { referenceImageSchema } from '@shared/model/settings'
import { encode } from 'fast-png'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { picket, scratchFolder } from '../support/cli'
import { PROJECT_FILE, projectOnDisk } from '../support/projects'
import { sneakLevel } from '../support/sneaking'

const partOf = <Value>(page: string, name: string) =>
  unpack<Value>(new RegExp(`id="part-${name}">([^<]*)`).exec(readFileSync(page, 'utf8'))![1])

describe('picket report', () => {
  it('holds every level of a project, with how hard it is', async () => {
    const folder = scratchFolder()
    projectOnDisk({ a: sneakLevel(['S..G']), b: sneakLevel(['S.#G']), c: sneakLevel(['...']) }, folder)
    const page = join(folder, 'review.html')
    const { levels } = picket('report', join(folder, PROJECT_FILE), '-o', page, '--language', 'zh-CN', '--json').json()
    expect(levels).toMatchObject([{ widestMargin: 10 }, { widestMargin: null }, { widestMargin: null }])
    expect(await partOf<ReviewIndex>(page, 'index')).toMatchObject({ isProject: true, language: 'zh-CN' })
    const { level, analysis } = await partOf<ReviewedLevel>(page, '1')
    expect([level.grids.get('terrain'), analysis?.sneak.failure]).toEqual([new TextEncoder().encode('..#.'), 'cutOff'])
  })

  it('takes in a reference image, but no other file and no path, and never writes over the level', async () => {
    const folder = scratchFolder()
    const [file, page] = [join(folder, 'a.picket.json'), join(folder, 'a.html')]
    const reference = referenceImageSchema.parse({ path: 'sketch.png' })
    writeFileSync(file, writeLevel(edit(sneakLevel(['S.G']), (draft) => draft.updateSettings({ reference })).level))
    const reviewWith = (bytes: Uint8Array | string) => {
      writeFileSync(join(folder, 'sketch.png'), bytes)
      expect(picket('report', file, '-o', page).status).toBe(0)
      return partOf<ReviewedLevel>(page, '0')
    }
    const image = encode({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) })
    const reviewed = await reviewWith(image)
    expect(reviewed.reference).toEqual(image)
    expect(JSON.stringify(reviewed)).not.toContain('sketch')
    expect((await reviewWith('a private note')).reference).toBeNull()
    expect(picket('report', file, '-o', file).status).toBe(2)
  })
})
