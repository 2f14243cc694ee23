-- A database of version 1. It must never change.
PRAGMA user_version = 1;
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, expires INTEGER NOT NULL, x BLOB NOT NULL, o BLOB,
    ledger TEXT NOT NULL, record TEXT NOT NULL
) STRICT;
CREATE INDEX rooms_by_expiry ON rooms (expires);
CREATE TABLE clock (uptime INTEGER NOT NULL, needed_until INTEGER NOT NULL) STRICT;
INSERT INTO clock VALUES (91000, 390000);
INSERT INTO rooms VALUES ('K7M-4Q9-XB2', 99999999999,
X'90dd4258f9448942758179eb3ee1bcbf3c05382c89d65b4fb56c0b86187fd635',
X'b806d870396a9278958adf519f7d75ed92ca527c80eaff26e44b6d4903431674',
'{"version":8,"began":4,"moved":7,"latest":[[8,{"seen":7,"do":{"offer":"draw"}}],[6,{"seen":5,"do":{"move":"i9"}}]],"offer":{"by":"X","of":"draw"},"clocked":90000,"seed":18446744073709551615}',
'ttt game 3
began: 2026-12-30 14:05:09
board: 15x15:5:renju
x: Ann
o: Bo
started: x
moves: h8 i9 j8
clock: 5+3
time: x 301.5, o 303
result: unfinished
score: x 0, o 1, drawn 0
points: 0
first: x
');
