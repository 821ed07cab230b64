import { Refusal } from '../dice/refusal.ts';
import { runBlock, type Block } from '../forecast/block.ts';
import type { Counts } from '../forecast/counts.ts';

/** An error loses its class on the way between threads, so a refusal travels as data. */
export default function work(block: Block): Counts | { refusal: string } {
  try {
    return runBlock(block);
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
