import { MemoryApiServer } from './api-server.ts';
import { connectTo } from './connection.ts';
import { describeContract } from './contract.fixture.ts';
import { FakeClock } from './fake-clock.ts';

const server = new MemoryApiServer(new FakeClock());

describeContract({
  kube: () => connectTo(server),
  async expiredVersion() {
    server.compact();
    return String(Number(server.resourceVersion) - 1);
  },
});
