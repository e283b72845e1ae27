/** Minor updates. A Database says when the installation offers another image, and takes it when it is allowed to. */
import { Annotation, whyNoZone, type Database } from '@howdah/api';
import { finding, isTrue } from '@howdah/conditions';
import type { Context } from '@howdah/controller';
import type { Images, Lineage } from './lineage.ts';
import type { Note } from './report.ts';

type Window = NonNullable<Database['spec']['maintenanceWindow']>;

const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'] as const;
const DAY_MINUTES = 24 * 60;
const MOST_PULL_SECRETS = 16;

/** Returns the lineage with the image that is now pinned. The instances then roll, as for any new image. */
export async function followUpdates(
  database: Database,
  lineage: Lineage,
  images: Images,
  ctx: Context<Database>,
): Promise<Lineage> {
  const { metadata, spec, status } = database;
  const offered = spec.imageName ? undefined : images.byVersion.get(lineage.version);
  const request = spec.paused ? undefined : metadata.annotations?.[Annotation.updateRequestedAt]?.slice(0, 253);
  const asked = request !== undefined && request !== status?.updateRequestedAt;
  if (asked) ctx.status.set({ updateRequestedAt: request });
  const open = spec.maintenanceWindow ? isOpen(spec.maintenanceWindow, ctx.now()) : false;
  const kept = { ...lineage, problem: lineage.problem ?? (typeof open === 'object' ? open : undefined) };

  const noUpdate = spec.imageName
    ? finding('UpdateAvailable', false, 'ImageChosen', 'spec.imageName says what it runs.')
    : finding('UpdateAvailable', false, 'UpToDate', 'It has the image that is on offer.');
  if (!offered || offered === lineage.pinnedImage) {
    ctx.status.report(noUpdate);
    return kept;
  }
  // Nobody is watching in a window, so nothing begins there unless all is well.
  if (!asked && !(open === true && !spec.paused && isTrue(database, 'Ready'))) {
    const otherwise = spec.maintenanceWindow ? 'wait for its maintenance window' : 'set spec.maintenanceWindow';
    const message = `${offered} is on offer. To take it, set the annotation ${Annotation.updateRequestedAt}, or ${otherwise}.`;
    ctx.status.report(finding('UpdateAvailable', true, 'ImageOnOffer', message));
    return kept;
  }

  const taken = pinning(offered, images, lineage);
  ctx.status.set(taken);
  ctx.status.report(noUpdate);
  await ctx.status.save();
  const why = asked ? 'that was asked for' : 'its maintenance window is open';
  await ctx.event(
    'UpdateTaken',
    `Moving to ${offered}, because ${why}. To go back, set spec.imageName to ${lineage.pinnedImage}.`,
  );
  return { ...kept, ...taken };
}

/** Until a roll has ended, pods of both images may have to be pulled. */
export function pinning(
  image: string,
  { pullSecrets = [] }: Images,
  { imagePullSecrets: before = [] }: Pick<Lineage, 'imagePullSecrets'>,
): Pick<Lineage, 'pinnedImage' | 'imagePullSecrets'> {
  const names = new Set([...pullSecrets, ...before].map(({ name }) => name));
  const secrets = [...names].slice(0, MOST_PULL_SECRETS).map((name) => ({ name }));
  return { pinnedImage: image, imagePullSecrets: secrets.length > 0 ? secrets : undefined };
}

/** By the wall clock of its zone. A zone that there is not is a fault in the spec. */
export function isOpen(
  { days = [...DAYS], startTime, durationMinutes = 60, timeZone = 'UTC' }: Window,
  now: number,
): boolean | Note {
  const message = whyNoZone('spec.maintenanceWindow.timeZone', timeZone);
  if (message) return { reason: 'InvalidTimeZone', message };
  const fields = { weekday: 'long', hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
  const wallClock = new Intl.DateTimeFormat('en', { ...fields, timeZone }).format(now);
  const intoWeek = (text: string): number =>
    DAYS.findIndex((day) => text.startsWith(day)) * DAY_MINUTES +
    Number(text.slice(-5, -3)) * 60 +
    Number(text.slice(-2));
  const week = DAYS.length * DAY_MINUTES;
  return days.some((day) => (intoWeek(wallClock) - intoWeek(`${day} ${startTime}`) + week) % week < durationMinutes);
}
