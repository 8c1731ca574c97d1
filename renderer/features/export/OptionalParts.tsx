import { optionalPartsOf, type ExportForm, type OptionalPart } from '@shared/formats/export/target-list'
import type { ReactElement } from 'react'
import { t } from '../../session/language'
import { Checkbox } from '../../ui/inputs'

interface Props extends ExportForm {
  onChange: (without: OptionalPart[]) => void
}

export function OptionalParts({ target, without = [], onChange }: Props): ReactElement[] {
  return optionalPartsOf(target).map((part) => (
    <Checkbox
      key={part}
      label={t(`exportPart.${part}`)}
      value={!without.includes(part)}
      onChange={(isIncluded) => onChange(isIncluded ? without.filter((other) => other !== part) : [...without, part])}
    />
  ))
}
