import type { BuildCost } from './build';
import type { InquiryLoad } from './inquiries';
import type { PageLoad } from './page-load';
import { whole, type Row } from './table';

// Each measurement beside its target.

export function pageRows(
  name: string,
  load: PageLoad,
  floor: PageLoad,
  script: { kiB: number; budget: number },
): Row[] {
  const ratio = load.largestPaintMs / floor.largestPaintMs;
  const scores = [load.accessibility, load.bestPractices, load.seo];
  return [
    {
      measure: `${name}: largest paint`,
      result: `${whole(load.largestPaintMs)} ms, ${ratio.toFixed(2)} × floor`,
      target: '1.5 ×',
      isMet: ratio <= 1.5,
    },
    {
      measure: `${name}: layout shift`,
      result: load.layoutShift.toFixed(3),
      target: '0.01',
      isMet: load.layoutShift <= 0.01,
    },
    {
      measure: `${name}: script`,
      result: `${script.kiB.toFixed(1)} KiB`,
      target: `${script.budget} KiB`,
      isMet: script.kiB <= script.budget,
    },
    {
      measure: `${name}: all bytes`,
      result: `${whole(load.kibibytes)} KiB`,
      target: '300 KiB',
      isMet: load.kibibytes <= 300,
    },
    {
      measure: `${name}: accessibility, best practices, SEO`,
      result: scores.map(whole).join(', '),
      target: '100',
      isMet: scores.every((score) => score === 100),
    },
  ];
}

/** The floor has no limit. */
export function keystrokeRows(name: string, visits: number[][], limitMs?: number): Row[] {
  const times = visits.flat().sort((a, b) => a - b);
  const at = (share: number) => whole(times[Math.ceil(share * times.length) - 1] ?? NaN);
  const rows: Row[] = [
    {
      measure: `Keystroke to paint, ${name}: median, 95th percentile, worst`,
      result: `${at(0.5)}, ${at(0.95)}, ${at(1)} ms`,
    },
    {
      measure: `Keystroke to paint, ${name}: each visit's first`,
      result: `${visits.map(([first = NaN]) => whole(first)).join(', ')} ms`,
    },
  ];
  if (!limitMs) return rows;
  const late = times.filter((time) => time > limitMs).length;
  return [
    ...rows,
    {
      measure: `Keystrokes over ${limitMs} ms, ${name}`,
      result: `${late} of ${times.length}`,
      target: '0',
      isMet: late === 0,
    },
  ];
}

export function buildRows(testCounts: [number, number], small: BuildCost, large: BuildCost): Row[] {
  const row = (what: string, figure: keyof BuildCost, unit: string, limit: number): Row => ({
    measure: `Build ${what}, ${testCounts.map(whole).join(' and ')} tests`,
    result: `${whole(small[figure])} and ${whole(large[figure])} ${unit}, ${(large[figure] / small[figure]).toFixed(1)} ×`,
    target: `${limit} ×`,
    isMet: large[figure] / small[figure] <= limit,
  });
  return [row('time', 'seconds', 's', 10), row('peak memory', 'peakMegabytes', 'MB', 3)];
}

export function inquiryRow({ sent, accepted, mails, seconds, megabytes }: InquiryLoad): Row {
  return {
    measure: `${whole(sent)} inquiries`,
    result: `${whole(accepted)} accepted, ${whole(mails)} mails, ${megabytes} MB, ${whole(seconds)} s`,
    target: 'all, under 200 MB',
    isMet: accepted === sent && mails === sent && megabytes < 200,
  };
}
