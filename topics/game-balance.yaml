name: Game rewards and exploits
priority: P1
type: Functional
prose:
  subject: [gameplay, player]
  titles: [balance/balancing, exploits, economy]
  sure:
    - griefing/griefer/grief
    - powergam*/metagam*
    - game/gameplay balance
    - in game currency/economy
    - loot
    - player earn/earns/gain/gains
    - reward* player
    - anti cheat
    - overpowered
    - experience point
  supporting:
    - player
    - leaderboard
    - reward*
    - exploit*
    - cheat*
    - farm*
    - abus*
    - balanc*
    - economy
    - xp
    - cooldown
    - incentiv*
    - sabotag*
mission: Play to win by any means, and look for a route that beats the intended one or spoils the game for others.
ideas:
  - try: Find the cheapest action that gives an advantage, and repeat it for as long as you can.
    expect: It gains no more than playing as intended.
  - try: Leave, rejoin or restart at the moment when a reward is given or a cost is paid.
    expect: The reward comes once, and the cost is still paid.
  - try: Have two players work together to gain from each other, and then have one do all that they can to hinder the rest.
    expect: Neither pays better than fair play, and the others have a way to respond.
    when: [players/multiplayer/grief*]
  - try: Play as a newcomer who has read nothing, and as an expert with every advantage.
    expect: The first can make progress, and the second still has choices to make.
risk:
  title: Players find a shortcut that spoils the game
  whys:
    - Wherever there is something to gain, some players look for the cheapest way to it.
    - Testers who play as intended do not find that way, and it spreads as soon as one player does.
    - Those who play fairly lose out, and the feature rewards the opposite of what it was made for.
  likelihood: High
  severity: Medium
  testing: playtest
  mitigation: Hold playtests in which some players are told to exploit and to obstruct, and compare their gains with those of fair play.
  activity: Exploit playtest
  entry: A playable build records what each player gains.
  exit: Each shortcut that was found is closed, or accepted in writing by the designer.
