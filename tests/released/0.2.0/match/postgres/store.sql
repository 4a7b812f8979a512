--
-- PostgreSQL database dump
--

\restrict D1EK4bMQJHAPmqQaRqV37WwPD3hq1h8IDv0sRtPDNxWrBbcJ38N5K8aFk9vWWa5

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: blackjack; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA blackjack;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: bans; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.bans (
    player text NOT NULL,
    name text NOT NULL,
    address bytea NOT NULL,
    spared text NOT NULL,
    until_ms bigint NOT NULL
);


--
-- Name: journal; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.journal (
    table_id text NOT NULL,
    seq bigint NOT NULL,
    lines text NOT NULL
);


--
-- Name: leases; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.leases (
    server bigint NOT NULL,
    alone boolean NOT NULL,
    expires timestamp with time zone NOT NULL,
    version integer NOT NULL
);


--
-- Name: results; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.results (
    table_id text NOT NULL,
    evening bigint NOT NULL,
    result text NOT NULL
);


--
-- Name: rounds; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.rounds (
    table_id text NOT NULL,
    round bigint NOT NULL,
    time_ms bigint NOT NULL,
    record bytea NOT NULL
);


--
-- Name: store; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.store (
    version integer NOT NULL,
    secret bytea NOT NULL,
    only_row boolean DEFAULT true NOT NULL,
    generation bigint DEFAULT 0 NOT NULL,
    home text,
    CONSTRAINT store_only_row_check CHECK (only_row)
);


--
-- Name: tables; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.tables (
    id text NOT NULL,
    holder bigint,
    epoch bigint NOT NULL,
    state text NOT NULL,
    code_hash bytea,
    listing text,
    until_ms bigint,
    used timestamp with time zone DEFAULT now() NOT NULL
)
WITH (fillfactor='70');


--
-- Data for Name: bans; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.bans (player, name, address, spared, until_ms) FROM stdin;
d2c4a235f5e52002	troll	\\x5528aca1c83ad74b57468bee4f077d5a57ce03452dea492c73160c0dd3f56f89	["75c438096e604e32"]	32503680000000
\.


--
-- Data for Name: journal; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.journal (table_id, seq, lines) FROM stdin;
main	1	{"type":"joined","player":"0db105b9ff9b6c6e","name":"포비","chips":100000,"seq":1}\n
main	3	{"type":"left","player":"0db105b9ff9b6c6e","reason":"chose","seq":2}\n{"type":"forgotten","player":"0db105b9ff9b6c6e","seq":3}\n
main	4	{"type":"joined","player":"6662cc013f89b1e2","name":"제이슨","chips":100000,"seq":4}\n
main	6	{"type":"left","player":"6662cc013f89b1e2","reason":"chose","seq":5}\n{"type":"forgotten","player":"6662cc013f89b1e2","seq":6}\n
main	7	{"type":"joined","player":"450824b149870502","name":"honux","chips":100000,"seq":7}\n
main	9	{"type":"left","player":"450824b149870502","reason":"chose","seq":8}\n{"type":"forgotten","player":"450824b149870502","seq":9}\n
main	10	{"type":"joined","player":"75c438096e604e32","name":"=crong","chips":100000,"seq":10}\n
main	12	{"type":"left","player":"75c438096e604e32","reason":"chose","seq":11}\n{"type":"forgotten","player":"75c438096e604e32","seq":12}\n
main	13	{"type":"joined","player":"d2c4a235f5e52002","name":"troll","chips":100000,"seq":13}\n
main	15	{"type":"left","player":"d2c4a235f5e52002","reason":"chose","seq":14}\n{"type":"forgotten","player":"d2c4a235f5e52002","seq":15}\n
bfnbkc	131	{"type":"bet_sealed","seat":1,"player":"6662cc013f89b1e2","seq":131}\nhidden {"invitation":0,"secret":"58e4808410c924d7e1d046e6f8f1ef7883921df641b12daf9c7008fa686c0631","revealed":[null,null,null,null,null,null,null,null],"stack":[],"next_stack":null,"sealed":[{"seat":1,"player":"6662cc013f89b1e2","amount":12345,"commitment":"3388453083d38542230d43d8e811bc0ab62f088071ac9b3256984feb73979581"}],"founder":"450824b149870502","generation":0,"missed":[["450824b149870502",{"rounds":1,"profit":1000,"round":3,"hands":[{"cards":["TH","KD"],"total":20,"bet":1000,"outcome":"win","profit":1000}],"dealer_total":19}]]}\n
\.


--
-- Data for Name: leases; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.leases (server, alone, expires, version) FROM stdin;
5218521267205921791	t	2026-12-25 17:23:48.593515+00	2
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.results (table_id, evening, result) FROM stdin;
bfnbkc	1	{"evening":1,"table":"bfnbkc","time_ms":1798219423022,"rounds":1,"last_round":1,"match_rounds":null,"places":[{"player":"32fd95edb9a082c5","name":"제이슨","place":1,"chips":109000,"net":9000,"chart":[[0,100000],[1,109000]]},{"player":"48a30e9f23da8a86","name":"열쇠","place":2,"chips":107000,"net":7000,"chart":[[0,100000],[1,107000]]},{"player":"0db105b9ff9b6c6e","name":"포비","place":3,"chips":105000,"net":5000,"chart":[[0,100000],[1,105000]]},{"player":"450824b149870502","name":"honux","place":4,"chips":102000,"net":2000,"chart":[[0,100000],[1,102000]]},{"player":"0000000000000001","name":"Bot 1","place":5,"chips":101000,"net":1000,"bot":true,"chart":[[0,100000],[1,101000]]}],"awards":[{"kind":"biggest_win","player":"32fd95edb9a082c5","name":"제이슨","value":9000},{"kind":"luckiest","player":"32fd95edb9a082c5","name":"제이슨","value":9140}]}
bfnbkc	2	{"evening":2,"table":"bfnbkc","time_ms":1798219423263,"rounds":1,"last_round":2,"match_rounds":1,"places":[{"player":"32fd95edb9a082c5","name":"제이슨","place":1,"chips":109000,"net":9000,"chart":[[0,100000],[1,109000]]},{"player":"0db105b9ff9b6c6e","name":"포비","place":2,"chips":105000,"net":5000,"chart":[[0,100000],[1,105000]]},{"player":"450824b149870502","name":"honux","place":3,"chips":102000,"net":2000,"chart":[[0,100000],[1,102000]]},{"player":"0000000000000001","name":"Bot 1","place":4,"chips":101000,"net":1000,"bot":true,"chart":[[0,100000],[1,101000]]}],"awards":[{"kind":"biggest_win","player":"32fd95edb9a082c5","name":"제이슨","value":9000},{"kind":"luckiest","player":"32fd95edb9a082c5","name":"제이슨","value":9140}]}
\.


--
-- Data for Name: rounds; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.rounds (table_id, round, time_ms, record) FROM stdin;
bfnbkc	1	1798219422970	\\xcd95316bc3301085ff4af1ec82244bb66e2d190a1993d58315c7140ac99242176f8542978e5d5ac8d8a16396fea6baffa19c4f9125d7eae2a51e0c8fc3873fbde7e7f058cf5e9b66676ed149eb36c6e0ec372f400b0e52082858fa9fddef4f9bbe8ef575924ede6095a4c97211b9ad5749399da1fe391c3bcb380c365c0a894644322515d3421a2e41174c310cbecdd8cd7e7777ff2b6822081a299733925ecefe4a587f0ccb85f7d62e68b427962b9cb665901c561bce9481a601936f724ca5a5f87efef8fa7c7018dc46590518a41c06c9f918b4278681d31146269a1ad4b63650312d366ac0e88eafdddba97b7a7724c292404042ca91909c4f427b6224381d91485d656c0b8dc8ea4a573af7485e4edde3d1616416a3083048390c92f331684f0c03a7238cbe39878b0f1857fbc3054aeff7468d5c0465e977a157c8d4a4f381c68d3c55c06dd9fe002b3337d48e0fac61f3256b2b28f168bf901c77c8438410010dac937fd8c9de49d999d04c70e5dfd4d284485deee5ad762ffd2a39494f2ea0e94222764f0f2ad4425f65c9068ed341575552e559455b1497c14f4f7a84b1fd5521dffa48717c98
bfnbkc	2	1798219423263	\\xcd953d6e83401046af62511369776081692317965cda2d45d618458a64378e9486ce951b5f20965ca6489926670ab94334cc7a7fb04943630aa4d188156fe6f1118ef5b26b5d6ff40b6dd26c1b62b76f996301125348204be27bde7e376dfe3a96b328eedf7011c5d17c7a7d5b2ea2f2b639dd23d4b68b92e886ff20731aff8049a91205a45aa658e44209d2dd98f5bcddbcbe5de905815e5c59bbb8f4ecfacfab0e7e3ef5dedaeac5e70cd944dda60c7c1195964269ac6bd4d92a23170dc5eff1f3e77b6f31a4115805185c590c2ec763f0394318d4ed61245057a8d695c62751c04a398cf6fcde9ebedac387250143820109579684cbf1247cce1009757b245dd0b84b3a92c7ed6e42a5f737e000cb836cf1a3c3cb2f0e9ef140fd00bb95574dd9fc018588e9128c115a500eecca5d14609a9e2e3e90f4606976ff84d56e690abb75b3d6c7e5356567b244b08324bfa675b34dd7fc6784b6f0643f7e34b4872e4d6da11d04c5a1d4bdd54d8fe3a433b966315df11abfd0fb4a212700f46c926a326be1
bfnbkc	3	1798219423551	\\xcd93b10e82301445ff851993be424bdfce60c2082b4b5162628293890b9b938b3fa089a383a38bdf24fe8329ad851ad0c1c5a5c94b49c3b9f73c37d657d7b2ace4523569da0efcae6f885050c090068c81ffcfedb769ebedc8a69edf3b30f57c2f899d234bbd7cd897f66b756deb01ec229f0053a18ff81332226828214411114694e4c6a7c5aa5a6fbe48f5e6941e7b4e7db2a9454ee2de5f8f4a35e49063099949204c6259a2e40557061a8ac7fe72bf6d2d06186d55245d447ab2aba1c7df31f43b63aba06e6b1783734e8b8240500a9430ef95d19c0ecdf1daecce96841a127448f46449f4f83b897e678c44ddd6799dd74f8cb46aed99118eec2424197f24c74e28bd5f76b0eafca92b1c36a9ceaf3e2195b8614d700c99796159b80ef870f07473755521a9858db342e9c35937b06d03427e5ac9b2167d59eabe67166c95b6eb3eb9a1b0b4769997070e720bffd9d88d15
bfnbkc	4	1798219423629	\\x430d56585c27a5e525658362121adb263a88f83634b7b43032b43431323633b2d419ccb10f0e6d48ee08f150d2811096c14a3a4ade2e3022245829167b2a012b0449c323c5d01211d0ba8626a0a0c6916a0c52920c0d4c932cd3d22c93cc92cd4031064d456ffbd7bcded9024f4b86d0683645494b101e2c2981d3124a52c29788c03ef5764172363c2d418cc5957440b2b5b12889c3cccccc2839d9c0d038cdc232c930159443a1de78b360ce9bb95bde74ad80fbc408ea134b149f4078709f58a0670a327d023116974f40b2b5b1b5b1b5003fa340d868726463209820b8ffe9c77fe637daba2ba23cf9b3d4f26569ea85dca57049c9cc8bf3e1c06347808d3d012e7274b95b3bbfadc6cfe6c5718a336243b8d66871424fc08ca80fb9c86f1a512b73a6f588d6b9210f39afb487f18d7b6e
\.


--
-- Data for Name: store; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.store (version, secret, only_row, generation, home) FROM stdin;
2	\\x2b26b9125552fa65fce0d6b72e6c9a43cc6a64185f25a3a9d3240f48c668919b	t	0	7723293594975393611 16387
\.


--
-- Data for Name: tables; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.tables (id, holder, epoch, state, code_hash, listing, until_ms, used) FROM stdin;
main	5218521267205921791	2	{"view":{"seq":0,"table":"main","settings":{"name":"","private":false,"rules":"classic","decks":1,"soft17":"stand","soft21":"ask","payout":"3:2","surrender":false,"chips":100000,"min_bet":10,"max_bet":null,"min_players":1,"bots":0,"bet_time_ms":300000,"turn_time_ms":300000,"pace_ms":0,"hints":true,"match_rounds":null,"knockout":false,"rebuys":null,"chat":true},"next_settings":null,"owner":null,"paused":false,"closed":false,"stacked":false,"players":[],"queue":[],"dealer_net":0,"round":0,"phase":"waiting","commitment":null,"bets":[],"hash":null,"play":null,"last":null,"evening":1,"rounds_before":0,"finishing":false,"over":false,"result":null,"match_state":null,"sealed":[],"claims":[]},"hidden":{"invitation":0,"secret":null,"revealed":[null,null,null,null,null,null,null,null],"stack":[],"next_stack":null,"generation":0},"asked":[null,null,null,null,null,null,null,null],"season":{"evenings":0,"players":[]},"highlights":{"tallies":[],"leader":null,"leader_told":null}}	\\x0d6e4079e36703ebd37c00722f5891d28b0e2811dc114b129215123adcce3605	{"table":"main","seated":0,"people":0,"queued":0,"name":"","private":false,"rules":"classic","decks":1,"soft17":"stand","soft21":"ask","payout":"3:2","surrender":false,"chips":100000,"min_bet":10,"max_bet":null,"min_players":1,"bots":0,"bet_time_ms":300000,"turn_time_ms":300000,"pace_ms":0,"hints":true,"match_rounds":null,"knockout":false,"rebuys":null,"chat":true}	\N	2026-12-25 17:23:42.300524+00
bfnbkc	5218521267205921791	2	{"view":{"seq":130,"table":"bfnbkc","settings":{"name":"토요일","private":true,"rules":"classic","decks":1,"soft17":"stand","soft21":"ask","payout":"3:2","surrender":false,"chips":100000,"min_bet":10,"max_bet":null,"min_players":1,"bots":0,"bet_time_ms":300000,"turn_time_ms":300000,"pace_ms":0,"hints":false,"match_rounds":3,"knockout":true,"rebuys":2,"chat":true},"next_settings":null,"owner":"0db105b9ff9b6c6e","paused":false,"closed":false,"stacked":false,"players":[{"player":"450824b149870502","name":"honux","present":false,"online":false,"seat":null,"status":"playing","chips":101000,"net":1000,"rebuys":0,"rounds":1,"wins":1,"losses":0,"pushes":0,"last_bet":1000,"trend":[100000,101000]},{"player":"0db105b9ff9b6c6e","name":"포비","present":true,"online":true,"seat":2,"status":"playing","chips":110000,"net":10000,"rebuys":0,"rounds":2,"wins":2,"losses":0,"pushes":0,"last_bet":5000,"trend":[100000,105000,110000]},{"player":"6662cc013f89b1e2","name":"제이슨","present":true,"online":true,"seat":1,"status":"playing","chips":118000,"net":18000,"rebuys":0,"rounds":2,"wins":2,"losses":0,"pushes":0,"last_bet":9000,"trend":[100000,109000,118000]},{"player":"48a30e9f23da8a86","name":"열쇠","present":false,"online":false,"seat":null,"status":"playing","chips":100000,"net":0,"rebuys":0,"rounds":0,"wins":0,"losses":0,"pushes":0,"last_bet":null,"trend":[100000]},{"player":"d2c4a235f5e52002","name":"troll","present":false,"online":false,"seat":null,"status":"playing","chips":100000,"net":0,"rebuys":0,"rounds":0,"wins":0,"losses":0,"pushes":0,"last_bet":null,"trend":[100000],"barred_until_ms":1798219433388},{"player":"75c438096e604e32","name":"=crong","present":true,"online":true,"seat":null,"status":"playing","chips":100000,"net":0,"rebuys":0,"rounds":0,"wins":0,"losses":0,"pushes":0,"last_bet":null,"trend":[100000],"muted":true}],"queue":[],"dealer_net":-29000,"round":5,"phase":"betting","commitment":"c461a2669ecef79f02bb7089d556c1b203efc3de3ccaba2a672224829de6c1cd","bets":[],"hash":null,"play":null,"last":{"version":1,"table":"bfnbkc","round":4,"time_ms":1798219423629,"rules":"classic","decks":1,"soft17":"stand","soft21":"ask","payout":"3:2","surrender":false,"shuffle":{"version":1,"commitment":"3fa340d868726463209820b8ffe9c77fe637daba2ba23cf9b3d4f26569ea85dc","hash":"a57049c9cc8bf3e1c06347808d3d012e7274b95b3bbfadc6cfe6c5718a336243","secret":"b8d66871424fc08ca80fb9c86f1a512b73a6f588d6b9210f39afb487f18d7b6e","stack":["TH","TH","9S","KD","KD","TS"]},"dealer":{"cards":["9S","TS"],"total":19,"profit":-14000},"players":[{"player":"0db105b9ff9b6c6e","name":"포비","seat":1,"bet":5000,"profit":5000,"chips":110000,"actions":["stand"],"hands":[{"cards":["TH","KD"],"total":20,"bet":5000,"outcome":"win","profit":5000}]},{"player":"6662cc013f89b1e2","name":"제이슨","seat":2,"bet":9000,"profit":9000,"chips":118000,"actions":["stand"],"hands":[{"cards":["TH","KD"],"total":20,"bet":9000,"outcome":"win","profit":9000}]}]},"evening":3,"rounds_before":2,"finishing":false,"over":false,"result":null,"match_state":{"rounds":3,"played":2,"min_bet":4000,"rises_in":null,"rises_to":null,"knockouts":[],"entrants":[{"player":"6662cc013f89b1e2","place":1,"chips":118000,"behind":0},{"player":"0db105b9ff9b6c6e","place":2,"chips":110000,"behind":8000},{"player":"450824b149870502","place":3,"chips":101000,"behind":17000,"out":{"cause":"knocked_out","round":1,"chips_before":100000}}]},"sealed":[],"claims":[{"player":"75c438096e604e32","account":"48a30e9f23da8a86","name":"열쇠","agreed":false}]},"hidden":{"invitation":0,"secret":"58e4808410c924d7e1d046e6f8f1ef7883921df641b12daf9c7008fa686c0631","revealed":[null,null,null,null,null,null,null,null],"stack":[],"next_stack":null,"founder":"450824b149870502","generation":0,"missed":[["450824b149870502",{"rounds":1,"profit":1000,"round":3,"hands":[{"cards":["TH","KD"],"total":20,"bet":1000,"outcome":"win","profit":1000}],"dealer_total":19}]]},"asked":[null,{"id":1041,"seat":1,"player":"6662cc013f89b1e2","topic":"bet"},{"id":1042,"seat":2,"player":"0db105b9ff9b6c6e","topic":"bet"},null,null,null,null,null],"season":{"evenings":2,"players":[{"player":"6662cc013f89b1e2","name":"제이슨","place":1,"played":2,"won":2,"points":5,"net":18000},{"player":"0db105b9ff9b6c6e","name":"포비","place":2,"played":2,"won":0,"points":2,"net":10000},{"player":"48a30e9f23da8a86","name":"열쇠","place":3,"played":1,"won":0,"points":2,"net":7000},{"player":"450824b149870502","name":"honux","place":4,"played":2,"won":0,"points":0,"net":4000}]},"highlights":{"tallies":[{"player":"450824b149870502","best_win":1000,"lowest_net":0,"streak":1},{"player":"0db105b9ff9b6c6e","best_win":5000,"lowest_net":0,"streak":2},{"player":"6662cc013f89b1e2","best_win":9000,"lowest_net":0,"streak":2}],"leader":"6662cc013f89b1e2","leader_told":null},"former_ids":[{"was":"32fd95edb9a082c5","now":"6662cc013f89b1e2"}]}	\\xcca90490ca86b6a31ce4f75ca1f651a22d3aebcdc7d6a01f703b87a0b2fb4cc7	\N	\N	2026-12-25 17:23:43.631939+00
\.


--
-- Name: bans bans_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (player);


--
-- Name: journal journal_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (table_id, seq);


--
-- Name: leases leases_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (server);


--
-- Name: leases one_if_alone; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.leases
    ADD CONSTRAINT one_if_alone EXCLUDE USING gist ((
CASE
    WHEN alone THEN numrange(NULL::numeric, NULL::numeric)
    ELSE numrange((server)::numeric, (server)::numeric, '[]'::text)
END) WITH &&);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (table_id, evening);


--
-- Name: rounds rounds_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (table_id, round);


--
-- Name: store store_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.store
    ADD CONSTRAINT store_pkey PRIMARY KEY (only_row);


--
-- Name: tables tables_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);


--
-- Name: bans_address_idx; Type: INDEX; Schema: blackjack; Owner: -
--

CREATE INDEX bans_address_idx ON blackjack.bans USING btree (address);


--
-- Name: tables_code_hash_idx; Type: INDEX; Schema: blackjack; Owner: -
--

CREATE INDEX tables_code_hash_idx ON blackjack.tables USING btree (code_hash);


--
-- Name: tables_holder_idx; Type: INDEX; Schema: blackjack; Owner: -
--

CREATE INDEX tables_holder_idx ON blackjack.tables USING btree (holder);


--
-- Name: tables_until_ms_idx; Type: INDEX; Schema: blackjack; Owner: -
--

CREATE INDEX tables_until_ms_idx ON blackjack.tables USING btree (until_ms) WHERE (listing IS NOT NULL);


--
-- Name: tables tables_holder_fkey; Type: FK CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.tables
    ADD CONSTRAINT tables_holder_fkey FOREIGN KEY (holder) REFERENCES blackjack.leases(server) ON DELETE SET NULL;


--
-- PostgreSQL database dump complete
--

\unrestrict D1EK4bMQJHAPmqQaRqV37WwPD3hq1h8IDv0sRtPDNxWrBbcJ38N5K8aFk9vWWa5

