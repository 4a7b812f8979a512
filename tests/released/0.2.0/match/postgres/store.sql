--
-- PostgreSQL database dump
--

\restrict OPzkkB5HAM1NfX9u96LJIfgaTGhcHBhtyhruSfBj8fq18V3FGPj7tl0HI6oZTlc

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
4f5d1b0981bd58c4	troll	\\xc779cf235b16cff8797dcb1009ae4863cfb3dad7c97e99c1c49e83e1e5ea8240	["5cca81adf6657eca"]	32503680000000
\.


--
-- Data for Name: journal; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.journal (table_id, seq, lines) FROM stdin;
main	1	{"type":"joined","player":"c9b70ad56979d280","name":"포비","chips":100000,"seq":1}\n
main	3	{"type":"left","player":"c9b70ad56979d280","reason":"chose","seq":2}\n{"type":"forgotten","player":"c9b70ad56979d280","seq":3}\n
main	4	{"type":"joined","player":"7d9fe0074ae459cc","name":"제이슨","chips":100000,"seq":4}\n
main	6	{"type":"left","player":"7d9fe0074ae459cc","reason":"chose","seq":5}\n{"type":"forgotten","player":"7d9fe0074ae459cc","seq":6}\n
main	7	{"type":"joined","player":"3ea25f13d0655105","name":"honux","chips":100000,"seq":7}\n
main	9	{"type":"left","player":"3ea25f13d0655105","reason":"chose","seq":8}\n{"type":"forgotten","player":"3ea25f13d0655105","seq":9}\n
main	10	{"type":"joined","player":"5cca81adf6657eca","name":"=crong","chips":100000,"seq":10}\n
main	12	{"type":"left","player":"5cca81adf6657eca","reason":"chose","seq":11}\n{"type":"forgotten","player":"5cca81adf6657eca","seq":12}\n
main	13	{"type":"joined","player":"4f5d1b0981bd58c4","name":"troll","chips":100000,"seq":13}\n
main	15	{"type":"left","player":"4f5d1b0981bd58c4","reason":"chose","seq":14}\n{"type":"forgotten","player":"4f5d1b0981bd58c4","seq":15}\n
w3gtd9	131	{"type":"bet_sealed","seat":1,"player":"7d9fe0074ae459cc","seq":131}\nhidden {"invitation":0,"secret":"440772f69c2f91fcedc41b548d6a768074021ab822acfbdc7c2960edf904a225","revealed":[null,null,null,null,null,null,null,null],"stack":[],"next_stack":null,"sealed":[{"seat":1,"player":"7d9fe0074ae459cc","amount":12345,"commitment":"3388453083d38542230d43d8e811bc0ab62f088071ac9b3256984feb73979581"}],"founder":"3ea25f13d0655105","generation":0,"missed":[["3ea25f13d0655105",{"rounds":1,"profit":1000,"round":3,"hands":[{"cards":["TH","KD"],"total":20,"bet":1000,"outcome":"win","profit":1000}],"dealer_total":19}]]}\n
\.


--
-- Data for Name: leases; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.leases (server, alone, expires, version) FROM stdin;
4455636148626669683	t	2026-12-25 18:53:17.487915+00	2
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.results (table_id, evening, result) FROM stdin;
w3gtd9	1	{"evening":1,"table":"w3gtd9","time_ms":1798224792809,"rounds":1,"last_round":1,"match_rounds":null,"places":[{"player":"d9abc605e1bcf3fa","name":"제이슨","place":1,"chips":109000,"net":9000,"chart":[[0,100000],[1,109000]]},{"player":"f8393ddc7be3fe60","name":"열쇠","place":2,"chips":107000,"net":7000,"chart":[[0,100000],[1,107000]]},{"player":"c9b70ad56979d280","name":"포비","place":3,"chips":105000,"net":5000,"chart":[[0,100000],[1,105000]]},{"player":"3ea25f13d0655105","name":"honux","place":4,"chips":102000,"net":2000,"chart":[[0,100000],[1,102000]]},{"player":"0000000000000001","name":"Bot 1","place":5,"chips":101000,"net":1000,"bot":true,"chart":[[0,100000],[1,101000]]}],"awards":[{"kind":"biggest_win","player":"d9abc605e1bcf3fa","name":"제이슨","value":9000},{"kind":"luckiest","player":"d9abc605e1bcf3fa","name":"제이슨","value":9140}]}
w3gtd9	2	{"evening":2,"table":"w3gtd9","time_ms":1798224792856,"rounds":1,"last_round":2,"match_rounds":1,"places":[{"player":"d9abc605e1bcf3fa","name":"제이슨","place":1,"chips":109000,"net":9000,"chart":[[0,100000],[1,109000]]},{"player":"c9b70ad56979d280","name":"포비","place":2,"chips":105000,"net":5000,"chart":[[0,100000],[1,105000]]},{"player":"3ea25f13d0655105","name":"honux","place":3,"chips":102000,"net":2000,"chart":[[0,100000],[1,102000]]},{"player":"0000000000000001","name":"Bot 1","place":4,"chips":101000,"net":1000,"bot":true,"chart":[[0,100000],[1,101000]]}],"awards":[{"kind":"biggest_win","player":"d9abc605e1bcf3fa","name":"제이슨","value":9000},{"kind":"luckiest","player":"d9abc605e1bcf3fa","name":"제이슨","value":9140}]}
\.


--
-- Data for Name: rounds; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.rounds (table_id, round, time_ms, record) FROM stdin;
w3gtd9	1	1798224792802	\\xcd95bd4e844014855fc55063323f3b0cb7355b6cb2e56e4b010c68e5366bb4a1dbc4c4c6d246932d2d2cb7f1991cdfc10c979d1f646c68a42039b9e1866fcee1101eebd9eb7b7ebd57e0dc363138fb4d25e48c2d24b09cb0f43fbbdf9f367e1ddb55924ede6093a4c97a19b96d3749319da1fe3933b6965170365cb28531229229de944cb4942b920941897019bbd9ddde3dfc0a1a0b8286cae60ca597b3bf12d61fc37ae9bdb50d1aee89e5ca4cbb22484e0d9524a5121948502c278ee2fbf9e3ebf36031e810651160a0b21828e763e09e1886998e301494559d11d1d0aa6e795b3a0c7d7cd56f27fdf46e49d8400201092a4b82723e09ee899198e988a4cd3970a56a5935bc6d32cf10fd72d28f478bc1070c1960a0b21828e763e09e1886998e30fae6741775865cedf617467abf376c641994a5df855e216393ce071a37f254017745f703cccedc2557a016a60e94e3708c674b48454f1b308d895ea2efc2cff97cec33afafe56c830b8c76d210a99c114c363fba6db4cff7f67b885ecd5643b7e9f3ccb60037123ca0e79bc4cec40f13c60c5c76427e4dd32d9e69cdc65c5a11ba2b0860
w3gtd9	2	1798224792856	\\xcd95bd8e824014855f65438dc9cce030dc76636162092d0530a295366e761b3a2b1b5f6037b1b4b0b4f19964df61335c9d1f7e6c68966292939bb9e1bbf77070c7fadcf567b0da4930db66bed9371510313615c0221efaff79fbcdb4f1eb48e69edf3e20f67c6f31eb1e49eca5fdce69aea8b25e140533fc09156afc034e0a9619e3250d240939a7841b67adb79b8faf8ebd98632f54da5d282d77bdf25503bf98596faded857d86dca4aa55eaf8a5805c904cf2100448161143f17bbcdc6f7b8d411f06e60e062a8d81723c06f619c250d51686842c2f42c297342fcaa0cc0c467dfaae7faef5e1ac49d883041c12549a04e57812ec3344a2aa2d922668cc430dc9fb76f7a6a4f537c000134eb6d8d161e51706cf78a07680f5e55595567faf90f3c9701b2aee02d581af4b315379d12fbce8ea74451e38861dd5af44ae09c0bbf99de904802aa7d8ff53bc3f6f242b629f2303e627f896c0e161a7954db294d7fd4279bb376be5b72efd2a4dadcf1537106ee804cf29de6eaf783ebeba26
w3gtd9	3	1798224792915	\\xcd94b10e82301086df851993b650caed0c268cb03220059d74d1e8c2e6e4e20b68e2e8e0e8e23389ef604ab1a586eae0e2d2e4724dc3f7df7798b1be66bdf6a64b0e7ada9eabe78d198484f80c0860eafef3f4dbb4e576a463c7ed1d9038ae1347c691264e36ec4b7b5bb4d57830e8c847988ad02dfe78654e68853d8e024a31a2daa7d962beda7c91eacd2959f69cfa64538b1c47bdafb64a35e4906149011386724e0360c0498834c5637fb9dfb60a0377da8a487444b252ab21cbdf31e43bb65510dddac4601caa1221e6e7a54fa110bfaa6eb99bd3a1395e9bdd5991908e040c1259291259fe4e22dfb191886e9dd559fd044b94cc760e1dcc84f917efbe394524d5f4792bb0dea3166607a9be5148e359fb7a7dff395e7640c736be96aaa2b2208e6d00de8d47b82c5941bb99e2ca8bbb62c4fc6799c15b6bb1e59a55ffdce1d851dabee86f650a03fca6997e633264cdf6
w3gtd9	4	1798224792927	\\x430d56585c971ba797a4582262db440711df86e69616464626e696469646e63a8339f6c1a10dc91d211e4a3a10c232584947c9db054684042bc5624f256085206978a4185a22025ad7d00414d438524db26592b941628aa999a5b9658a9185012215bded5ff37a670b3c2d1942a3d914252d4178b0a4044e4b2849095f2202fbd4db05c9d9f0b404311657d201c9d6c6a2240ef314cbb45403037393c4541353cb6450d6866686370be6bc99bbe54dd70ab84f8ca03eb144f1098407f789057aa620d327106371f904245b1b5b1b5b0b0052cdbeb19bfe882b14f25b33dab344bf9968285b67bb5ed837fb3baa23fc4b92e9eeca1187b47d5f01ce02f32c2308e5ddaaaa44a3c1d34a0461836747a62ff6e153eebd403dc0d430499191c2adac689f5ded875889ea1a964d8468716e7cdf
\.


--
-- Data for Name: store; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.store (version, secret, only_row, generation, home) FROM stdin;
2	\\x077dc80a5af08268b11c16e570e8fcc7c4c0cbd0065f59f4a45c19634fa4a90b	t	0	7723316670561985937 16387
\.


--
-- Data for Name: tables; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.tables (id, holder, epoch, state, code_hash, listing, until_ms, used) FROM stdin;
main	4455636148626669683	2	{"view":{"seq":0,"table":"main","settings":{"name":"","private":false,"rules":"classic","decks":1,"soft17":"stand","soft21":"ask","payout":"3:2","surrender":false,"chips":100000,"min_bet":10,"max_bet":null,"min_players":1,"bots":0,"bet_time_ms":300000,"turn_time_ms":300000,"pace_ms":0,"hints":true,"match_rounds":null,"knockout":false,"rebuys":null,"chat":true},"next_settings":null,"owner":null,"paused":false,"closed":false,"stacked":false,"players":[],"queue":[],"dealer_net":0,"round":0,"phase":"waiting","commitment":null,"bets":[],"hash":null,"play":null,"last":null,"evening":1,"rounds_before":0,"finishing":false,"over":false,"result":null,"match_state":null,"sealed":[],"claims":[]},"hidden":{"invitation":0,"secret":null,"revealed":[null,null,null,null,null,null,null,null],"stack":[],"next_stack":null,"generation":0},"asked":[null,null,null,null,null,null,null,null],"season":{"evenings":0,"players":[]},"highlights":{"tallies":[],"leader":null,"leader_told":null}}	\\x0d6e4079e36703ebd37c00722f5891d28b0e2811dc114b129215123adcce3605	{"table":"main","seated":0,"people":0,"queued":0,"name":"","private":false,"rules":"classic","decks":1,"soft17":"stand","soft21":"ask","payout":"3:2","surrender":false,"chips":100000,"min_bet":10,"max_bet":null,"min_players":1,"bots":0,"bet_time_ms":300000,"turn_time_ms":300000,"pace_ms":0,"hints":true,"match_rounds":null,"knockout":false,"rebuys":null,"chat":true}	\N	2026-12-25 18:53:12.657311+00
w3gtd9	4455636148626669683	2	{"view":{"seq":130,"table":"w3gtd9","settings":{"name":"토요일","private":true,"rules":"classic","decks":1,"soft17":"stand","soft21":"ask","payout":"3:2","surrender":false,"chips":100000,"min_bet":10,"max_bet":null,"min_players":1,"bots":0,"bet_time_ms":300000,"turn_time_ms":300000,"pace_ms":0,"hints":false,"match_rounds":3,"knockout":true,"rebuys":2,"chat":true},"next_settings":null,"owner":"c9b70ad56979d280","paused":false,"closed":false,"stacked":false,"players":[{"player":"3ea25f13d0655105","name":"honux","present":false,"online":false,"seat":null,"status":"playing","chips":101000,"net":1000,"rebuys":0,"rounds":1,"wins":1,"losses":0,"pushes":0,"last_bet":1000,"trend":[100000,101000]},{"player":"c9b70ad56979d280","name":"포비","present":true,"online":true,"seat":2,"status":"playing","chips":110000,"net":10000,"rebuys":0,"rounds":2,"wins":2,"losses":0,"pushes":0,"last_bet":5000,"trend":[100000,105000,110000]},{"player":"7d9fe0074ae459cc","name":"제이슨","present":true,"online":true,"seat":1,"status":"playing","chips":118000,"net":18000,"rebuys":0,"rounds":2,"wins":2,"losses":0,"pushes":0,"last_bet":9000,"trend":[100000,109000,118000]},{"player":"f8393ddc7be3fe60","name":"열쇠","present":false,"online":false,"seat":null,"status":"playing","chips":100000,"net":0,"rebuys":0,"rounds":0,"wins":0,"losses":0,"pushes":0,"last_bet":null,"trend":[100000]},{"player":"4f5d1b0981bd58c4","name":"troll","present":false,"online":false,"seat":null,"status":"playing","chips":100000,"net":0,"rebuys":0,"rounds":0,"wins":0,"losses":0,"pushes":0,"last_bet":null,"trend":[100000],"barred_until_ms":1798224802888},{"player":"5cca81adf6657eca","name":"=crong","present":true,"online":true,"seat":null,"status":"playing","chips":100000,"net":0,"rebuys":0,"rounds":0,"wins":0,"losses":0,"pushes":0,"last_bet":null,"trend":[100000],"muted":true}],"queue":[],"dealer_net":-29000,"round":5,"phase":"betting","commitment":"aa2eeb1d1262ec4b4c2491599285528b478a58f76bdb5544eb3db4cf3f5f61e3","bets":[],"hash":null,"play":null,"last":{"version":1,"table":"w3gtd9","round":4,"time_ms":1798224792927,"rules":"classic","decks":1,"soft17":"stand","soft21":"ask","payout":"3:2","surrender":false,"shuffle":{"version":1,"commitment":"52cdbeb19bfe882b14f25b33dab344bf9968285b67bb5ed837fb3baa23fc4b92","hash":"e9eeca1187b47d5f01ce02f32c2308e5ddaaaa44a3c1d34a0461836747a62ff6","secret":"e153eebd403dc0d430499191c2adac689f5ded875889ea1a964d8468716e7cdf","stack":["TH","TH","9S","KD","KD","TS"]},"dealer":{"cards":["9S","TS"],"total":19,"profit":-14000},"players":[{"player":"c9b70ad56979d280","name":"포비","seat":1,"bet":5000,"profit":5000,"chips":110000,"actions":["stand"],"hands":[{"cards":["TH","KD"],"total":20,"bet":5000,"outcome":"win","profit":5000}]},{"player":"7d9fe0074ae459cc","name":"제이슨","seat":2,"bet":9000,"profit":9000,"chips":118000,"actions":["stand"],"hands":[{"cards":["TH","KD"],"total":20,"bet":9000,"outcome":"win","profit":9000}]}]},"evening":3,"rounds_before":2,"finishing":false,"over":false,"result":null,"match_state":{"rounds":3,"played":2,"min_bet":4000,"rises_in":null,"rises_to":null,"knockouts":[],"entrants":[{"player":"7d9fe0074ae459cc","place":1,"chips":118000,"behind":0},{"player":"c9b70ad56979d280","place":2,"chips":110000,"behind":8000},{"player":"3ea25f13d0655105","place":3,"chips":101000,"behind":17000,"out":{"cause":"knocked_out","round":1,"chips_before":100000}}]},"sealed":[],"claims":[{"player":"5cca81adf6657eca","account":"f8393ddc7be3fe60","name":"열쇠","agreed":false}]},"hidden":{"invitation":0,"secret":"440772f69c2f91fcedc41b548d6a768074021ab822acfbdc7c2960edf904a225","revealed":[null,null,null,null,null,null,null,null],"stack":[],"next_stack":null,"founder":"3ea25f13d0655105","generation":0,"missed":[["3ea25f13d0655105",{"rounds":1,"profit":1000,"round":3,"hands":[{"cards":["TH","KD"],"total":20,"bet":1000,"outcome":"win","profit":1000}],"dealer_total":19}]]},"asked":[null,{"id":1041,"seat":1,"player":"7d9fe0074ae459cc","topic":"bet"},{"id":1042,"seat":2,"player":"c9b70ad56979d280","topic":"bet"},null,null,null,null,null],"season":{"evenings":2,"players":[{"player":"7d9fe0074ae459cc","name":"제이슨","place":1,"played":2,"won":2,"points":5,"net":18000},{"player":"c9b70ad56979d280","name":"포비","place":2,"played":2,"won":0,"points":2,"net":10000},{"player":"f8393ddc7be3fe60","name":"열쇠","place":3,"played":1,"won":0,"points":2,"net":7000},{"player":"3ea25f13d0655105","name":"honux","place":4,"played":2,"won":0,"points":0,"net":4000}]},"highlights":{"tallies":[{"player":"3ea25f13d0655105","best_win":1000,"lowest_net":0,"streak":1},{"player":"c9b70ad56979d280","best_win":5000,"lowest_net":0,"streak":2},{"player":"7d9fe0074ae459cc","best_win":9000,"lowest_net":0,"streak":2}],"leader":"7d9fe0074ae459cc","leader_told":null},"former_ids":[{"was":"d9abc605e1bcf3fa","now":"7d9fe0074ae459cc"}]}	\\x1556699f629a85ff76c23efd60908a06e97d54d2ec65e8eebe9e6f8fb84186c3	\N	\N	2026-12-25 18:53:12.929069+00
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

\unrestrict OPzkkB5HAM1NfX9u96LJIfgaTGhcHBhtyhruSfBj8fq18V3FGPj7tl0HI6oZTlc

