-- What pg_dump gave of a new database of format 1, without its comments and settings.

CREATE TABLE public.checkpoint_bodies (
    world_id text NOT NULL,
    serial bigint NOT NULL,
    annex_json text NOT NULL,
    save bytea NOT NULL
);

CREATE TABLE public.checkpoints (
    world_id text NOT NULL,
    serial bigint NOT NULL,
    tick bigint NOT NULL,
    log_serial bigint NOT NULL,
    rules_version bigint NOT NULL,
    bytes bigint NOT NULL,
    digest text NOT NULL,
    is_set_aside smallint NOT NULL
);

CREATE TABLE public.chronicle (
    world_id text NOT NULL,
    id bigint NOT NULL,
    json text NOT NULL
);

CREATE TABLE public.claims (
    id text NOT NULL,
    process_id text NOT NULL,
    json text NOT NULL
);

CREATE TABLE public.leases (
    world_id text NOT NULL,
    process_id text NOT NULL
);

CREATE TABLE public.log (
    world_id text NOT NULL,
    serial bigint NOT NULL,
    json text NOT NULL
);

CREATE TABLE public.logbooks (
    world_id text NOT NULL,
    serial bigint NOT NULL,
    digest text NOT NULL,
    body bytea NOT NULL
);

CREATE TABLE public.members (
    world_id text NOT NULL,
    id text NOT NULL,
    key_hash text NOT NULL,
    json text NOT NULL
);

CREATE TABLE public.processes (
    id text NOT NULL,
    address text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.settings (
    name text NOT NULL,
    json text NOT NULL
);

CREATE TABLE public.thumbnails (
    world_id text NOT NULL,
    image bytea NOT NULL
);

CREATE TABLE public.wildmere (
    format bigint NOT NULL,
    version text NOT NULL
);

CREATE TABLE public.worlds (
    id text NOT NULL,
    visibility text NOT NULL,
    address_hash text,
    used_at_ms bigint NOT NULL,
    json text NOT NULL
);

INSERT INTO public.wildmere VALUES (1, 'engine 1 and format 1');

ALTER TABLE ONLY public.checkpoint_bodies
    ADD CONSTRAINT checkpoint_bodies_pkey PRIMARY KEY (world_id, serial);

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (world_id, serial);

ALTER TABLE ONLY public.chronicle
    ADD CONSTRAINT chronicle_pkey PRIMARY KEY (world_id, id);

ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (world_id);

ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (world_id, serial);

ALTER TABLE ONLY public.logbooks
    ADD CONSTRAINT logbooks_pkey PRIMARY KEY (world_id, serial);

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (world_id, id);

ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.thumbnails
    ADD CONSTRAINT thumbnails_pkey PRIMARY KEY (world_id);

ALTER TABLE ONLY public.worlds
    ADD CONSTRAINT worlds_pkey PRIMARY KEY (id);

CREATE INDEX leases_by_process ON public.leases USING btree (process_id);

CREATE INDEX members_by_key ON public.members USING btree (key_hash);

CREATE INDEX worlds_by_address ON public.worlds USING btree (address_hash);

CREATE INDEX worlds_by_visibility ON public.worlds USING btree (visibility);

ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_process_id_fkey FOREIGN KEY (process_id) REFERENCES public.processes(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_process_id_fkey FOREIGN KEY (process_id) REFERENCES public.processes(id) ON DELETE CASCADE;
