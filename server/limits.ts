/** The server's limits. docs/api.md states each of them; the size of a world is limited in shared/content/limits.ts. */
const SECOND_MS = 1000;
const HOUR_MS = 3600 * SECOND_MS;

export const SERVER_LIMITS = {
  worlds: 200,
  /** Worlds with somebody in them. Each needs a thread. */
  occupiedWorlds: 48,
  /** Empty worlds that keep their thread in case they are wanted again. The rest wait as saves in memory. */
  idleThreads: 8,
  idleThreadMs: 60 * SECOND_MS,
  /** A world used this recently is not dropped to make room: somebody may be on their way in. */
  safeAfterUseMs: 60 * SECOND_MS,
  unusedWorldMs: 24 * HOUR_MS,
  sweepEveryMs: 5 * SECOND_MS,

  /** For each address. The burst is enough for a classroom behind one router to start two worlds each. */
  creationBurst: 60,
  creationsPerSecond: 0.5,
  bodyBytes: 16 * 1024,
  /** For each world. */
  downloadBurst: 10,
  downloadsPerSecond: 1,

  playersPerWorld: 64,
  backdropWatchers: 200,
  /** How long a player whose socket dropped stays in the list. Their key works after that too. */
  absentPlayerMs: 30 * SECOND_MS,
  rememberedPlayers: 512,
  /** How long a client may take over each step of joining. */
  joiningMs: 30 * SECOND_MS,

  messageBytes: 16 * 1024,
  /** Of all types together, for each socket. A client that goes past this is disconnected. */
  messageBurst: 600,
  messagesPerSecond: 200,
  /** A reader that is this far behind is sent no chunks until it catches up… */
  skipReaderBytes: 512 * 1024,
  /** …and one this far behind is disconnected. */
  dropReaderBytes: 8 * 1024 * 1024,

  queuedRequestsPerWorld: 256,
  loggedActsPerWorld: 10_000,
  threadHeapMb: 512,
  /** A thread that takes this long over one request has hung. Making, loading or saving a world may take longer. */
  threadAnswerMs: 20 * SECOND_MS,
  threadWholeWorldMs: 80 * SECOND_MS,
};

export type ServerLimits = typeof SERVER_LIMITS;
