import request from 'supertest';
import { expect, test } from 'vitest';
import { DAY_MS } from '@partbook/contracts';
import { clientFor } from '../../src/testkit/clients';
import { expectRefusal, suite } from '../support/exchange';
import { feedOf, freshMarket, useExchange } from '../support/trading';

suite("a session's life", () => {
  const exchange = useExchange();
  const myInfo = (token: string) =>
    request(exchange.url).get('/api/uc/member/my-info').set('x-auth-token', token);

  test('login sends its token in a header too, and only a hash of it is stored', async () => {
    const { id, email } = await exchange.addMember({ username: '芯片商', password: 'secret1' });
    const { body, headers } = await request(exchange.url)
      .post('/api/uc/login')
      .send({ account: '芯片商', password: 'secret1' });
    expect(headers['x-auth-token']).toBe(body.data.token);
    expect((await myInfo(body.data.token)).body.data).toMatchObject({
      id,
      email,
      username: '芯片商',
      phone: null,
    });
    const rows = await exchange.running().services.database.prisma.session.findMany();
    expect(rows.flatMap((row) => Object.values(row))).not.toContain(body.data.token);
  });

  test('an unknown account and a wrong password get the same answer', async () => {
    const { email } = await exchange.addMember({ password: 'secret1' });
    const refusalOf = (account: string) =>
      expectRefusal(exchange.api.login({ account, password: 'secret2' }), 'BAD_CREDENTIALS');
    expect((await refusalOf('nobody@sandbox.example')).message).toBe((await refusalOf(email)).message);
  });

  test('an unknown token gets code 4000 and an ended one 3000, while other sessions go on', async () => {
    const member = await exchange.addMember({ password: 'secret1' });
    const other = await exchange.api.login({ account: member.email, password: 'secret1' });
    expect(await member.api.checkLogin()).toBe(1);
    await member.api.logout();

    expect((await myInfo('unknown').expect(401)).body).toMatchObject({ code: 4000, data: null });
    expect((await myInfo(member.token).expect(401)).body).toMatchObject({ code: 3000, data: null });
    expect([await member.api.checkLogin(), await exchange.api.checkLogin()]).toEqual([0, 0]);
    expect(await clientFor(exchange.url, other.token).checkLogin()).toBe(1);
  });

  test("logout ends the session's sockets", async () => {
    const { maker, taker } = await freshMarket(exchange);
    await maker.sell('1', '10');
    const feed = await feedOf(exchange, maker);
    await maker.api.logout();
    expect(await feed.next({ op: 'error' })).toMatchObject({ error: 'SESSION_ENDED' });
    await taker.buy('1', '10');
    feed.send({ op: 'ping' });
    await feed.next({ op: 'pong' });
    expect(feed.messages).toEqual([]);
  });

  test('a session ends after 7 idle days, and use renews it', async () => {
    const [idle, active] = [await exchange.addMember(), await exchange.addMember()];
    const { clock } = exchange.running().services;
    clock.setTo(clock.now() + 6.9 * DAY_MS);
    await active.api.myInfo();
    clock.setTo(clock.now() + 0.2 * DAY_MS);
    expect((await myInfo(idle.token)).body.code).toBe(3000);
    expect((await myInfo(active.token)).body.code).toBe(0);
  });
});
