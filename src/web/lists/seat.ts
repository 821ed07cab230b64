import type { Marshal } from '../../marshal/marshal.ts';
import type { Role, View } from '../../save/view.ts';

/** Where one person sits at a tourney: whom they tell, what they see, and who they are. */
export interface Seat {
  readonly marshal: Marshal;
  readonly view: View;
  readonly role: Role;
}
