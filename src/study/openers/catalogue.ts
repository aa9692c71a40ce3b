// The openers that the trainer teaches, as drawings. Each is also built in its mirror image.
//
// A drawing with no `#` is a first bag. One whose `#` cells are what a first bag leaves is a second bag for it. The
// better forms come first. Only the outline counts, so the same pieces may fill it in any other way. But a T in a
// full row must be spun in. `t` is the slot for the third bag's T, and `*` is a perfect clear with any pieces.

import { t } from "../../language/t.ts";

export interface Opener {
  /** Addresses and storage hold it, so it never changes. */
  id: OpenerId;
  /** Most languages keep the English name. Players of Japanese, Korean and Chinese have their own for some. */
  name: string;
  /** Blocks of drawings, which stand side by side. */
  sheets: readonly string[];
}

export type OpenerId =
  | "tki"
  | "dt-cannon"
  | "pco"
  | "mko"
  | "hachispin"
  | "albatross"
  | "sdpc"
  | "mountainous"
  | "honey-cup"
  | "gamushiro"
  | "c-spin"
  | "bt-cannon";

function opener(id: OpenerId, name: string, ...sheets: string[]): Opener {
  return { id, name, sheets };
}

// biome-ignore format: drawings
export const OPENERS: readonly Opener[] = [
  opener("tki", "TKI-3", `
    ..........  ..........  .........J  .....JJ...
    ...JJJ....  .......J..  .........J  .....J....
    L..ZZJS...  L..ZZ.SJJJ  L..ZZ.S.JJ  L..ZZJS...
    LTTTZZSSOO  LTTTZZSSOO  LTTTZZSSOO  LTTTZZSSOO
    LLTIIIISOO  LLTIIIISOO  LLTIIIISOO  LLTIIIISOO`, `
    ...OO.....  ...S..Z...  ........LI  I.....JJ..  ..S......Z  I......JOO
    L..OOSS..I  L..SSZZ..I  .ZS...LLLI  I.Z...JLLL  ..SSJI..ZZ  I......JOO
    LTTTSSJJJI  LTTTSZOOJI  ZZSS..JJJI  IZZ...JLOO  LLLSJI..Z#  ILLL..JJZ#
    LLT###ZZJI  LLT###OOJI  ZOOSTTT#JI  IZSSTTT#OO  LOOJJITTT#  ILSSTTTZZ#
    #..####ZZI  #..####JJI  #OO##T####  #SS##T####  #OO##I#T##  #SS##T#Z##`, `
    .......S..  .....L....
    .......SSI  ....IL....
    ........SI  .SS.ILL...
    JJJOO##TLI  SSOOI##..J
    ZZJOO#TTLI  ZZOOI#TTTJ
    #ZZ####TLL  #ZZ####TJJ`),
  opener("dt-cannon", t("DT Cannon | an opener: keep the name unless players have their own, as DT砲 in Japanese"), `
    ..........  .....S....  ..........  ..........
    ..........  ..LL.SS...  ..LL....SS  ..LLS..Z..
    ..........  ...LZZS..I  ...LZZ.SSI  ...LSSZZ.I
    ....T.....  JJtL#ZZOOI  JJtL#ZZOOI  JJtL#SZOOI
    ...TTTI...  Jtt####OOI  Jtt####OOI  Jtt####OOI
    ....SSIZZ.  JTTT#####I  JTTT#####I  JTTT#####I
    OO.SSLIJZZ  ##T#######  ##T#######  ##T#######
    OO.LLLIJJJ  ##t#######  ##t#######  ##t#######`),
  opener("pco", t("Perfect Clear Opener | an opener: keep the name unless players have their own, as 開幕パフェ積み in Japanese"), `
    ZZ.....JJJ  ZZ....IJJJ  ##*****###  ##****####
    TZZ....OOJ  TZZ...IOOJ  ###****###  ###***####
    TTSS...OOL  TTSS..IOOL  ####***###  ####**####
    TSS....LLL  TSS...ILLL  ###****###  ###***####`),
  opener("mko", "MKO", `
    ..........  ..L..OOI..  .SS.......  ..........  ..........
    ..........  LLL..OOIJJ  SSTTTZIIII  .....Z....  ..........
    S.....Z..I  #ZZTTT#IJ#  #LLTZZ#OO#  #...ZZ#..#  #*****#**#
    SS...ZZ..I  ##ZZT##IJ#  ##L.Z##OO#  ##..Z##..#  ##***##**#
    JS...ZLOOI  ##...#####  ##L..#####  ##TTT#####  ##***#####
    JJJ.LLLOOI  ###.######  ###.######  ###T######  ###*######`),
  opener("hachispin", t("Hachispin | an opener: keep the name unless players have their own, as ハチスピン in Japanese"), `
    ..........  ..........  ..........  .......L..
    ..........  JJ.....I..  JJ.......L  JJ.....L..
    ......Z...  J....SSIOO  J....SSLLL  J....SSLL.
    I....ZZ...  JTZZSS#IOO  JTZZSS#OOI  JTZZSS#OOI
    I.JJJZTTT.  #TTZZ##ILL  #TTZZ##OOI  #TTZZ##OOI
    ILLLJOOTSS  #T#######L  #T#######I  #T#######I
    IL...OOSS.  ##...####L  ##...####I  ##...####I`, `
    ..........  ..........  .......I..
    ..........  JJ.....OO.  JJ.....IL.
    ......Z...  J....SSOO.  J....SSIL.
    I....ZZT..  JTZZSS#LLI  JTZZSS#ILL
    I.JJJZTT..  #TTZZ###LI  #TTZZ###OO
    ILLLJOOTSS  #T######LI  #T######OO
    IL...OOSS.  ##...####I  ##...####.`),
  opener("albatross", t("Albatross | an opener: keep the name unless players have their own, as アルバトロス in Japanese"), `
    ..........  ..LL.Z....
    ...ZZ....I  ...LZZ....
    STTTZZJJJI  JJTLZSIIII
    SSTOOLLLJI  JTT##SSOO#
    .S.OOL...I  J#T###SOO#`),
  opener("sdpc", "SDPC", `
    ..........  .........I
    ..........  .......OOI
    ........S.  LLL...SOOI
    I.......SS  LJ....SS#I
    IJJ...TTTS  #JJJTTTS##
    IJLLLZZTOO  ###ZZT####
    IJL...ZZOO  ###.ZZ####`),
  opener("mountainous", t("Mountainous Stacking 2 | an opener: keep the name unless players have their own, as 山岳積み2号 in Japanese"), `
    ..........  LL.......I  IIII......  ..........  ..........  .SS.......
    ..........  LL.......I  LLLL......  JJOO......  ........SS  SS........
    ..........  LLJJ.....I  LLJJ......  JSOO..L..I  IIII..LSSL  OOJJ..L..I
    ..........  LLJ....SSI  LLJ....SS.  JSS...LLLI  JJJ...LLLL  OOJ...LLLI
    IS........  ##JTZZSSOO  ##JTZZSSOO  ##STZZLLLI  ##JTZZLLOO  ##JTZZLLLI
    ISS....T..  ###TTZZ#OO  ###TTZZ#OO  ###TTZZ#LI  ###TTZZ#OO  ###TTZZ#LI
    IJS.ZZTTOO  ###T######  ###T######  ###T######  ###T######  ###T######
    IJJJ.ZZTOO  ####.#####  ####.#####  ####.#####  ####.#####  ####.#####`),
  opener("honey-cup", t("Honey Cup | an opener: keep the name unless players have their own, as はちみつ砲 in Japanese"), `
    ..........  ..........  LL........  .........J  .......S..  ..........
    ..........  IIII......  IL........  I........J  .......SS.  .......LL.
    ..........  JJSS..OO..  ILSS..JJ..  I.SS..OOJJ  IIII..JJS.  JJSS..OOLI
    ..........  JSS...OOLJ  ISS...JOOJ  ISS...OOLJ  LLL...JOOJ  JSS...OOLI
    .SS.......  J##TZZLLLJ  I##TZZJOOJ  I##TZZLLLJ  L##TZZJOOJ  J##TZZJJJI
    SSL....T..  ###TTZZ#JJ  ###TTZZ#JJ  ###TTZZ#JJ  ###TTZZ#JJ  ###TTZZ#JI
    LLL.ZZTTOO  ###T######  ###T######  ###T######  ###T######  ###T######
    IIII.ZZTOO  ####.#####  ####.#####  ####.#####  ####.#####  ####.#####`),
  opener("gamushiro", t("Gamushiro | an opener: keep the name unless players have their own, as ガムシロ積み in Japanese"), `
    ..........  I.......OO  IOO.......  OOJ.......  I.........
    ..........  I.......OO  IOO.......  OOJ.......  I.......SS
    ..........  IJJ.....LL  IJJ.....LL  SJJ..L...I  IJJ..L.SSL
    ..........  IJ....SSLL  IJ....SSLL  SS...L.LLI  IJ...L.LLL
    S......I..  #JTZZSS#LL  #JTZZSS#LL  #STZZLL#LI  #JTZZLL#OO
    SS....TI..  ##TTZZ##LL  ##TTZZ##LL  ##TTZZ##LI  ##TTZZ##OO
    JS.ZZTTIOO  ##T#######  ##T#######  ##T#######  ##T#######
    JJJ.ZZTIOO  ###.######  ###.######  ###.######  ###.######`),
  opener("c-spin", t("C-Spin | an opener: keep the name unless players have their own, as TKI積み in Japanese"), `
    ..........  ..........  ..........  .......LLL  .......LLL  .....OO...
    ..........  ........SS  ........OO  .......LSS  .......LOO  .....OO...
    JJ........  ##..LLLSSI  ##..LLLSOO  ##.....SSI  ##.....SOO  ##..LLLS..
    J....SS...  #...L##OOI  #...L##SSJ  #....##OOI  #....##SSJ  #...L##SSJ
    J...SSI...  #TZZ###OOI  #TZZ###ISJ  #TZZ###OOI  #TZZ###ISJ  #TZZ###ISJ
    L....TI...  #TTZZ##JJI  #TTZZ##IJJ  #TTZZ##JJI  #TTZZ##IJJ  #TTZZ##IJJ
    L.ZZTTI.OO  #T#####J##  #T#####I##  #T#####J##  #T#####I##  #T#####I##
    LL.ZZTI.OO  ##.####J##  ##.####I##  ##.####J##  ##.####I##  ##.####I##`),
  opener("bt-cannon", t("BT Cannon | an opener: keep the name unless players have their own, as BT砲 in Japanese"), `
    ..........  ...Z...LLI  ...Z...JJJ
    ..........  OOZZ....LI  OOZZ....SJ
    ..........  OOZJJSStLI  OOZIIIItSS
    JJJ.....S.  ###JSStt#I  ###LLLtt#S
    OOJ.T...SS  ###J#TTT##  ###L#TTT##
    OOLTTT.ZZS  ######T###  ######T###
    LLLIIII.ZZ  #######t##  #######t##`),
];

export function findOpener(id: string): Opener | undefined {
  return OPENERS.find((known) => known.id === id);
}

/** Each as rows, top row first. */
export function drawingsOf({ sheets }: Opener): string[][] {
  return sheets.flatMap((sheet) => {
    const lines = sheet
      .trim()
      .split("\n")
      .map((line) => line.trim().split(/ +/));
    return lines[0].map((_, column) => lines.map((line) => line[column]));
  });
}
