// A model that declines does so in the conversation's language, and with an ordinary finish reason.

const APOLOGY =
  /^(?:I(?:['’]m| am) (?:\w+ )?(?:sorry|afraid)|sorry|I apologi[sz]e|(?:my )?apologies|unfortunately|es tut mir|tut mir leid|leider|entschuldig|(?:je suis )?désolé|malheureusement|lo siento|lo lamento|lamentablemente|desculpe|sinto muito|infelizmente|mi dispiace|purtroppo|het spijt me|helaas|przepraszam|niestety|üzgünüm|maalesef|maaf|mohon maaf|xin lỗi|извини|прости|к сожалению|вибач|на жаль|申し訳|すみません|ごめん|恐れ入り|[很非常]*抱歉|对不起|對不起|죄송|미안|ขออภัย|عذر|آسف|أعتذر|माफ़?|क्षमा|मुझे खेद)/i;
const UNABLE =
  /\bI(?: (?:can['’]?t|cannot|can not|won['’]t|will not|must|have to)|(?:['’]m| am) (?:not able|unable))(?: be able)?(?: to)? (?:\w+ly )?(?:help|assist|comply|summari|provide|produce|write|create|fulfil|do that|decline)|(?:ich kann|kann ich)\b[^.]{0,60}\b(?:nicht|keine)\b[^.]{0,40}(?:helfen|zusammenfass|erstellen|nachkommen)|\bje ne (?:peux|suis) pas|\bno puedo|\bnão posso|\bnon posso|\bik kan\b[^.]{0,40}\bniet|\bnie mogę|(?:^|я )не могу|(?:お手伝い|お応え|お答え|対応|要約)[^。]{0,12}(?:できません|かねます)|我(?:无法|不能|無法)(?:帮|幫|协助|協助|提供|总结|總結|满足|为)|드릴 수 없|لا (?:يمكنني|أستطيع)/i;
// Notes are longer than this, and may well tell of something that the assistant declined.
const LONGEST_REFUSAL_CHARS = 600;
const OPENING_CHARS = 160;

/** Whether a reply declines to summarize. It knows the usual wordings of about twenty languages. */
export function isRefusal(reply: string): boolean {
  const opening = reply.slice(0, OPENING_CHARS);
  const [apologizes, declines] = [APOLOGY.test(opening), UNABLE.test(opening)];
  if (reply.length > LONGEST_REFUSAL_CHARS) return apologizes && declines;
  return apologizes || (declines && !/^[^\n.]{0,40}[:：]/.test(opening));
}
