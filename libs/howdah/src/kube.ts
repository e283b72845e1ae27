export * from '@howdah/kube';
