-- What logical replication, or a move to other volumes, might get wrong. It is run as the owner.
CREATE TYPE mood AS ENUM ('glad', 'sad');
CREATE TABLE people (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, mood mood, born timestamptz, height float8,
  twice float8 GENERATED ALWAYS AS (2 * height) STORED, photo bytea);
INSERT INTO people (mood, born, height, photo)
  SELECT 'glad', '2000-01-01'::timestamptz + n * interval '1 day', n / 7.0, sha256(n::text::bytea) FROM generate_series(1, 1000) n;

CREATE SEQUENCE tickets INCREMENT -1;
CREATE TABLE orders (id bigserial, ticket bigint DEFAULT nextval('tickets'), person int REFERENCES people, PRIMARY KEY (id))
  PARTITION BY RANGE (id);
CREATE TABLE early_orders PARTITION OF orders FOR VALUES FROM (0) TO (500);
CREATE TABLE late_orders PARTITION OF orders DEFAULT;
INSERT INTO orders (person) SELECT id FROM people;

CREATE TABLE no_key (word text, n int);
INSERT INTO no_key VALUES ('twin', 1), ('twin', 1), (NULL, 2), (E'\\.', 3);
CREATE TABLE "No key, ""no"" equality" (doc json, t int);
INSERT INTO "No key, ""no"" equality" VALUES ('{"a":  1}', 1);
CREATE TABLE made_key (n int, twice int GENERATED ALWAYS AS (2 * n) STORED PRIMARY KEY);
INSERT INTO made_key VALUES (1);
CREATE TABLE late_key (n int PRIMARY KEY DEFERRABLE);
INSERT INTO late_key VALUES (1);

CREATE UNLOGGED TABLE unlogged (id serial PRIMARY KEY, word text);
CREATE FUNCTION shout() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.word := NEW.word || '!'; RETURN NEW; END $$;
CREATE TRIGGER shout BEFORE INSERT ON unlogged FOR EACH ROW EXECUTE FUNCTION shout();
INSERT INTO unlogged (word) VALUES ('first');

CREATE TABLE secured (id int PRIMARY KEY);
INSERT INTO secured VALUES (1);
ALTER TABLE secured ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;

CREATE MATERIALIZED VIEW counted AS SELECT count(*) AS n FROM orders;
SELECT lo_from_bytea(4242, 'large'), lo_from_bytea(4243, 'soon gone');
