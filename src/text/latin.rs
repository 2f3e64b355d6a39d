//! Latin letters that have no accent to take off, and that a keyboard may lack.

/// What is typed, and the small letters that it stands for.
const STAND_INS: &str = "\
    a:ᴀɐəɚᶏᶕⱥ aa:ꜳ ae:ᴁæᴂ ao:ꜵ au:ꜷ av:ꜹꜻ ay:ꜽ b:ʙᴃƀƃɓᵬᶀ c:ʗᴄƈȼɕↄꜿ d:ᴅᴆðđƌȡɖɗᵭᶁᶑꝺ db:ȸ dz:ʣʥ \
    e:ᴇⱻǝɇɘɛɜɝɞʚᴈᶒᶓᶔⱸ f:ꜰꟻƒᵮᶂꝼ g:ǥɢʛɠɡᵷᵹᶃꝿ h:ʜħɥɦʮʯⱨⱶ hv:ƕ i:ɪᵻꟾıɨᴉᵼᶖ j:ᴊȷɉɟʄʝ k:ᴋƙʞᶄⱪꝁꝃꝅ \
    l:ʟᴌłƚȴɫɬɭᶅⱡꝇꝉꞁ ll:ỻ ls:ʪ lz:ʫ m:ᴍꟽꟿɯɰɱᵯᶆ n:ɴᴎŋƞȵɲɳᵰᶇ o:ᴏᴐøɔɵᴖᴗᶗⱺꝋꝍ oe:ɶœᴔ oo:ꝏ ou:ᴕȣ \
    p:ᴘƥᵱᵽᶈꝑꝓꝕꟼ q:ĸɋʠꝗꝙ qp:ȹ r:ʀʁᴙᴚɍɼɽɾɿᵲᵳᶉꝛꞃ s:ꜱꞅȿʂᵴᶊẜẝ ss:ß t:ᴛŧƫƭȶʇʈᵵⱦ tc:ʨ th:þᵺꝧ ts:ʦ \
    tz:ꜩ u:ᴜᵾʉᶙ ue:ᵫ v:ᴠʋʌᶌⱱⱴꝟ vy:ꝡ w:ᴡƿʍⱳ x:ᶍ y:ʏƴɏʎỿ z:ᴢƶȝȥɀʐʑᵶᶎⱬꝣ";

pub(super) fn stand_in(letter: char) -> Option<&'static str> {
    let place = STAND_INS.find(letter).filter(|_| !letter.is_ascii())?;
    STAND_INS[..place].rsplit(' ').next()?.split(':').next()
}
