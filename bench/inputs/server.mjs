// Serves what api.mjs describes, on a free port of this machine. It is a worker, since the benchmark's own thread waits.
import { createServer } from 'node:http';
import { parentPort } from 'node:worker_threads';

const server = createServer((request, response) => {
  const limit = Number(new URL(request.url, 'http://localhost').searchParams.get('limit') ?? 1);
  const isValid = limit >= 1 && limit <= 100;
  response.writeHead(isValid ? 200 : 400, { 'content-type': 'application/json' });
  response.end(JSON.stringify(isValid ? { total: 0 } : { error: 'limit' }));
});
server.listen(0, '127.0.0.1', () => parentPort.postMessage(`http://127.0.0.1:${server.address().port}`));
