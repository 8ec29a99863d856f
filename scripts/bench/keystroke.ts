import type { Browser } from '@playwright/test';

const cpuSlowdown = 4;
/** Broad and narrow searches, a typo and a miss. Each is typed a key at a time and then deleted. */
const queries = ['c diff', 'strep throat', 'chlamidia', 'urine', 'hiv'];
/** The slow pace lands each key while the cards below the screen are being drawn. */
export const keyIntervalsMs = { quick: 150, slow: 450 };
/** A visit has one first key, which is the slowest and varies most. */
const visits = 5;
/** A visitor's first look at the page, during which the index is built. */
const readingMs = 3000;

/** Runs in the page. A message posted from an animation frame arrives just after that frame is painted. */
const recordPaints = `{
  window.paintTimes = [];
  addEventListener('keydown', ({ timeStamp }) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => paintTimes.push(performance.now() - timeStamp);
    addEventListener('input', () => requestAnimationFrame(() => channel.port2.postMessage(0)), { once: true });
  });
}`;

async function timeVisit(browser: Browser, url: string, keyIntervalMs: number): Promise<number[]> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  try {
    await page.goto(url);
    await page.waitForSelector('html[data-hydrated]', { state: 'attached' });
    await page.waitForTimeout(readingMs);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
    await page.getByRole('searchbox').focus();
    await page.evaluate(recordPaints);

    const keys = queries.flatMap((query) => [...query, ...Array<string>(query.length).fill('Backspace')]);
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.waitForTimeout(keyIntervalMs);
    }
    await page.waitForFunction(`paintTimes.length === ${keys.length}`);
    return await page.evaluate<number[]>('paintTimes');
  } finally {
    await page.close();
  }
}

/** Each visit's times from a key going down to the paint of its results, on a phone's screen with a slowed processor. */
export async function measureKeystrokes(
  browser: Browser,
  url: string,
  keyIntervalMs: number,
): Promise<number[][]> {
  const times: number[][] = [];
  while (times.length < visits) times.push(await timeVisit(browser, url, keyIntervalMs));
  return times;
}
