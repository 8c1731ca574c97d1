import { byId } from '@shared/model/level'
import type { Tree } from '@shared/model/schema'
import { focusedNpc } from '../../session/cast'
import type { CoreStores } from '../../session/stores/core'
import { Store } from '../../session/stores/store'

/** The tree that the tree editor shows. It follows the selection, and stays when nothing with a tree is selected. */
export class ShownTreeStore extends Store<{ id: string }> {
  constructor(private readonly stores: CoreStores) {
    super({ id: '' })
  }

  get tree(): Tree | undefined {
    const { trees } = this.stores.document.level
    return trees.get(this.state.id) ?? trees.get('guard') ?? byId(trees)[0]
  }

  followSelection(): void {
    const { selection } = this.stores
    const id = selection.state.node?.treeId ?? selection.sole('trees')?.id ?? focusedNpc(this.stores)?.treeId
    if (id && id !== this.state.id) this.setState({ id })
  }
}
