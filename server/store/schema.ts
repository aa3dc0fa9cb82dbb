/** The tables, in SQL that SQLite and PostgreSQL both read. Users' text is stored only inside JSON, which escapes it. */

/** Each takes the store from the format of its index to the next. One that has been released never changes. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL);

   CREATE TABLE worlds (
     id TEXT PRIMARY KEY, visibility TEXT NOT NULL, address_hash TEXT, used_at_ms BIGINT NOT NULL, json TEXT NOT NULL
   );
   CREATE INDEX worlds_by_visibility ON worlds (visibility);
   CREATE INDEX worlds_by_address ON worlds (address_hash);

   CREATE TABLE members (
     world_id TEXT NOT NULL, id TEXT NOT NULL, key_hash TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (world_id, id)
   );
   CREATE INDEX members_by_key ON members (key_hash);

   CREATE TABLE chronicle (world_id TEXT NOT NULL, id BIGINT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (world_id, id));

   CREATE TABLE log (world_id TEXT NOT NULL, serial BIGINT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (world_id, serial));

   CREATE TABLE checkpoints (
     world_id TEXT NOT NULL, serial BIGINT NOT NULL, tick BIGINT NOT NULL, log_serial BIGINT NOT NULL,
     rules_version BIGINT NOT NULL, bytes BIGINT NOT NULL, digest TEXT NOT NULL, is_set_aside SMALLINT NOT NULL,
     PRIMARY KEY (world_id, serial)
   );

   CREATE TABLE checkpoint_bodies (
     world_id TEXT NOT NULL, serial BIGINT NOT NULL, annex_json TEXT NOT NULL, save BYTEA NOT NULL,
     PRIMARY KEY (world_id, serial)
   );

   CREATE TABLE logbooks (
     world_id TEXT NOT NULL, serial BIGINT NOT NULL, digest TEXT NOT NULL, body BYTEA NOT NULL,
     PRIMARY KEY (world_id, serial)
   );

   CREATE TABLE thumbnails (world_id TEXT PRIMARY KEY, image BYTEA NOT NULL);`,
];

export const STORE_FORMAT = MIGRATIONS.length;
