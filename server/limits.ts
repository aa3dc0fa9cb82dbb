/** The server's limits. docs/api.md states each of them; the size of a world is limited in shared/content/limits.ts. */
const SECOND_MS = 1000;

export const SERVER_LIMITS = {
  worlds: 1000,
  worldsPerAddress: 100,
  /** These three are for hosts' public worlds. The server's own come on top. */
  publicWorlds: 12,
  publicWorldsPerAddress: 6,
  publicSideTiles: 512,
  dataMb: 8192,
  /** A world that births take past this many is paused. */
  animalsPerWorld: 100_000,

  /** Private worlds with somebody in them. */
  occupiedWorlds: 48,
  /** Worlds with a thread, for whatever reason. */
  awakeWorlds: 128,
  /** Idle worlds that keep their thread, and that stay in memory without one, in case they are wanted again. */
  idleThreads: 8,
  openWorlds: 100,
  idleWorldMs: 60 * SECOND_MS,
  sweepEveryMs: 5 * SECOND_MS,
  checkpointEveryMs: 30 * SECOND_MS,
  thumbnailFreshMs: 2 * SECOND_MS,
  reopenPublicMs: 30 * SECOND_MS,
  /** With several processes: how long one that has fallen silent keeps its worlds. */
  leaseMs: 10 * SECOND_MS,
  renewLeasesMs: 2 * SECOND_MS,

  /** For each address. Each burst is ample for a classroom behind one router. */
  creationBurst: 60,
  creationsPerSecond: 0.5,
  joinBurst: 500,
  joinsPerSecond: 20,
  requestBurst: 5000,
  requestsPerSecond: 500,
  socketsPerAddress: 256,
  bodyBytes: 16 * 1024,
  uploadsAtOnce: 8,
  previewBurst: 60,
  previewsPerSecond: 0.5,
  /** Of looks at the past, and forks. */
  replayBurst: 40,
  replaysPerSecond: 0.5,
  /** Of saves and logs. Half of them for one address. */
  downloadsAtOnce: 64,
  /** Long enough for the largest log at a quarter of a megabit a second. */
  downloadMs: 600 * SECOND_MS,

  /** For each world. */
  downloadBurst: 100,
  downloadsPerSecond: 1,
  treeBurst: 100,
  treesPerSecond: 5,
  questionBurst: 100,
  questionsPerSecond: 20,
  timelineBurst: 100,
  timelinesPerSecond: 5,
  visitorActBurst: 60,
  visitorActsPerSecond: 30,
  hostsPerWorld: 16,
  playersPerWorld: 64,
  spectatorsPerWorld: 500,
  /** Of the spectators. */
  visitorsPerWorld: 48,
  membersPerWorld: 500,
  backdropWatchers: 200,
  /** A valley is kept ready for Play for this long after a visit to the front page. */
  spareValleyMs: 300 * SECOND_MS,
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

  /** For looks at the past and forks; hosts' rewinds and repairs have as many again. A quarter of the queue for one address. */
  replaysAtOnce: 2,
  queuedReplays: 16,
  /** Past moments that are being looked at. When there is no room, one that has been open this long makes way. */
  pastViews: 12,
  pastViewMs: 300 * SECOND_MS,

  /** Other uploaded heightmaps wait their turn. */
  mapReadersAtOnce: 2,
  mapReadMs: 30 * SECOND_MS,

  queuedRequestsPerWorld: 256,
  threadHeapMb: 512,
  /** A thread that takes this long over one request has hung. Making, loading or saving a world may take longer. */
  threadAnswerMs: 20 * SECOND_MS,
  threadWholeWorldMs: 80 * SECOND_MS,
};

export type ServerLimits = typeof SERVER_LIMITS;
