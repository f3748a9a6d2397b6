// The least that a Node server can do with an order: read its JSON and answer with JSON.
import { createServer } from 'node:http';

const server = createServer((request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    const order = JSON.parse(Buffer.concat(chunks).toString());
    response.end(JSON.stringify({ code: 0, data: { ...order, orderId: '1', status: 'TRADING' } }));
  });
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
