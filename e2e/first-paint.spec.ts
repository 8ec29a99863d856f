import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './support/fixtures';

test('a header that has half arrived is not painted, so its links do not jump', async ({ page, request }) => {
  const html = await (await request.get('/')).text();
  const cut = html.indexOf('</nav>');
  let sendRest;
  const server = createServer(({ url }, response) => {
    if (url !== '/') return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': 'text/html' }).write(html.slice(0, cut));
    sendRest = () => response.end(html.slice(cut));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'commit' });
    const links = page.getByRole('navigation', { name: 'Main', includeHidden: true });
    await expect(links).toBeAttached();
    await expect(links).toBeHidden();
    sendRest();
    await expect(links).toBeVisible();
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
