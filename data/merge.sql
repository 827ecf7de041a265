-- Adds what the study "other" has and "main" lacks. Rows are matched by content, never by id.
INSERT OR IGNORE INTO main.files (sha256, bytes) SELECT sha256, bytes FROM other.files;
INSERT OR IGNORE INTO main.setups (key) SELECT key FROM other.setups;
INSERT OR IGNORE INTO main.machines (version, host, processor)
  SELECT version, host, processor FROM other.machines;
INSERT OR IGNORE INTO main.instances
    (fingerprint, file, position, rounding, free_fleet, problem, size, convention)
  SELECT fingerprint, here.id, position, rounding, free_fleet, problem, size, convention
  FROM other.instances
  JOIN other.files AS there ON there.id = file
  JOIN main.files AS here USING (sha256);

-- A run that succeeded there replaces one that failed here.
DROP TABLE IF EXISTS temp.arrivals;
CREATE TEMP TABLE arrivals AS
  SELECT i.id AS instance, s.id AS setup, r.repetition, r.status, r.cost, r.usage, r.fill,
         r.lower_bound, r.cpu_seconds, m.id AS machine, r.solution AS their_solution,
         r.solution + (SELECT ifnull(max(id), 0) FROM main.solutions) AS solution
  FROM other.runs AS r
  JOIN other.instances AS oi ON oi.id = r.instance
  JOIN main.instances AS i ON i.fingerprint = oi.fingerprint
  JOIN other.setups AS os ON os.id = r.setup
  JOIN main.setups AS s ON s.key = os.key
  JOIN other.machines AS om ON om.id = r.machine
  JOIN main.machines AS m
    ON m.version = om.version AND m.host = om.host AND m.processor = om.processor
  WHERE NOT EXISTS (
    SELECT 1 FROM main.runs AS held
    WHERE held.instance = i.id AND held.setup = s.id AND held.repetition = r.repetition
      AND (held.status = 1 OR r.status <> 1));

INSERT INTO main.solutions
  SELECT solution, bytes, message FROM arrivals JOIN other.solutions ON id = their_solution;
INSERT OR REPLACE INTO main.runs
  SELECT instance, setup, repetition, status, cost, usage, fill, lower_bound, cpu_seconds, machine,
         solution
  FROM arrivals;
