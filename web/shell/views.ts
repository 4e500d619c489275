import { type ComponentType, lazy } from 'react';

interface Section {
  readonly title: string;
  /** The first is where the menu leads. */
  readonly views: Readonly<Record<string, ComponentType>>;
  readonly takesProfile?: true;
}

export const SECTIONS: readonly Section[] = [
  {
    title: 'Read',
    views: {
      '/': lazy(async () => ({ default: (await import('../read/search.js')).Search })),
      '/act': lazy(async () => ({ default: (await import('../read/act.js')).Act })),
      '/unit': lazy(async () => ({ default: (await import('../read/unit.js')).Unit })),
      '/changes': lazy(async () => ({ default: (await import('../read/changes.js')).Changes })),
    },
  },
  {
    title: 'What applies to us',
    views: { '/applies': lazy(async () => ({ default: (await import('../applies/applies.js')).Applies })) },
    takesProfile: true,
  },
  {
    title: 'Ask',
    views: { '/ask': lazy(async () => ({ default: (await import('../ask/ask.js')).Ask })) },
    takesProfile: true,
  },
  {
    title: 'Incident clock',
    views: { '/clock': lazy(async () => ({ default: (await import('../clock/clock.js')).Clock })) },
    takesProfile: true,
  },
  {
    title: 'Check',
    views: { '/check': lazy(async () => ({ default: (await import('../check/check.js')).Check })) },
  },
  {
    title: 'Track',
    views: { '/track': lazy(async () => ({ default: (await import('../track/track.js')).Track })) },
  },
  {
    title: 'Trust',
    views: { '/trust': lazy(async () => ({ default: (await import('../trust/trust.js')).Trust })) },
  },
];
