import { afterAll, beforeAll, expect, it } from 'vitest';
import { axeFindings, describeInBrowser, watch } from './harness.ts';
import { staticHost } from './static-host.ts';

describeInBrowser('the harness', (visit) => {
  let host;
  beforeAll(async () => void (host = await staticHost()));
  afterAll(() => host.close());

  it('notices a button without a name, an inline script and a request to another origin', async () => {
    const browser = (await visit(host.url)).context().browser();
    const context = await browser.newContext({ serviceWorkers: 'block' });
    const faults = await watch(context, 'another origin');
    const page = await context.newPage();
    await page.goto(host.url);
    await page.evaluate(() => {
      const script = Object.assign(document.createElement('script'), { text: 'document.title = "ran"' });
      document.body.append(document.createElement('button'), script);
    });
    expect((await axeFindings(page)).join()).toContain('button-name');
    expect(faults).toContain(`Request to another host: ${host.url}`);
    expect(faults).toContain('Policy breach: script-src-elem inline');
    await context.close();
  });
});
