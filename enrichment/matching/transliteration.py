"""Whether a word in another script can be read as a given word in Latin letters.

There is no single right romanisation, so each letter lists the ways it may be written, and a word
matches if some choice spells the Latin word exactly.
"""

from functools import lru_cache

from anyascii import anyascii

MAX_WORD_LENGTH = 30
_VOWELS = "aeiou"
_LONGEST_GROUP = 3


def _table(rules: str) -> dict[str, tuple[str, ...]]:
    """Read "letters=one,other", where an empty choice means that the letters may be silent."""
    pairs = (rule.split("=") for rule in rules.split())
    return {letters: tuple(choices.split(",")) for letters, choices in pairs}


_HEBREW = _table(
    """
    א=,a,e,i,o,u ב=b,v,w ג=g,j,gh,dg,gi ד=d,th,dh ה=h,a,e,ah,eh, ו=v,w,o,u,ou,au,ow,eau,wh
    ז=z,s,j,zh,th,g ח=h,ch,kh,j ט=t,th י=i,y,e,j,ea,ie,ei,ey,ai,ay,igh יי=a,i,y,igh כ=k,c,ch,kh,h
    ך=ch,kh,h,k ל=l מ=m ם=m נ=n ן=n ס=s,c,z ע=,a,e,i,o,u פ=p,f,ph ף=f,ph,p
    צ=ts,tz,z,ch,c,tch,s,cz ץ=ts,tz,z,ch,tch,c ק=k,c,q,ck,ch,qu ר=r,rh ש=sh,s,sch,ch,sc,ti ת=t,th
    קס=x וו=v,w,wh ני=gn לי=gl יו=u,ew,eu או=o,u
    """
)
_ARABIC = _table(
    """
    ا=,a,e,i,o,u ب=b,p ت=t ث=th,t ج=j,g ح=h,ch خ=kh,ch,h د=d ذ=dh,z,th ر=r ز=z س=s,c ش=sh,ch ص=s
    ض=d ط=t ظ=z,dh ع=,a,e,i,o غ=gh,g ف=f,v,ph ق=k,q ك=k,c,ck ل=l م=m ن=n ه=h,a,e ة=a,e,ah,eh,t
    و=w,u,o,ou ي=y,i,e,ei,ai ى=a,i ء= تز=z كس=x
    """
)
_ALPHABET = _table(
    """
    a=a,u e=e,ye,a,ie i=i,y,j,e,ea, u=u,ou,o,w y=y,i,j,u k=k,c,q,ck v=v,w f=f,ph s=s,c z=z,s
    g=g,gh,q t=t,th p=p,ph kh=h,ch,x,k ch=c,cz,tch,h,kh sh=s,sch,sz,ch zh=z,j ts=c,z,tz dzh=j,g,dz
    ks=x ai=i,y ei=a,ay,ey yu=u,ew ak=c dj=d,dj ъ=,a,u щ=shch,sht,sch,sc,szcz
    """
)
_GREEK = _ALPHABET | _table(
    "mp=b,mb nt=d,nd gk=g,ng oy=u,ou,o ai=e ei=i oi=i v=v,b i=i,y,e,h ay=av,af,au ey=ev,ef,eu tz=j"
)
# Kana spell foreign words with extra vowels, and with one sound for l and r.
_KANA = _table(
    """
    a=a,u,er,ur,ar,or,ir, i=i,y,e,ea, u=u,o, o=o,ou,or,a, e=e,a,ai r=r,l b=b,v k=k,c,ck,q s=s,c,th
    z=z,s,th j=j,g,z n=n,m f=f,ph h=h,f shi=si,ci,c,sea tsu=t,ts, chi=ti,ch,tch kus=x
    """
)
_TABLES = {"HEBREW": _HEBREW, "ARABIC": _ARABIC, "GREEK": _GREEK}
_TABLES |= dict.fromkeys(("CYRILLIC", "GEORGIAN", "ARMENIAN"), _ALPHABET)
_TABLES |= dict.fromkeys(("KATAKANA", "HIRAGANA"), _KANA)
READABLE_SCRIPTS = frozenset(_TABLES)
# These leave most vowels out. Other scripts are romanised before their table applies.
_OMIT_VOWELS = ("HEBREW", "ARABIC")


def reads_as(word: str, script: str, latin: str) -> bool:
    """Both words are folded. Kanji have too many readings, and match nothing."""
    if script not in _TABLES or max(len(word), len(latin)) > MAX_WORD_LENGTH:
        return False
    steps = _steps(word, script)
    positions, unwritten = _positions(latin, script in _OMIT_VOWELS)
    # Bit n of reached[i] is set if the word's first i letters can spell latin[:n].
    reached = [1] + [0] * len(steps)
    for index, choices in enumerate(steps):
        starts = reached[index]
        if not starts:
            continue
        while skipped := (starts & unwritten) << 1 & ~starts:
            starts |= skipped
        for size, reading in choices:
            ends = starts
            for letter in reading:
                ends = (ends & positions.get(letter, 0)) << 1
            reached[index + size] |= ends
    ends = reached[-1]
    return bool(ends) and any(
        ends >> end & 1 and _is_silent_ending(latin, end) for end in range(1, len(latin) + 1)
    )


@lru_cache(maxsize=1024)
def _steps(word: str, script: str) -> list[list[tuple[int, str]]]:
    """For each letter, how many letters can be read from it on, and as what."""
    letters = word if script in _OMIT_VOWELS else _romanised(word, script)
    return [
        [
            (size, reading)
            for size in range(1, min(_LONGEST_GROUP, len(letters) - index) + 1)
            for reading in _readings(letters[index : index + size], script)
        ]
        for index in range(len(letters))
    ]


def _romanised(word: str, script: str) -> str:
    """Letters with readings of their own stay: they differ too much between languages."""
    letters = "".join(each if each in _TABLES[script] else anyascii(each) for each in word)
    return "".join(filter(str.isalpha, letters.lower()))


def _readings(group: str, script: str) -> tuple[str, ...]:
    is_doubled = len(group) == 2 and group[0] == group[1]
    if is_doubled and script not in _OMIT_VOWELS:
        return _readings(group[0], script)
    return _TABLES[script].get(group, (group,) if len(group) == 1 else ())


@lru_cache(maxsize=1024)
def _positions(latin: str, omits_vowels: bool) -> tuple[dict[str, int], int]:
    """Bit sets: where each letter is, and which letters the other script may leave unwritten."""
    positions = dict.fromkeys(latin, 0)
    unwritten = 0
    for index, letter in enumerate(latin):
        positions[letter] |= 1 << index
        if index and (letter == latin[index - 1] or (omits_vowels and letter in _VOWELS)):
            unwritten |= 1 << index
    return positions, unwritten


def _is_silent_ending(latin: str, end: int) -> bool:
    last = latin[end - 1]
    return latin[end:] in ("", "e", "h", last, last + "e")
