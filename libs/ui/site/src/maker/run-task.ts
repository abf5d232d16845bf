import type { MakerRefusal, MakerTask } from '@scorebook/contracts';
import { Refused } from '@scorebook/ui-api';
import { openLine } from './line';
import { makeEmbed } from './make-embed';
import { makeSite } from './make-site';
import { Declined } from './reading';
import { Renderer } from './renderer';

/** Runs on a thread of the server, one task at a time. */
export async function runTask({ task, port }: { task: MakerTask; port: MessagePort }): Promise<MakerRefusal | null> {
  const put = openLine(port);
  try {
    const renderer = await Renderer.start(task.look);
    await (task.type === 'site' ? makeSite(task, renderer, put) : makeEmbed(task, renderer, put));
    return null;
  } catch (error) {
    if (error instanceof Declined) return error.code;
    if (task.type === 'embed' && error instanceof Refused && error.status < 429) return 'nothing-to-publish';
    throw error;
  } finally {
    port.close();
  }
}
