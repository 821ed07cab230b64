import type { ComponentChildren } from 'preact';
import './bar.css';

/** A table cell: a figure, and a bar of that `share` of the longest. */
export function Bar({ share, children }: { share: number; children: ComponentChildren }) {
  return (
    <td class="bar">
      <div>
        <span>{children}</span>
        <span>
          <i style={{ width: `${100 * (share || 0)}%` }} />
        </span>
      </div>
    </td>
  );
}
