import { context } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import {
  detectResources,
  resourceAttributesEnvDetector,
  resourceFromAttributes,
  serviceNameEnvDetector,
} from '@opentelemetry/resources';
import {
  BatchSpanProcessor,
  ParentBasedSampler,
  TraceIdRatioBasedSampler,
  TracerProvider,
  type Sampler,
} from '@opentelemetry/sdk-trace';

/** The exporter and the resource detector read their own `OTEL_` variables. The sampler's are read here. */
export function createProvider(service: string, env: NodeJS.ProcessEnv): TracerProvider {
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  const detectors = [resourceAttributesEnvDetector, serviceNameEnvDetector];
  return new TracerProvider({
    resource: resourceFromAttributes({ 'service.name': service }).merge(detectResources({ detectors })),
    sampler: samplerFrom(env),
    spanProcessors: [new BatchSpanProcessor({ exporter: new OTLPTraceExporter() })],
  });
}

function samplerFrom({ OTEL_TRACES_SAMPLER: name, OTEL_TRACES_SAMPLER_ARG: ratio }: NodeJS.ProcessEnv): Sampler {
  const share = name?.endsWith('always_off') ? 0 : name?.endsWith('traceidratio') ? Number(ratio || 1) : 1;
  const root = new TraceIdRatioBasedSampler(share);
  return !name || name.startsWith('parentbased_') ? new ParentBasedSampler({ root }) : root;
}
