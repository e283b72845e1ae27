export * from '@howdah/telemetry';
