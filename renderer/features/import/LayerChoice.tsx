import { choiceOf, OBJECT_ROLES, usesOf, type LayerRule } from '@shared/formats/import/options'
import type { Source, SourceLayer, SourceValue } from '@shared/formats/import/source'
import { useState, type ReactElement } from 'react'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { Checkbox, optionsOf, Select, Slider, TextInput, type Option } from '../../ui/inputs'
import { Row, Swatch } from '../../ui/layout'
import type { DrawableArt } from '../art/decoding'
import { drawSprite } from './preview'

const PAGE = 40

interface LayerChoiceProps {
  source: Source
  art: DrawableArt | null
  layer: SourceLayer
  rule: LayerRule
  onChange: (changes: Partial<LayerRule>) => void
}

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

function Values({ source, art, layer, rule, onChange }: LayerChoiceProps): ReactElement {
  const [count, setCount] = useState(PAGE)
  const options: Option<string | null>[] =
    layer.kind === 'objects'
      ? OBJECT_ROLES.map((role) => [role === 'ignore' ? null : role, t(`importRole.${role}`)])
      : [[null, t('importRole.ignore')], ...optionsOf(source.terrains)]
  return (
    <div className="import-values">
      {layer.values
        .toSorted((a, b) => b.count - a.count)
        .slice(0, count)
        .map((value) => (
          <div className="cluster" key={value.key}>
            <ValueSwatch value={value} art={art} />
            <span className="grow" title={value.name}>
              {value.name} <span className="dim">× {value.count}</span>
            </span>
            <Select
              label={value.name}
              value={choiceOf(rule, value) === 'ignore' ? null : choiceOf(rule, value)}
              options={options}
              onChange={(choice) => onChange({ values: { ...rule.values, [value.key]: choice } })}
            />
          </div>
        ))}
      {layer.values.length > count && (
        <Button
          label={t('importDialog.more', { count: layer.values.length - count })}
          tone="plain"
          onClick={() => setCount(count + 5 * PAGE)}
        />
      )}
    </div>
  )
}

/** What one layer of the source becomes. */
export function LayerChoice(props: LayerChoiceProps): ReactElement {
  const { layer, rule, onChange } = props
  return (
    <div className="import-layer" role="group" aria-label={layer.key}>
      <div className="cluster">
        <strong className="grow" title={layer.key}>
          {layer.key} <span className="dim">· {layer.count}</span>
        </strong>
        <Select
          label={t('importDialog.use', { name: layer.key })}
          value={rule.use}
          options={usesOf(layer).map((use) => [use, t(`importUse.${use}`)])}
          onChange={(use) => onChange({ use })}
        />
      </div>
      {rule.use === 'threshold' && (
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
      {(rule.use === 'threshold' || rule.use === 'cost') && (
        <Checkbox label={t('importDialog.invert')} value={rule.invert} onChange={(invert) => onChange({ invert })} />
      )}
      {(rule.use === 'terrain' || rule.use === 'objects') && layer.values.length > 0 && (
        <details open={layer.values.length <= 6}>
          <summary>{t('importDialog.values', { count: layer.values.length })}</summary>
          <Values {...props} />
        </details>
      )}
    </div>
  )
}
