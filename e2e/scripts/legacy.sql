-- A database as it might have grown over the years: several owners, extensions, sequences and views.
CREATE ROLE alice;
CREATE ROLE bob;
CREATE SCHEMA addons;
CREATE EXTENSION citext SCHEMA public;
CREATE EXTENSION cube SCHEMA addons;
CREATE SCHEMA sales AUTHORIZATION bob;

CREATE TABLE customers (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, email citext UNIQUE, taste addons.cube);
ALTER TABLE customers OWNER TO alice;
COMMENT ON TABLE customers IS 'People';
INSERT INTO customers (email, taste) VALUES ('ann@example.com', '(1,2)'), ('bø@example.com', NULL);

CREATE TABLE sales.orders (id bigserial, customer int REFERENCES customers, cents int, memo text) PARTITION BY RANGE (id);
CREATE TABLE sales.early PARTITION OF sales.orders FOR VALUES FROM (0) TO (50000);
CREATE TABLE sales.late PARTITION OF sales.orders DEFAULT;
ALTER TABLE sales.orders OWNER TO bob;
INSERT INTO sales.orders (customer, cents, memo) SELECT 1 + n % 2, n, repeat(md5(n::text), 2) FROM generate_series(1, 100000) n;

CREATE TABLE "Odd ""name"" 100%" (line text);
INSERT INTO "Odd ""name"" 100%" VALUES ('COMMIT;'), (E'\\.');
CREATE VIEW sales.by_customer AS SELECT customer, sum(cents) AS total FROM sales.orders GROUP BY 1;
CREATE MATERIALIZED VIEW sales.counted AS SELECT count(*) AS n FROM sales.orders;
CREATE FUNCTION sales.wipe(int) RETURNS void LANGUAGE sql SECURITY DEFINER AS 'DELETE FROM sales.orders';
REVOKE ALL ON FUNCTION sales.wipe FROM PUBLIC;
GRANT SELECT ON sales.by_customer TO alice;
SELECT lo_from_bytea(4242, 'large');

-- Groups, column privileges, row security and settings.
CREATE ROLE support;
CREATE ROLE admins;
CREATE ROLE carol LOGIN CREATEDB PASSWORD 'hers' IN ROLE support, admins;
CREATE ROLE gateway NOINHERIT IN ROLE support;
GRANT USAGE ON SCHEMA sales TO support, admins;
GRANT SELECT (id, email) ON customers TO support;
GRANT SELECT ON sales.by_customer TO support WITH GRANT OPTION;
GRANT EXECUTE ON FUNCTION sales.wipe TO support;
ALTER DEFAULT PRIVILEGES FOR ROLE bob IN SCHEMA sales GRANT SELECT ON TABLES TO support;
ALTER TABLE customers ENABLE ROW LEVEL SECURITY;
CREATE POLICY first_only ON customers TO support USING (id = 1);
CREATE VIEW visible AS SELECT email FROM customers;
ALTER VIEW visible OWNER TO support;
GRANT SELECT ON visible TO alice;
SELECT format('ALTER DATABASE %I SET %s', current_database(), setting) FROM unnest(ARRAY[
  'search_path = public, "Odd, one"', 'statement_timeout = ''5min''', 'app.motto = ''it''''s 100%''', 'log_statement = none',
  'auto_explain.log_min_duration = 0']) setting \gexec

-- As a Database of Howdah's would have it.
CREATE SCHEMA howdah_ledger;
CREATE TABLE howdah_ledger.migrations AS
  SELECT '0_ran_on_the_source.sql' AS name, encode(sha256('SELECT 1 / 0'), 'hex') AS sha256, now() AS applied_at;
