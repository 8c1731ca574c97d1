import { nameStem } from '@shared/formats/import/guessing/kinds'
import { LAYER_USES, ruleOf, usesOf, type LayerRule } from '@shared/formats/import/options'
import { choiceOfObject, choiceOfValue, roleOfEmpty, roleOfLayer } from '@shared/formats/import/rules/choices'
import { withRolesIn, withRule } from '@shared/formats/import/rules/editing'
import { emptySelector, layerSelector, valueSelector } from '@shared/formats/import/rules/selectors'
import type { SourceLayer, SourceValue } from '@shared/formats/import/source'
import { useState, type ReactElement } from 'react'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { Checkbox, Slider, TextInput } from '../../ui/inputs'
import { Row, Swatch } from '../../ui/layout'
import type { DrawableArt } from '../art/decoding'
import { drawSprite } from './preview'
import type { ChoiceProps } from './reading'
import { RoleSelect } from './RoleSelect'

const PAGE = 40
const FEW = 6

type LayerChoiceProps = ChoiceProps & { layer: SourceLayer }

function ValueSwatch({
  value: { sprite, color },
  art,
}: {
  value: SourceValue
  art: DrawableArt | null
}): ReactElement | null {
  const part = sprite === undefined ? undefined : art?.tiles.sprites[sprite]
  const image = part && art?.images[part.image]
  if (part && image)
    return (
      <canvas
        className="sprite"
        width={24}
        height={24}
        ref={(canvas) => void (canvas && drawSprite(canvas, image, part))}
      />
    )
  return color ? <Swatch color={color} /> : null
}

function ValueRow({
  source,
  art,
  layer,
  options,
  value,
  onChange,
}: LayerChoiceProps & { value: SourceValue }): ReactElement {
  const object = layer.kind === 'objects' ? layer.objects.find(({ kind }) => kind === value.key) : undefined
  const choice =
    layer.kind === 'objects'
      ? object && choiceOfObject(options, layer, value, object)
      : choiceOfValue(options, layer, value)
  const { type = '', name = '' } = (object ?? value).facts ?? {}
  const title = type || (object?.path ? '' : nameStem(name))
  // A class or a name means the same in whichever layer the next map has it.
  const selector = object && title ? `${type ? 'class' : 'name'}:${title}` : valueSelector(layer, value)
  return (
    <div className="cluster">
      <ValueSwatch value={value} art={art} />
      <span className="grow" title={value.name}>
        {value.name} <span className="dim">× {value.count}</span>
      </span>
      <RoleSelect
        {...{ source, title }}
        label={value.name}
        value={choice?.role ?? null}
        isOfCells={!object && choice?.by === 'source'}
        onChange={(role) => onChange(withRolesIn(source, options, [[selector, role]]))}
      />
    </div>
  )
}

function Values(props: LayerChoiceProps): ReactElement {
  const { source, layer, options, onChange } = props
  const [count, setCount] = useState(PAGE)
  return (
    <div className="import-values">
      {layer.values
        .toSorted((a, b) => b.count - a.count)
        .slice(0, count)
        .map((value) => (
          <ValueRow key={value.key} {...props} value={value} />
        ))}
      {layer.values.length > count && (
        <Button
          label={t('importDialog.more', { count: layer.values.length - count })}
          tone="plain"
          onClick={() => setCount(count + 5 * PAGE)}
        />
      )}
      {layer.kind !== 'objects' && layer.count < layer.cells.length && (
        <div className="cluster">
          <span className="grow">
            {t('importDialog.empty')} <span className="dim">× {layer.cells.length - layer.count}</span>
          </span>
          <RoleSelect
            source={source}
            label={t('selector.empty', { name: layer.key })}
            value={roleOfEmpty(options, layer)}
            terrainsOnly
            onChange={(role) => onChange(withRolesIn(source, options, [[emptySelector(layer), role]]))}
          />
        </div>
      )}
    </div>
  )
}

/** What one layer of the source becomes. */
export function LayerChoice(props: LayerChoiceProps): ReactElement {
  const { source, layer, options } = props
  const rule = ruleOf(options, layer)
  const isByKind = rule.use === 'terrain' || rule.use === 'objects'
  const [isOpen, setIsOpen] = useState(isByKind && layer.values.length <= FEW)
  const onChange = (changes: Partial<LayerRule>): void => props.onChange(withRule(options, [layer], changes))
  const choose = (choice: string): void => {
    const use = LAYER_USES.find((each) => `use:${each}` === choice)
    if (use === 'terrain' || use === 'objects') setIsOpen(true)
    if (use) onChange({ use })
    else
      props.onChange(
        withRolesIn(source, withRule(options, [layer], { use: ruleOf({ layers: {} }, layer).use }), [
          [layerSelector(layer), choice],
        ]),
      )
  }
  const uses = usesOf(layer).filter((use) => use !== 'ignore' && use !== 'walls')
  const role = roleOfLayer(options, layer) ?? { ignore: 'nothing', walls: 'wall' }[rule.use as string]
  return (
    <div className="import-layer" role="group" aria-label={layer.key}>
      <div className="cluster">
        <strong className="grow" title={layer.key}>
          {layer.key} <span className="dim">· {layer.count}</span>
        </strong>
        <RoleSelect
          source={source}
          label={t('importDialog.use', { name: layer.key })}
          value={role ?? `use:${rule.use}`}
          title={layer.name}
          first={uses.map((use) => [`use:${use}`, t(`importUse.${use}`)])}
          onChange={choose}
        />
      </div>
      {!role && rule.use === 'threshold' && (
        <Row label={`${t('importDialog.threshold')} ${rule.threshold}`}>
          <Slider
            label={t('importDialog.threshold')}
            value={rule.threshold}
            min={0}
            max={256}
            onChange={(threshold) => onChange({ threshold })}
          />
        </Row>
      )}
      {rule.use === 'cost' && (
        <Row label={t('kind.layers')}>
          <TextInput
            label={t('kind.layers')}
            value={rule.costLayer}
            placeholder={layer.name}
            onChange={(costLayer) => onChange({ costLayer })}
          />
        </Row>
      )}
      {((!role && rule.use === 'threshold') || rule.use === 'cost') && (
        <Checkbox label={t('importDialog.invert')} value={rule.invert} onChange={(invert) => onChange({ invert })} />
      )}
      {rule.use !== 'cost' && layer.values.length > 0 && (
        <details open={isOpen} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
          <summary>{t('importDialog.values', { count: layer.values.length })}</summary>
          {isOpen && <Values {...props} />}
        </details>
      )}
    </div>
  )
}
