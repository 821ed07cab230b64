import { hostname, networkInterfaces } from 'node:os';
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { Allowances, COSTS } from './limits.ts';
import type { Link, Links } from './links.ts';

export interface Scene {
  Bindings: HttpBindings;
  Variables: { link: Link };
}

const AT_THE_MACHINE: Link = { token: '', tourney: '', role: 'gm' };
const LOOPBACK = ['localhost', '127.0.0.1'];

/** This machine's addresses on its networks, those of a home network first. */
export function lanAddresses(): string[] {
  const rank = (address: string) => (address.startsWith('192.168.') ? 0 : address.startsWith('10.') ? 1 : 2);
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

/** Decides who is let in, and as whom. */
export class Gate {
  private readonly links: Links;
  private readonly lan: boolean;
  private readonly allowances = new Allowances();

  constructor(links: Links, lan: boolean) {
    this.links = links;
    this.lan = lan;
  }

  /** Another site can point its own name at this machine, or have a browser send requests here. */
  readonly ownSite: MiddlewareHandler<Scene> = (c, next) => {
    const host = c.req.header('host')?.toLowerCase() ?? '';
    const [, name = '', port = '80'] = /^([^:]+)(?::(\d+))?$/.exec(host) ?? [];
    const machine = hostname().toLowerCase();
    const isOurs =
      LOOPBACK.includes(name) ||
      (this.lan && [machine, `${machine}.local`, ...lanAddresses()].includes(name));
    if (!isOurs || Number(port) !== c.env.incoming.socket.localPort)
      throw new HTTPException(403, { message: 'Tiltyard answers only to its own address.' });
    const foreign = c.req.path.startsWith('/api/') && /-site$/.test(c.req.header('sec-fetch-site') ?? '');
    if (foreign || (c.req.header('origin') ?? `http://${host}`) !== `http://${host}`)
      throw new HTTPException(403, { message: 'Tiltyard answers only to its own page.' });
    return next();
  };

  /** While only this machine can connect, whoever is at it is the game master. */
  readonly byLink: MiddlewareHandler<Scene> = (c, next) => {
    const token = c.req.header('authorization')?.replace(/^Bearer /, '') ?? '';
    const asGuest = c.req.path.startsWith('/api/table');
    const link = this.links.find(token) ?? (this.lan || asGuest ? undefined : AT_THE_MACHINE);
    if (!link) {
      this.spend(c, '', COSTS.wrongLink);
      throw new HTTPException(401, {
        message: asGuest
          ? 'This link opens nothing. Ask the game master for a new one.'
          : "This page needs the game master's link. Open the one that tiltyard serve printed.",
      });
    }
    c.set('link', link);
    this.charge(c, COSTS.look);
    return next();
  };

  readonly gameMaster: MiddlewareHandler<Scene> = (c, next) => {
    if (c.var.link.role !== 'gm') throw new HTTPException(403, { message: 'That is for the game master.' });
    return next();
  };

  readonly guest: MiddlewareHandler<Scene> = (c, next) => {
    if (c.var.link.role === 'gm')
      throw new HTTPException(401, { message: "This needs a player's link, or the herald's." });
    return next();
  };

  charge(c: Context<Scene>, cost: number): void {
    if (c.var.link.role !== 'gm') this.spend(c, c.var.link.token, cost);
  }

  /** A request can be sent slowly, so that its link is revoked while it is on its way. */
  checkStillValid({ var: { link } }: Context<Scene>): void {
    if (link.token && !this.links.find(link.token))
      throw new HTTPException(401, { message: 'This link has been revoked.' });
  }

  private spend(c: Context<Scene>, token: string, cost: number): void {
    if (!this.allowances.spend(`${c.env.incoming.socket.remoteAddress ?? ''} ${token}`, cost))
      throw new HTTPException(429, { message: 'Too many requests. Wait a moment, and try again.' });
  }
}
