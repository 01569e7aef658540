"""Everyday words of Wolt's countries that say what a thing is, and not which one it is."""

from enrichment.matching.text import fold


def _folded(words: str) -> frozenset[str]:
    return frozenset(fold(words).split())


# Each line is one kind of business. Two names of different kinds are different places.
_KINDS = """
pizza pizzas pizzeria pizzerija pizzéria pica picerija pitsa פיצה פיצת פיצריה пицца пиццерия пица
  пицария πίτσα πιτσαρία პიცა პიცერია ピザ بيتزا
cafe caffe coffee kafe kaffe kaffee kafé kavana kavinė kafejnīca kohvik kahvila kawiarnia kavárna
  kaviareň kávézó cafenea cafeteria espresso קפה кафе кофе кофейня καφέ კაფე ყავა カフェ 珈琲 مقهى
bar pub gastropub baras bārs baari pivnica pivnice hospoda söröző kneipe krogs בר פאב бар паб
  μπαρ ბარი バー 居酒屋
burger burgers hamburger burgeri בורגר המבורגר бургер бургерная ბურგერი バーガー برجر
sushi suşi suši sušiai סושי суши σούσι სუში 寿司 すし 鮨
grill gril grilli grilis bbq barbecue גריל гриль грил ψητοπωλείο გრილი グリル 焼肉
kebab kebabs kebabai kebap kabab kebabinė döner dönər קבב кебаб донер
shawarma shaurma şaurma shwarma שווארמה שוארמה шаурма შაურმა شاورما
gyros souvlaki γύρος σουβλάκι σουβλάκια σουβλατζίδικο
falafel פלאפל فلافل
hummus humus חומוס חומוסיה
bakery bäckerei pekara pekarnica pekárna piekarnia leipomo bageri kepykla pékség מאפייה מאפיה
  מאפיית пекарня φούρνος საცხობი ベーカリー
patisserie konditorei slastičarnica cukiernia cukrárna cukrászda קונדיטוריה ζαχαροπλαστείο
gelato gelateria גלידה גלידת גלידריה
ramen ראמן ラーメン らーめん
steak steaks steakhouse סטייק стейк
chicken עוף
pasta פסטה паста
taco tacos taqueria burrito burritos
wok ווק
poke פוקי
deli מעדנייה מעדניית
market supermarket shop store מרקט маркет
asian אסייתי אסייתית
chinese kineski kiinalainen סינית
indian indijski intialainen הודית
italian italiano italiana איטלקית
japanese japanski יפנית
mexican meksički מקסיקנית
thai תאילנדית
"""
KIND_OF_WORD = {
    word: line.split()[0]
    for line in _KINDS.replace("\n  ", " ").strip().splitlines()
    for word in _folded(line)
}
DRINKING_PLACES = {KIND_OF_WORD["cafe"], KIND_OF_WORD["bar"]}

# These say little, but "Otter House" and "Otter Kitchen" may well be two businesses.
STYLES = _folded(
    """
    house kitchen lounge diner eatery street fast food foods מטבח
    beer bier bière birra pivo בירה wine wein vin vino יין cocktails drinks
    """
)

# Each clause is one sort of premises. A bar and a trattoria of one name may well be two businesses.
_PREMISES = """
restaurant restaurants restoran restorant restorans restoranas restoranı restorāns ristorante
restaurante restaurace reštaurácia restauracja restavracija restaurang ravintola étterem
מסעדה מסעדת ресторан ресторант мейрамханасы εστιατόριο რესტორანი レストラン مطعم,
bistro bistrot ביסטרו бистро, taverna tavern ταβέρνα, kafana кафана, mehana механа, trattoria,
osteria, konoba, gostionica gostilna, gasthaus gaststätte wirtshaus, imbiss, brasserie, vendéglő,
buffet büfé, karczma, užeiga, ēdnīca
"""
PREMISES_OF_WORD = {word: sort for sort in _PREMISES.split(",") for word in _folded(sort)}
PREMISES_OF_WORD |= {word: kind for word, kind in KIND_OF_WORD.items() if kind in DRINKING_PLACES}

# Words that come and go between two records of one business.
FILLERS = STYLES | _folded(
    """
    cousine virtuvė ailəvi mətbəxi turkish lebanese georgian uzbek greek korean vietnamese
    cuisine kosher halal delivery order online menu in bestellen lieferservice
    branch filiale filialı סניף филиал כשר למהדרין מהדרין 店
    the and n no nr by of und och og ja és i и και το אנד דה ltd gmbh oy
    """
)

# A company's form, which a register adds to the name over the door. Longer ones come first.
_LEGAL_FORMS = """
GmbH&Co.KG GmbH UG KG Sp.z.o.o. s.r.o. j.d.o.o. d.o.o. doo Kft Bt SRL S.R.L. AB AS A/S ApS ehf
Oy Ky OÜ UAB SIA MMC LLC Ltd Limited Inc Sàrl sh.p.k. ΙΚΕ ЕООД ООД ТОО ООО בע"מ 株式会社
"""
LEGAL_ENDINGS = tuple(tuple(fold(form).split()) for form in _LEGAL_FORMS.split())
LEGAL_BEGINNINGS = _folded("UAB SIA OÜ ТОО ООО ИП შპს 株式会社")

# Words, each with its other forms.
_SHORT_FORMS = """
one 1 אחת, two 2 ii שתיים, three 3 iii שלוש, four 4 ארבע, five 5 חמש, six 6, seven 7, eight 8,
nine 9, ten 10, mister mr, doctor dr, saint st sankt, brothers bros
"""
LONG_FORM = {word: forms.split()[0] for forms in _SHORT_FORMS.split(",") for word in _folded(forms)}

STREET_WORDS = _folded(
    """
    street st str road rd avenue ave av boulevard blvd square sq lane highway
    strasse platz allee weg gasse rue ulica ul cesta avenija trg put bulevar aleja aleje al plac pl
    ulice náměstí nám třída utca u út útja tér körút strada bulevardul calea rruga triq
    iela gatve bulvāris laukums prospekts g gatvė pr prospektas plentas alėja tänav tn mnt maantee
    küçəsi küç prospekti şosesi רחוב רח שדרות שד דרך כיכר улица ул проспект пр бульвар бул
    көшесі даңғылы οδός λεωφόρος λεωφ πλατεία ქუჩა ქ გამზირი شارع
    """
)
LANDMARK_WORDS = _folded("mall metro pc tc tm")
# Words that come and go in a branch's label.
LABEL_WORDS = STREET_WORDS | LANDMARK_WORDS
# Potsdamer Platz is not on Potsdamer Straße. English words are left out: they are used loosely.
TYPE_OF_STREET = {
    word: words.split()[0]
    for words in (
        "strasse str utca u ulica ul iela gatvė улица ул",
        "platz tér trg plac náměstí laukums πλατεία",
        "allee út körút",
    )
    for word in _folded(words)
}
# German and the Nordic languages join the word for street to the name.
STREET_ENDINGS = tuple(
    _folded("strasse platz allee gasse damm katu gatan gata vägen veien vej gade")
)

# A clause with one of these names a part of a town or building, or is no address at all.
NOT_A_STREET = _folded(
    """
    district distr dist rayonu floor apt suite kerros krs piętro patro קומה этаж район
    since est established seit od nuo kopš מאז open until daily top rated rating only
    min mins minutes km eur ils pln czk order delivery for
    """
)
