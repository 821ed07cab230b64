import type { Archive, Marshal } from '../../marshal/marshal.ts';
import { changes } from './changes.ts';
import { clerk } from './clerk.ts';

function marshalOf(id: string): Marshal {
  return {
    send: (command, role) => clerk('send', id, command, role),
    view: (role, query) => clerk('view', id, role, query),
    prospect: (role) => clerk('prospect', id, role),
    backup: () => clerk('backup', id),
    close: () => Promise.resolve(),
    subscribe(listener) {
      const hear = ({ data }: MessageEvent) => data === id && listener();
      changes.addEventListener('message', hear);
      return () => changes.removeEventListener('message', hear);
    },
  };
}

/** Asks the browser not to clear this site's storage when it runs short. Over plain HTTP there is no way to ask. */
function persisting<T>(result: T): T {
  if (isSecureContext) void navigator.storage.persist();
  return result;
}

/** Tourneys in this browser's IndexedDB. */
export const browserArchive: Archive = {
  list: () => clerk('list'),
  create: (setup) => clerk('create', setup).then(persisting),
  open: (id) => clerk('open', id).then(() => marshalOf(id)),
  async rename(id, title) {
    await clerk('send', id, { do: 'rename', title });
  },
  copy: async (id) => clerk('restore', await clerk('backup', id), false),
  remove: (id) => clerk('remove', id, Date.now()),
  unremove: (id) => clerk('remove', id, undefined),
  backup: (id) => clerk('backup', id),
  restore: (text, { recover = false } = {}) => clerk('restore', text, recover).then(persisting),
};
