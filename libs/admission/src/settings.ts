import * as z from 'zod';
import { PORT } from './names.ts';

/** An app with webhooks has these besides the common settings. */
export const Settings = z.object({
  WEBHOOK_PORT: z.coerce
    .number()
    .int()
    .min(0)
    .max(65535)
    .default(PORT)
    .describe('The port of the webhooks. 0 turns them off.'),
  WEBHOOK_CERT_DIR: z
    .string()
    .max(4096)
    .optional()
    .describe('A folder with tls.crt and tls.key, as from cert-manager or OLM. Default: make and renew a certificate.'),
  WEBHOOK_HOST: z
    .string()
    .regex(
      /^(?=.{1,253}$)([a-z0-9][-a-z0-9]*\.)*[a-z0-9][-a-z0-9]*$/,
      'must be a DNS name in lower case, or an IPv4 address',
    )
    .optional()
    .describe("The name by which the API server reaches this process. Default: that of the app's Service."),
  WEBHOOK_REGISTER: z
    .stringbool()
    .optional()
    .describe(
      'Whether to point the cluster at this process until it ends, as `npm run dev` does. Port 0 is then any free one.',
    ),
  WEBHOOK_DRAIN_SECONDS: z.coerce
    .number()
    .min(0)
    .max(300)
    .default(3)
    .describe('How long to go on serving after SIGTERM, while the API server learns that this pod is going.'),
});
