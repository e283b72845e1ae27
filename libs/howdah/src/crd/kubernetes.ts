export * from '@howdah/crd/kubernetes';
