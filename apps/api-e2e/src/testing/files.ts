/** A 3-point match of two short games, each ended by a dropped double, and a third won by a resigned gammon. */
export function matchFile(first: string, second: string, tags = '') {
  const names = (a: number, b: number) => ` ${`${first} : ${a}`.padEnd(31)} ${second} : ${b}`;
  return Buffer.from(`${tags}
 3 point match

 Game 1
${names(0, 0)}
  1) 31: 8/5 6/5                 21: 13/11 24/23
  2)  Doubles => 2                Drops
      Wins 1 point

 Game 2
${names(1, 0)}
  1) 42: 8/4 6/4                  Doubles => 2
  2)  Drops                       Wins 1 point

 Game 3
${names(1, 1)}
  1) 61: 13/7 8/7                53: 8/3 6/3
      Wins 2 points
`);
}
