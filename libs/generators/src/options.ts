/** What the generators accept. Nx's own checks only name a pattern, so the schemas leave the checking to these. */
import * as z from 'zod';

const text = (pattern: RegExp, cure: string): z.ZodString => z.string(cure).regex(pattern, cure);

const LABEL = '[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?';

export const Group = text(
  new RegExp(`^(?=.{1,100}$)${LABEL}(\\.${LABEL})+$`),
  'must be a domain name of up to 100 characters, in lower case and with a dot, such as apps.example.com',
).refine((group) => !/(^|\.)(k8s|kubernetes)\.io$/.test(group), "is Kubernetes' own. Use a domain of yours");

export const Name = text(
  /^[a-z]([-a-z0-9]{0,48}[a-z0-9])?$/,
  'must be up to 50 lower-case letters, digits and inner dashes, and begin with a letter',
);

export const KindName = text(
  /^[A-Z][A-Za-z0-9]{0,39}$/,
  'must be up to 40 letters and digits, and begin with a capital, such as WebApp',
);

export const Plural = text(/^[a-z][a-z0-9]{0,49}$/, 'must be up to 50 lower-case letters and digits, such as webapps');

export const Version = text(
  /^v[1-9]\d{0,3}((alpha|beta)[1-9]\d{0,3})?$/,
  'must be a version such as v1, v1beta1 or v2alpha3',
);

export function parseOptions<S extends z.ZodType>(schema: S, options: Record<string, unknown>): z.output<S> {
  const parsed = schema.safeParse(options);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => {
    const given = options[String(path[0])];
    const name = String(path[0]).replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
    return given === undefined ? `Give --${name}. It ${message}.` : `--${name} ${JSON.stringify(given)} ${message}.`;
  });
  throw new Error(faults.join('\n'));
}
