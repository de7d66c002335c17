PRAGMA application_id = 0x4e6f5873;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE counters (
  last_player INTEGER NOT NULL, last_game INTEGER NOT NULL,
  clock INTEGER NOT NULL -- ms of running time
);
INSERT INTO counters VALUES(2,2,11);
CREATE TABLE players (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL, bot INTEGER NOT NULL,
  key_hash BLOB NOT NULL UNIQUE, -- SHA-256
  expires_at INTEGER NOT NULL -- on counters.clock; 0 is never
);
INSERT INTO players VALUES(1,'Alice',0,X'888e27315370ea84547a65b1509de2ebb06d419fb6f7ed42c2f492f9b67edd64',0);
INSERT INTO players VALUES(2,'Bob',0,X'f3540e88a74c829cb32326a921c70ea7199b63b8dca0d500baf8088cfbb3da33',0);
CREATE TABLE tables ( -- only the open ones
  id INTEGER PRIMARY KEY, game INTEGER NOT NULL, active_at INTEGER NOT NULL,
  mode INTEGER NOT NULL, phase INTEGER NOT NULL, lead INTEGER NOT NULL,
  helped INTEGER NOT NULL, draws INTEGER NOT NULL, both_lost INTEGER NOT NULL,
  board INTEGER NOT NULL, tie_rule INTEGER NOT NULL, skill INTEGER NOT NULL,
  computer INTEGER NOT NULL, clock_seconds INTEGER NOT NULL, watchable INTEGER NOT NULL,
  x INTEGER NOT NULL, x_bot INTEGER NOT NULL, x_wins INTEGER NOT NULL, x_left INTEGER NOT NULL,
  o INTEGER NOT NULL, o_bot INTEGER NOT NULL, o_wins INTEGER NOT NULL, o_left INTEGER NOT NULL,
  x_name TEXT NOT NULL, o_name TEXT NOT NULL, code TEXT NOT NULL
);
INSERT INTO tables VALUES(1,2,7,4,2,0,0,0,0,0,0,0,2,60,1,1,0,1,0,2,0,0,0,'Alice','Bob','');
CREATE TABLE games ( -- games, events and results are never updated
  id INTEGER PRIMARY KEY, table_id INTEGER NOT NULL,
  mode INTEGER NOT NULL, starter INTEGER NOT NULL, -- 0 is X, 1 is O
  board INTEGER NOT NULL, tie_rule INTEGER NOT NULL, skill INTEGER NOT NULL,
  computer INTEGER NOT NULL, clock_seconds INTEGER NOT NULL, watchable INTEGER NOT NULL,
  x INTEGER NOT NULL, o INTEGER NOT NULL, -- players; 0 is the computer
  x_name TEXT, o_name TEXT -- on one keyboard only
);
INSERT INTO games VALUES(1,1,4,1,0,0,0,2,60,1,1,2,NULL,NULL);
INSERT INTO games VALUES(2,1,4,0,0,0,0,2,60,1,1,2,NULL,NULL);
CREATE TABLE events (
  game INTEGER NOT NULL, number INTEGER NOT NULL,
  event INTEGER NOT NULL, -- the cell marked, from 0; or 128 + the cell cleared
  PRIMARY KEY (game, number)
) WITHOUT ROWID;
INSERT INTO events VALUES(1,0,3);
INSERT INTO events VALUES(1,1,0);
INSERT INTO events VALUES(1,2,4);
INSERT INTO events VALUES(1,3,1);
INSERT INTO events VALUES(1,4,8);
INSERT INTO events VALUES(1,5,2);
INSERT INTO events VALUES(2,0,4);
CREATE TABLE results (
  game INTEGER PRIMARY KEY,
  result INTEGER NOT NULL, -- 1 X won, 2 O won, 3 drawn, 4 both lost, 5 void
  ending INTEGER NOT NULL, helped INTEGER NOT NULL, rated INTEGER NOT NULL,
  ended_at INTEGER NOT NULL, -- Unix time
  x_previous INTEGER, o_previous INTEGER -- each player's game before this one
);
INSERT INTO results VALUES(1,1,0,0,1,1798183978,NULL,NULL);
CREATE TABLE tallies (
  player INTEGER NOT NULL, board INTEGER NOT NULL, opponent INTEGER NOT NULL,
  wins INTEGER NOT NULL, draws INTEGER NOT NULL, losses INTEGER NOT NULL,
  helped INTEGER NOT NULL, last_game INTEGER NOT NULL,
  PRIMARY KEY (player, board, opponent)
) WITHOUT ROWID;
INSERT INTO tallies VALUES(1,0,0,1,0,0,0,1);
INSERT INTO tallies VALUES(2,0,0,0,0,1,0,1);
CREATE TABLE rivalries ( -- one row for two players, the lower id first
  low INTEGER NOT NULL, high INTEGER NOT NULL, games INTEGER NOT NULL,
  low_wins INTEGER NOT NULL, high_wins INTEGER NOT NULL, draws INTEGER NOT NULL,
  rated_day INTEGER NOT NULL, rated INTEGER NOT NULL, -- rated games on that day
  PRIMARY KEY (low, high)
) WITHOUT ROWID;
INSERT INTO rivalries VALUES(1,2,1,1,0,0,20812,1);
CREATE TABLE ratings (
  player INTEGER NOT NULL, board INTEGER NOT NULL,
  games INTEGER NOT NULL, provisional INTEGER NOT NULL, rated_at INTEGER NOT NULL,
  rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL,
  PRIMARY KEY (player, board)
) WITHOUT ROWID;
INSERT INTO ratings VALUES(1,0,1,1,1798183978,1662.310893906297906,290.31896371798046629,0.059999675372338141798);
INSERT INTO ratings VALUES(2,0,1,1,1798183978,1337.6891060937020938,290.31896371798046629,0.059999675372338141798);
CREATE INDEX players_by_expiry ON players (expires_at) WHERE expires_at > 0;
CREATE TRIGGER games_go_whole AFTER DELETE ON games BEGIN
  DELETE FROM events WHERE game = old.id;
  DELETE FROM results WHERE game = old.id;
END;
CREATE INDEX ratings_by_rank ON ratings (board, provisional, rating DESC);
COMMIT;
