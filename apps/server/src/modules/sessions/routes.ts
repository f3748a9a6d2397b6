import { sessionEndpoints, TOKEN_HEADER } from '@partbook/contracts';
import { AppError } from '../../platform/app-error';
import { implement, type Route } from '../../platform/http/routes';
import { passwordMatches } from '../../platform/passwords';
import { findByAccount, readMember } from '../members/members';
import type { Services } from '../services';

export function sessionRoutes(services: Services): Route[] {
  const { sessions } = services;
  return implement(sessionEndpoints, {
    async login({ account, password }, { reply }) {
      const member = await findByAccount(services, account);
      const matches = await passwordMatches(member?.passwordHash, password);
      if (!member || !matches) throw new AppError('BAD_CREDENTIALS');

      const token = await sessions.open(member.id);
      reply.header(TOKEN_HEADER, token);
      return { ...(await readMember(services, member.id)), token };
    },
    checkLogin: async (_input, { token }) => ((await sessions.isValid(token)) ? 1 : 0),
    async logout(_input, call) {
      await sessions.end(call.memberId, call.token);
      call.message = 'loggedOut';
      return null;
    },
    myInfo: (_input, { memberId }) => readMember(services, memberId),
  });
}
