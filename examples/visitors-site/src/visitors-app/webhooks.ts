/** Only what a schema cannot say: its defaults are constants, and its rules see one object. */
import { converting, mutating, validating, version } from 'howdah/admission';
import { OldVisitorsApp, VisitorsApp } from './kind.ts';

const titleFromName = mutating(VisitorsApp, ({ metadata, spec }) => {
  // With generateName, it has no name yet.
  if (metadata.name) spec.title ??= `Visitors of ${metadata.name}`;
});

const titleIsFree = validating(
  VisitorsApp,
  async ({ spec: { title } }, request) => {
    // Two that are written at the same moment can both pass, and must then still take other edits.
    if (title === undefined || title === request.old?.spec.title) return [];
    const holder = (await request.list(VisitorsApp)).find(({ spec }) => spec.title === title);
    return holder ? [{ field: 'spec.title', message: `is taken by "${holder.metadata.name}": choose another` }] : [];
  },
  { reads: [VisitorsApp] },
);

const betweenVersions = converting(
  VisitorsApp,
  version(OldVisitorsApp, {
    toStored: ({ spec }) => ({ spec: { size: spec.replicas, title: spec.page?.heading } }),
    fromStored: ({ spec: { size, title } }) => ({
      spec: { replicas: size, page: title === undefined ? undefined : { heading: title } },
    }),
  }),
);

export const webhooks = [titleFromName, titleIsFree, betweenVersions];
