-- Format 1 of a study. A change here needs a new user_version and a tested migration.
PRAGMA application_id = 1347372109;
PRAGMA user_version = 1;

-- 'experiment' (XML), and 'scenario' in a study of imported results.
CREATE TABLE documents (name TEXT PRIMARY KEY, bytes BLOB NOT NULL);

CREATE TABLE files (id INTEGER PRIMARY KEY, sha256 TEXT NOT NULL UNIQUE, bytes BLOB NOT NULL);

-- One row for all files that describe the same instance.
CREATE TABLE instances (
  id INTEGER PRIMARY KEY,
  fingerprint TEXT NOT NULL UNIQUE,
  file INTEGER NOT NULL REFERENCES files,
  position INTEGER NOT NULL,
  rounding TEXT NOT NULL,
  free_fleet INTEGER NOT NULL,
  problem TEXT NOT NULL,
  size INTEGER NOT NULL,
  convention TEXT NOT NULL
);

-- What a source gave when read under some conventions.
CREATE TABLE sources (
  id INTEGER PRIMARY KEY,
  origin TEXT NOT NULL,
  rounding TEXT NOT NULL,
  free_fleet INTEGER NOT NULL,
  in_use INTEGER NOT NULL,
  UNIQUE (origin, rounding, free_fleet)
);

-- Either an instance, or why a file was refused.
CREATE TABLE members (
  source INTEGER NOT NULL REFERENCES sources,
  position INTEGER NOT NULL,
  file_name TEXT NOT NULL,
  file INTEGER REFERENCES files,
  name TEXT,
  handle TEXT,
  instance INTEGER REFERENCES instances,
  refusal TEXT,
  PRIMARY KEY (source, position)
) WITHOUT ROWID;

-- A solver with its parameters, a budget and the study's seed.
CREATE TABLE setups (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE);

CREATE TABLE machines (
  id INTEGER PRIMARY KEY,
  version TEXT NOT NULL,
  host TEXT NOT NULL,
  processor TEXT NOT NULL,
  UNIQUE (version, host, processor)
);

-- Apart from the runs, so that reading all results skips them.
CREATE TABLE solutions (id INTEGER PRIMARY KEY, bytes BLOB, message TEXT);

CREATE TABLE runs (
  instance INTEGER NOT NULL REFERENCES instances,
  setup INTEGER NOT NULL REFERENCES setups,
  repetition INTEGER NOT NULL,
  status INTEGER NOT NULL,
  cost REAL,
  usage REAL,
  fill REAL,
  lower_bound REAL,
  cpu_seconds REAL NOT NULL,
  machine INTEGER NOT NULL REFERENCES machines,
  solution INTEGER NOT NULL REFERENCES solutions,
  PRIMARY KEY (instance, setup, repetition)
) WITHOUT ROWID;

-- Caches, safe to empty: features and probes of instances, and the decisions of analyses.
CREATE TABLE measurements (
  kind TEXT NOT NULL,
  instance INTEGER NOT NULL REFERENCES instances,
  bytes BLOB NOT NULL,
  UNIQUE (kind, instance)
);
CREATE TABLE evaluations (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, bytes BLOB NOT NULL);
