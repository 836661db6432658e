// Help for the commonest language. The search needs none of it: in any language, rarity discounts
// little words and prefixes join a word's forms.

/** These can be rare in a history that is mostly tools' output, and would then seem telling. */
const FUNCTION_WORDS = new Set(
  `a about after again all also am an and any are as at be been before but by can could d did do does
  for from had has have he her him his how i if in into is it its just ll m me more my of on one or our
  please re remember remind s she should so some t tell than that the their them then there these they
  thing this those to us ve was we
  were what when where which who whom whose why will with would you your`.split(/\s+/),
);

/** A question has "did you buy" where its answer had "I bought". */
const IRREGULAR =
  `begin/began/begun break/broke/broken bring/brought build/built buy/bought catch/caught
  child/children choose/chose/chosen come/came draw/drew/drawn drive/drove/driven eat/ate/eaten
  fall/fell/fallen feel/felt find/found fly/flew/flown get/got give/gave/given go/went/gone/going
  grow/grew/grown hear/heard hold/held keep/kept leave/left lose/lost make/made meet/met pay/paid
  ride/rode/ridden run/ran say/said see/saw/seen sell/sold send/sent sing/sang/sung sleep/slept
  speak/spoke/spoken spend/spent swim/swam take/took/taken teach/taught tell/told think/thought
  wear/wore/worn win/won write/wrote/written`
    .split(/\s+/)
    .map((forms) => forms.split("/"));

export const isFunctionWord = (word: string): boolean => FUNCTION_WORDS.has(word.toLowerCase());

/** `booked` gives `book`, `books` and `booking`, among forms that are no words and match nothing. */
export function inflections(word: string): string[] {
  const bases = [word, word.replace(/(?<=..)i(es|ed)$/, "y"), word.replace(/(?<=..[^s])s$/, "")];
  const stem = word.replace(/(?<=...)(ing|ed|es)$/, "");
  if (stem !== word) bases.push(stem, `${stem}e`, stem.replace(/(?<=..)(.)\1$/, "$1"));
  const forms = bases.flatMap((base) => {
    const stems = [base.replace(/e$/, ""), base.replace(/y$/, "i"), base + base.at(-1)];
    const regular = base.length < 3 ? [] : stems.flatMap((one) => [`${one}ed`, `${one}ing`]);
    const plural = base.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=[sxh])$/, "e");
    return [
      base,
      `${base}s`,
      `${plural}s`,
      ...regular,
      ...(IRREGULAR.find((all) => all.includes(base)) ?? []),
    ];
  });
  return [...new Set(forms)];
}
