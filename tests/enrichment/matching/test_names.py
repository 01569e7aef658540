import pytest

from enrichment.matching import Place, fold
from tests.enrichment.matching.made_up import linked_slug, venue

ONE_BUSINESS = [
    ("Žlutý Jeřáb", "Zluty Jerab"),
    ("Żółta Łyżka", "ZOLTA LYZKA"),
    ("Grüne Möwe", "Gruene Moewe"),
    ("Weißer Löffel", "Weisser Loffel"),
    ("Smørblomst", "Smorblomst"),
    ("Şəfəq Çiçəyi", "Shafag Chichayi"),
    ("Şəfəq Çiçəyi", "Sefeq Ciceyi"),
    ("Otter’s Den® 🦦", "Otters Den"),
    ("Ｏｔｔｅｒ　Ｄｅｎ", "Otter Den"),
    ("Plum & Pickle", "Plum and Pickle"),
    ("OtterDen", "Otter Den"),
    ("Otter44", "Otter 44"),
    ("Ravintola Sinisorsa", "Sinisorsa"),
    ("Pizzeria Lanterna Blu", "Lanterna Blu Pizza"),
    ("Marmelade Moon", "Marmalade Moon"),
    ("Burger House", "Burger House"),
    ("Otter Den Helsinki", "Otter Den"),
    ("Otter Den - fine food since 1990", "Otter Den"),
    ("Otter Den", "Otter Den (Kamppi)"),
    ("Cafe | Otter Den", "Cafe Otter Den"),
    ("Otter Den GmbH & Co. KG", "Otter Den"),
    ("Wydra Sp. z o.o.", "Wydra"),
    ("Vidra d.o.o.", "Konoba Vidra"),
    ("UAB Žalias Ežys", "Žalias ežys"),
    ('גמל כחול בע"מ', "גמל כחול"),
    ("Kék Daru Vendéglő", "Kék Daru"),
    ("3 Otters", "Three Otters"),
    ("Otter Den II", "Otter Den 2"),
    ("Mr. Otter", "Mister Otter"),
    ("Otter Helsinki Kamppi", "Otter Kamppi"),
    ("Ћевабџиница Код Ђуре", "Ćevabdžinica Kod Đure"),
    ("Механа Щъркел", "Mehana Shtarkel"),
    ("גמל כחול", "Gamal Kachol"),
    ("גָּמָל כָּחוֹל", "גמל כחול"),
    ("קפה ג'ינג'ר מון", "Ginger Moon Cafe"),
    ("מסעדת הסנאי", "HaSnai"),
    ("בלו פוקס", "Blue Fox"),
    ("הגמל הכחול The Blue Camel", "The Blue Camel"),
    ("The Blue Camel | הגמל הכחול", "הגמל הכחול"),
    ("הגמל הכחול", "The Blue Camel | הגמל הכחול"),
    ("بيت الزعتر", "Beit Al Zaatar"),
    ("Жёлтый Журавль", "Желтый журавль"),
    ("Хитрый Бобр", "Khitryy Bobr"),
    ("Кафе Щука", "Shchuka Cafe"),
    ("Қызыл Түлкі", "Qyzyl Tulki"),
    ("Бургер Клаб Фокс", "Burger Club Fox"),
    ("ΓΑΛΑΖΙΟΣ ΓΛΑΡΟΣ", "Γαλάζιος Γλάρος"),
    ("Ο Μπλε Γλάρος", "O Ble Glaros"),
    ("Ταβέρνα Κουκουβάγια", "Koukouvagia"),
    ("ლურჯი მელა", "Lurji Mela"),
    ("ხინკლის კოშკი", "Khinklis Koshki"),
    ("青狐ラーメン", "ラーメン 青狐"),
    ("きつねび", "Kitsunebi"),
    ("ブルーパンダ", "Blu Panda"),
    ("パンダバーガー", "Panda Burger"),
    ("ﾊﾟﾝﾀﾞﾊﾞｰｶﾞｰ", "パンダバーガー"),
    ("青狐", "青狐 Aogitsune"),
]
TWO_BUSINESSES = [
    ("Casa Mirta", "Casa Mirto"),
    ("Otter Den", "Otter Dam"),
    ("Otter", "Otter Den"),
    ("Otter Den", "Badger Den"),
    ("Otter 44", "Otter 45"),
    ("3 Otters", "Two Otters"),
    ("Otter Den II", "Otter Den"),
    ("Dr. Otter", "Mr. Otter"),
    ("Otter d.o.o.", "Badger d.o.o."),
    ("Sia Pizza", "Pizza"),
    ("Otter Helsinki Kamppi", "Otter Pasila"),
    ("Otter Tampere Kamppi", "Otter Kamppi"),
    ("Otter Pizza", "Otter Sushi"),
    ("Cafe Lanterna", "Pizzeria Lanterna"),
    ("Pizza", "Pizza Lanterna"),
    ("Cafe", "Cafe Helsinki"),
    ("Burger House", "Burger Bar"),
    ("Pizza Bar", "Pizzeria Pub"),
    ("Otter House", "Otter Pizza"),
    ("Burger House", "Otter Burger House"),
    ("Ravintola Sinisorsa", "Ravintola Punasorsa"),
    ("Otter Den - Kamppi", "Otter Den - Pasila"),
    ("Otter Den Kamppi", "Badger Kamppi"),
    ("Otter - Kamppi", "Badger - Kamppi"),
    ("Kamppi", "Otter Den | Kamppi"),
    ("גמל כחול", "גמל כתום"),
    ("גמל", "Gamma"),
    ("רונה", "Arona"),
    ("פיצה גמל", "Sushi Gamal"),
    ("Otter דיזנגוף", "Badger דיזנגוף"),
    ("Otter | דיזנגוף", "Badger | דיזנגוף"),
    ("גמל | Kamppi", "סנאי | Kamppi"),
    ("Хитрый Бобр", "Хитрый Кот"),
    ("Γλάρος", "Galaros"),
    ("青狐ラーメン", "赤狐ラーメン"),
    ("青狐 渋谷店", "赤狐 渋谷店"),
    ("ガラス", "カラス"),
]


def links(ours, theirs, slug="sample"):
    result = venue(f"{theirs} | Helsinki | Wolt", "fin/helsinki", slug=slug)
    return linked_slug(Place(ours, "Helsinki"), result) is not None


@pytest.mark.parametrize(("one", "other"), ONE_BUSINESS)
def test_two_ways_to_write_a_name_match(one, other):
    assert links(one, other)
    assert links(other, one)


@pytest.mark.parametrize(("one", "other"), TWO_BUSINESSES)
def test_names_that_only_look_alike_are_refused(one, other):
    assert not links(one, other)
    assert not links(other, one)


def test_an_everyday_word_before_a_separator_is_not_the_name():
    assert not links("Cafe - Otter Den", "Cafe")


def test_the_slug_stands_in_for_a_title_in_another_script():
    assert links("Aogitsune", "青狐", slug="aogitsune-1")


def test_a_former_name_in_the_slug_is_no_match():
    assert not links("Otter Den", "Badger Hall", slug="otter-den")


@pytest.mark.parametrize(
    "title",
    [
        "Otter Den | Helsinki | Wolt",
        "Otter Den | Wolt | Delivery | Helsinki",
        "Otter Den | Wolt | Kotiinkuljetus | Helsinki",
        "Otter Den | Wolt | Delivery",
        "Otter Den｜Wolt｜デリバリー｜ヘルシンキ",
        "Otter Den | Wolt",
        "Otter Den - Wolt",
        "Otter Den – Wolt Finland",
        "Wolt | Otter Den",
        "Otter Den delivery in Helsinki | Wolt",
        "Otter Den",
    ],
)
def test_every_form_of_title_is_read(title):
    assert linked_slug(Place("Otter Den", "Helsinki"), venue(title, "fin/helsinki")) == "sample"


def test_a_dish_is_not_taken_for_the_name_of_the_venue_that_sells_it():
    dish = venue("Blue Heron | Otter Den | Wolt", "fin/helsinki", slug="otter-den/itemid-0a1b")
    assert linked_slug(Place("Blue Heron", "Helsinki"), dish) is None
    assert linked_slug(Place("Otter Den", "Helsinki"), dish) == "otter-den"


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("  Café  Ölçü-Straße! ", "cafe olcu strasse"),
        ("Otter’s™ 🦦 DEN", "otters den"),
        ("İŞIQ Əl", "isiq el"),
        ("ג׳ירפָה", "גירפה"),
        ("ΓΛΆΡΟΣ", "γλαροσ"),
        ("ｶﾞﾗｽ", "ガラス"),
        ("a\x00b\u200fc\ud800d", "a bc d"),
        ("?!", ""),
    ],
)
def test_folding_drops_case_accents_and_punctuation_but_keeps_the_script(text, folded):
    assert fold(text) == folded
