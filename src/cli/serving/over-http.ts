import { setTimeout as sleep } from 'node:timers/promises';
import { newLaunch } from '../../auth/console/launch.js';
import { hostCheck } from '../../http/hosts.js';
import { listen } from '../../http/listen.js';
import { createMetrics } from '../../http/metrics.js';
import type { Phase } from '../../http/probes.js';
import { isSwitchedOn } from '../flags/shared.js';
import { CONSOLE_PATH } from '../installation.js';
import { welcome } from '../output/welcome.js';
import { needsCredentials } from './auth-choice.js';
import { gateOf } from './gate.js';
import { limitsOf } from './limits.js';
import { joinReplicas } from './replica.js';
import { startSchedule } from './schedule.js';
import type { Serving } from './serving.js';
import { obeySignals } from './signals.js';
import { doorOf } from './transport.js';

export async function overHttp(serving: Serving): Promise<void> {
  const { served, options, monitor, log } = serving;
  const door = await doorOf(serving);
  const metrics = createMetrics(served.context, () => monitor.exchanges.size);
  monitor.metrics = metrics;
  served.listeners.push((reload) => metrics.reload(reload));
  let phase: Phase = 'serving';
  const isPersonal = options.auth === undefined && !needsCredentials(options);
  // The output of a shared server is kept in logs, where no credential belongs.
  const launch = isPersonal ? newLaunch() : undefined;

  const server = await listen(options, monitor.cut, async (url) => ({
    context: served.context,
    ...(await gateOf(options, served.context(), url, log, launch?.bearer)),
    consoleFolder: CONSOLE_PATH,
    limits: limitsOf(options, needsCredentials(options)),
    watch: monitor.request,
    checkHost: hostCheck(options),
    mcp: door.answer,
    management: {
      openMetrics: isPersonal,
      metrics: () => metrics.scrape(),
      reload: () => served.reload(true),
    },
    phase: () => phase,
    discreet: !isPersonal,
    reportReadiness: (problem) =>
      problem === null ? log.info('Ready again') : log.error(`Not ready: ${problem}`),
  }));

  const isScheduled = options.schedule && !isSwitchedOn('LEXPIN_NO_SCHEDULE');
  const stopSchedule = isScheduled ? startSchedule(served, options.scheduleInterval, log) : undefined;

  // The port stays open until the requests in hand are answered, so that a load balancer is told 503 and not cut off.
  async function drain(): Promise<void> {
    phase = 'leaving';
    await Promise.all([sleep(options.shutdownDelay * 1000), stopSchedule?.()]);
    phase = 'draining';
    await monitor.idle();
    door.close();
    await server.close();
  }
  obeySignals(served, drain, options, log);
  await joinReplicas(serving);
  log.info({ url: server.url }, `Listening on ${server.url}`);
  await welcome(served.context(), server.url, launch?.token, options);
}
