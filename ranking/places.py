"""Countries and regions with their adjectives, which no stemmer joins: "Libya" must reach "Libyan"."""

_GROUPS = """
Afghanistan/Afghan Africa/African Albania/Albanian Algeria/Algerian Angola/Angolan Argentina/Argentine/Argentinian
Armenia/Armenian Asia/Asian Australia/Australian Austria/Austrian Azerbaijan/Azerbaijani/Azeri Bahrain/Bahraini
Bangladesh/Bangladeshi Belarus/Belarusian Belgium/Belgian Bolivia/Bolivian Bosnia/Bosnian Brazil/Brazilian
Bulgaria/Bulgarian Burma/Burmese/Myanmar Burundi/Burundian Cambodia/Cambodian Cameroon/Cameroonian
Canada/Canadian Catalonia/Catalan Chad/Chadian Chechnya/Chechen Chile/Chilean China/Chinese Colombia/Colombian
Congo/Congolese Crimea/Crimean Croatia/Croatian Cuba/Cuban Cyprus/Cypriot Czechia/Czech Denmark/Danish
Ecuador/Ecuadorian/Ecuadorean Egypt/Egyptian England/English Eritrea/Eritrean Estonia/Estonian Ethiopia/Ethiopian
Europe/European Fiji/Fijian Finland/Finnish France/French Gabon/Gabonese Gambia/Gambian Gaza/Gazan Georgia/Georgian
Germany/German Ghana/Ghanaian Greece/Greek Guatemala/Guatemalan Guinea/Guinean Haiti/Haitian Honduras/Honduran
Hungary/Hungarian Iceland/Icelandic India/Indian Indonesia/Indonesian Iran/Iranian Iraq/Iraqi Ireland/Irish
Israel/Israeli Italy/Italian Jamaica/Jamaican Japan/Japanese Jordan/Jordanian Kashmir/Kashmiri Kazakhstan/Kazakh
Kenya/Kenyan Korea/Korean Kosovo/Kosovar Kurd/Kurdish/Kurdistan Kuwait/Kuwaiti Kyrgyzstan/Kyrgyz Laos/Laotian
Latvia/Latvian Lebanon/Lebanese Liberia/Liberian Libya/Libyan Lithuania/Lithuanian Macedonia/Macedonian
Madagascar/Malagasy Malawi/Malawian Malaysia/Malaysian Maldives/Maldivian Mali/Malian Malta/Maltese
Mauritania/Mauritanian Mexico/Mexican Moldova/Moldovan Mongolia/Mongolian Montenegro/Montenegrin Morocco/Moroccan
Mozambique/Mozambican Namibia/Namibian Nepal/Nepalese/Nepali Netherlands/Dutch Nicaragua/Nicaraguan Niger/Nigerien
Nigeria/Nigerian Norway/Norwegian Oman/Omani Pakistan/Pakistani Palestine/Palestinian Panama/Panamanian
Paraguay/Paraguayan Peru/Peruvian Philippines/Filipino Poland/Polish Portugal/Portuguese Qatar/Qatari
Romania/Romanian Russia/Russian Rwanda/Rwandan Salvador/Salvadoran Scotland/Scottish Senegal/Senegalese
Serbia/Serbian/Serb Singapore/Singaporean Slovakia/Slovak Slovenia/Slovenian Somalia/Somali Spain/Spanish
Lanka/Lankan Sudan/Sudanese Sweden/Swedish Switzerland/Swiss Syria/Syrian Taiwan/Taiwanese Tajikistan/Tajik
Tanzania/Tanzanian Thailand/Thai Tibet/Tibetan Timor/Timorese Togo/Togolese Tunisia/Tunisian Turkey/Turkish
Turkmenistan/Turkmen Uganda/Ugandan Ukraine/Ukrainian Uruguay/Uruguayan Uzbekistan/Uzbek Venezuela/Venezuelan
Vietnam/Vietnamese Yemen/Yemeni Yugoslavia/Yugoslav Zambia/Zambian Zimbabwe/Zimbabwean
Britain/British/UK/U.K EU/E.U/European_Union UN/U.N/United_Nations US/U.S/USA/United_States
"""
_FORMS = {
    form: tuple(group.replace("_", " ").split("/")) for group in _GROUPS.lower().split() for form in group.split("/")
}
_EVERYWHERE = {"africa", "asia", "europe", "eu", "un", "us"}
COUNTRIES = [forms for forms in dict.fromkeys(_FORMS.values()) if forms[0] not in _EVERYWHERE]
"""Each one's words. Continents, unions and the United States are named in others' stories too often to count."""


def forms(word: str) -> tuple[str, ...]:
    """Every word for the same place, or just the word."""
    return _FORMS.get(word.lower().removesuffix("'s"), (word,))
