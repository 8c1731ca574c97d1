import type { ObjectTable } from '@shared/model/level'
import type { ComponentType, ReactElement } from 'react'
import { VIEWS } from '../../objects'
import { t } from '../../session/language'
import { Hint } from '../../ui/layout'
import type { InspectorProps } from './forms'

/** The form that follows from a kind's fields and its view. */
export const derivedFields = <Table extends ObjectTable>(table: Table): ComponentType<InspectorProps<Table>> =>
  function ObjectFields({ form }): ReactElement {
    const layout = VIEWS[table].form
    return (
      <>
        {form.rows(layout?.first)}
        {layout?.hint && <Hint>{t(layout.hint(form.items[0]))}</Hint>}
      </>
    )
  }
