import { Connection, type ConnectionSettings } from "./connection.js";

/**
 * The connections to one agent. There is usually one. Another opens when the agent drains it or allows it no more
 * calls at once, so that long streams never hold up the call that would cancel them.
 */
export class Pool {
  #settings: ConnectionSettings;
  #connections = new Set<Connection>();
  #opening: Promise<Connection> | undefined;

  constructor(settings: ConnectionSettings) {
    this.#settings = settings;
  }

  /** A connection that can take a call now. */
  get free(): Connection | undefined {
    for (const connection of this.#connections) if (connection.hasRoom) return connection;
    return undefined;
  }

  /** Opens a connection, or waits for the one that is opening. */
  grow(): Promise<Connection> {
    if (this.#opening) return this.#opening;
    const connection: Connection = new Connection(this.#settings, () => this.#connections.delete(connection));
    this.#connections.add(connection);
    this.#opening = connection.opened
      .then(() => connection)
      .finally(() => {
        this.#opening = undefined;
      });
    return this.#opening;
  }

  close(): void {
    for (const connection of this.#connections) connection.destroy();
  }
}
