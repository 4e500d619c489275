import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pino } from 'pino';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { startSchedule } from '../../src/cli/serving/schedule.js';
import { workspaceOf } from '../../src/workspace/workspace.js';
import { withLease } from '../../src/workspace/writes/lease.js';
import { describeEachDatabase } from '../support/postgres.js';

function gate() {
  let open;
  const passed = new Promise((resolve) => (open = resolve));
  return { open, passed };
}

afterEach(() => void vi.useRealTimers());

describeEachDatabase('a lease', (database) => {
  let one, other;
  beforeEach(async () => {
    const location = { root: mkdtempSync(join(tmpdir(), 'lease-')), ...(await database.fresh()) };
    [one, other] = [workspaceOf(location), workspaceOf(location)];
    await one.open();
    await other.open();
    return () => Promise.all([one.close(), other.close()]);
  });
  const take = (name = 'job') => withLease(other, name, async () => 'taken');
  const rows = () => other.use((held) => held.selectFrom('leases').selectAll().execute());

  test('has one holder at a time, and is free again when the work ends or fails', async () => {
    const during = await withLease(one, 'job', async () => [await take(), await take('another')]);
    expect(during).toEqual([undefined, 'taken']);
    await expect(withLease(one, 'job', () => Promise.reject(new Error('no')))).rejects.toThrow('no');
    expect(await take()).toBe('taken');
    expect(await rows()).toEqual([]);
  });

  test('goes to one of many who ask at once', async () => {
    const { open, passed } = gate();
    let refused = 0;
    const ask = async (workspace) => {
      const result = await withLease(workspace, 'job', () => passed);
      if (result === undefined && ++refused === 7) open('done');
      return result;
    };
    const results = await Promise.all([one, other, one, other, one, other, one, other].map(ask));
    expect(results.filter(Boolean)).toEqual(['done']);
  });

  test('is renewed while the work goes on', async () => {
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
    await withLease(one, 'job', async () => {
      const [first] = await rows();
      vi.advanceTimersByTime(5000);
      await expect.poll(async () => (await rows())[0].expires_at).not.toBe(first.expires_at);
      vi.setSystemTime(Date.parse(first.expires_at) + 1);
      expect(await take()).toBeUndefined();
    });
  });

  test('passes on when its holder stalls, who is told, and does not free it for a third', async () => {
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
    const [taken, done] = [gate(), gate()];
    let successor: Promise<unknown>;
    await withLease(one, 'job', async (lost) => {
      vi.setSystemTime(Date.now() + 16_000);
      successor = withLease(other, 'job', () => (taken.open(), done.passed));
      await taken.passed;
      vi.advanceTimersByTime(5000);
      await expect.poll(() => lost.aborted).toBe(true);
    });
    expect(await take()).toBeUndefined();
    done.open('done');
    expect(await successor).toBe('done');
  });
});

describe('the schedule', () => {
  function scheduled(jobs, isBegun = () => true) {
    vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
    const logged: string[] = [];
    const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });
    const served: any = { context: () => ({ workspace: { isBegun } }), listeners: [] };
    const reload = (added) => served.listeners.forEach((tell) => tell({ added, removed: [] }));
    return { stop: startSchedule(served, 10, log, jobs), reload, logged };
  }

  test('runs a job soon after the start, then at the interval, and not once it is stopped', async () => {
    const job = vi.fn(async () => {});
    const { stop, reload } = scheduled({ job });
    await vi.advanceTimersByTimeAsync(25_000);
    expect(job).toHaveBeenCalledTimes(3);
    await stop();
    reload(['a@2']);
    await vi.advanceTimersByTimeAsync(25_000);
    expect(job).toHaveBeenCalledTimes(3);
  });

  test('never overlaps a job, holds up no other, and runs it again after a swap that it missed', async () => {
    const { open, passed } = gate();
    const [slow, quick] = [vi.fn(() => passed), vi.fn(async () => {})];
    const { stop, reload } = scheduled({ slow, quick });
    await vi.advanceTimersByTimeAsync(25_000);
    reload([]);
    expect([slow.mock.calls.length, quick.mock.calls.length]).toEqual([1, 3]);
    reload(['a@2']);
    reload(['a@3']);
    open();
    await nextTurn();
    expect(slow).toHaveBeenCalledTimes(2);
    await stop();
  });

  test('logs an outage once, and its end', async () => {
    let runs = 0;
    const { stop, logged } = scheduled({ job: async () => ++runs < 3 && Promise.reject(new Error('away')) });
    await vi.advanceTimersByTimeAsync(45_000);
    expect(logged).toEqual([expect.stringMatching(/failed.*away/), 'A scheduled job works again']);
    await stop();
  });

  test('tells a job to end at shutdown, and waits for its step', async () => {
    let ended = false;
    const job = async (_, stopping) => {
      while (!stopping.aborted) await nextTurn();
      ended = true;
    };
    const { stop, reload } = scheduled({ job });
    reload(['a@2']);
    await stop();
    expect(ended).toBe(true);
  });

  test('does nothing in a workspace that is not begun', async () => {
    const job = vi.fn(async () => {});
    const { stop } = scheduled({ job }, () => false);
    await vi.advanceTimersByTimeAsync(25_000);
    expect(job).not.toHaveBeenCalled();
    await stop();
  });
});
