// Generated from protocol/src/setting.rs by protocol/tests/settings.rs. Do not edit.

/** @type {Setting[]} */
export default [
  {"default":"","field":"name","kind":"text","max":30,"section":"basic"},
  {"default":false,"field":"private","kind":"switch","section":"basic"},
  {"default":"classic","field":"rules","kind":"choice","section":"basic","words":["classic","casino"]},
  {"default":0,"field":"bots","kind":"count","max":8,"min":0,"section":"basic"},
  {"default":100000,"field":"chips","kind":"chips","max":1000000000000,"min":1,"section":"more"},
  {"default":10,"field":"min_bet","kind":"chips","max":1000000000000,"min":1,"section":"more"},
  {"default":null,"field":"max_bet","kind":"chips","max":1000000000000,"min":1,"nullable":true,"section":"more"},
  {"default":1,"field":"min_players","kind":"count","max":8,"min":1,"section":"more"},
  {"default":30000,"field":"bet_time_ms","kind":"time","max":86400000,"min":10,"section":"more"},
  {"default":30000,"field":"turn_time_ms","kind":"time","max":86400000,"min":10,"section":"more"},
  {"default":700,"field":"pace_ms","kind":"time","max":10000,"min":0,"section":"more"},
  {"default":true,"field":"hints","kind":"switch","section":"more"},
  {"default":1,"field":"decks","kind":"count","max":8,"min":1,"presets":{"casino":6,"classic":1},"section":"rule_detail"},
  {"default":"stand","field":"soft17","kind":"choice","presets":{"casino":"stand","classic":"stand"},"section":"rule_detail","words":["stand","hit"]},
  {"default":"ask","field":"soft21","kind":"choice","presets":{"casino":"stand","classic":"ask"},"section":"rule_detail","words":["ask","stand"]},
  {"default":"3:2","field":"payout","kind":"choice","presets":{"casino":"3:2","classic":"3:2"},"section":"rule_detail","words":["3:2","6:5"]},
  {"default":false,"field":"surrender","kind":"switch","presets":{"casino":true,"classic":false},"section":"rule_detail"},
];
