"""Articles, prepositions and filler, which a search ignores beside other words. Model-written.

None of them is a likely search in another language, as "car", "van" and "tie" would be.
"""

from aroundu.core.text import fold_text

_BY_LANGUAGE = {
    "en": "a an the and or of for to in on at by with from my our your is",
    "ar": "في من على إلى عن مع أو و",
    "cs": "a i v ve na do z ze s se k ke o u po od nebo",
    "de": "der die das den dem des ein eine einen einer und oder für "
    "im in am an auf mit von vom zu zum zur bei",
    "el": "ο η το οι τα του της των τον την και για σε με από στο στη στην",
    "es": "el la los las un una de del y o en con para por al",
    "et": "ja ning või",
    "fi": "ja sekä",
    "fr": "le la les l d un une de du des et ou à au aux en pour avec dans chez",
    "he": "של את עם על או",
    "hr": "i u na za od do s sa ili",
    "lt": "ir su į iš ar",
    "lv": "un ar uz no",
    "pl": "i w we na do z ze o od dla lub",
    "ru": "и в во на для с со к по из от у о за или",
    "sv": "och en ett i på av för till med eller",
    "uk": "і й та в у на для з із зі до по від або",
}
# As in "cleaning jobs near me": true of every job in the area, and so written in few.
_FILLER_BY_LANGUAGE = {
    "en": "job jobs work near me nearby",
    "ar": "عمل وظيفة وظائف قريب بالقرب مني",
    "cs": "práce brigáda poblíž okolí",
    "de": "arbeit meiner nähe",
    "el": "δουλειά δουλειές εργασία κοντά μου",
    "es": "trabajo trabajos empleo",
    "et": "töö tööd minu lähedal",
    "fi": "työ työt töitä lähellä minua",
    "fr": "travail emploi près moi proximité",
    "he": "עבודה עבודות לידי באזור",
    "hr": "posao poslovi blizu blizini mene",
    "lt": "darbas darbai netoli manęs",
    "lv": "darbs darbi tuvumā",
    "pl": "praca prace pobliżu blisko mnie",
    "ru": "работа работы подработка рядом мной поблизости",
    "sv": "jobb arbete nära mig närheten",
    "uk": "робота роботи підробіток поруч мною поблизу",
}
SMALL_WORDS, FILLER = (
    frozenset(fold_text(" ".join(words.values())).split())
    for words in (_BY_LANGUAGE, _FILLER_BY_LANGUAGE)
)
# A text that has one of these is taken to be in English.
ENGLISH_SIGNS = (" the ", " and ", " of ", " at ", " with ", " from ", " my ")
