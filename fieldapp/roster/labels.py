"""What the words of a heading suggest, where it is not one of the headings that fieldapp states."""

import re
from typing import Literal

from fieldapp import limits
from fieldapp.values import search_key

# A bare "name" may be the character's, or on a form that of the player who fills it in.
Role = Literal["character", "name", "player", "alias", "npc", "notes"]


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _sets(phrases: str) -> list[frozenset[str]]:
    return list(map(_set, phrases.split(",")))


# These are as `search_key` gives them: in lower case, and without accents.
_YOUR = _set("your dein deine deines ihr ihres votre ton tu su tuo twoje twoja twojej twoj")
_FILLER = _YOUR | _set(
    "what whats who is are will be you the of a an this s please enter give full called do "
    "does have any play playing would like want to should we call "
    "der des wie heisst ist lautet voller vollstandiger und "
    "de du quel est le la l d et complet prenom "
    "del el cual es como se llama y completo apellido apellidos "
    "di della il qual e come si chiama cognome "
    "jak sie nazywa i pelne nazwisko"
)
_NAME = _set("name names nom nombre nome naam navn namn nimi imie nazwa имя")
_CHARACTER = _set(
    "character characters char pc ic personnage personnages perso pj personaje personajes "
    "personaggio personaggi pg personagem personage charakter charaktere charakters "
    "charaktername charname figur figurenname rollenname postac postaci postacie bohater "
    "bohatera karakter karaktar hahmo персонаж"
)
_PLAYER = _set(
    "player players ooc joueur joueuse joueurs spieler spielers spielerin spielerinnen "
    "spielername realname jugador jugadora jugadores giocatore giocatrice giocatori gracz "
    "gracza graczka gracze jogador speler spiller spelare pelaaja игрок"
)
# What is left over of "Spieler*in", "Joueur·euse" or "Giocatore/trice".
_ENDINGS = _set("in innen euse trice ka")
_PLAYED_BY = _sets(
    "played by, gespielt von, joue par, interprete par, jugado por, interpretado por, giocato da, "
    "interpretato da, grany przez, grana przez"
)
_NPC = _set("npc pnj nsc png bn nichtspielercharakter")
_NOT_A_PLAYER = _sets("non joueur, no jugador, non giocante, non giocatore, niezalezny, niezalezna")
_ALIAS = _sets(
    "alias, aliasname, deckname, tarnname, pseudonym, pseudonyme, nom emprunt, seudonimo, "
    "pseudonimo, nombre falso, nome falso, pseudonim"
)
_NOTES = _set(
    "notiz notizen anmerkungen bemerkungen remarques notas observaciones anotaciones note "
    "appunti annotazioni notatki notatka uwagi"
)
_EXPERIENCE = _set(
    "xp exp experience erfahrung erfahrungspunkte experiencia esperienza doswiadczenie "
    "doswiadczenia"
)
_AMOUNTS = _set(
    "points total spent unspent earned remaining current available left banked used d de puntos "
    "punti punkty"
)
_NUMBERS = _set(
    "phone telephone telefon telefono tel mobile cellphone postcode zip telefonnummer "
    "handynummer postleitzahl movil cellulare telefonu"
)
_SERIAL = _set("id character player response respondent submission")
_RATED = _set(
    "abilities attributes backgrounds disciplines influences skills stats traits talents "
    "knowledges approaches spheres arts fertigkeiten fahigkeiten faehigkeiten eigenschaften "
    "disziplinen competences attributs caracteristiques habilidades atributos disciplinas rasgos "
    "abilita attributi caratteristiche tratti umiejetnosci atrybuty cechy dyscypliny"
)
_TIMESTAMP = _sets(
    "timestamp, zeitstempel, horodateur, marca temporal, informazioni cronologiche, "
    "sygnatura czasowa"
)
# Headings within one character's worksheet.
OVER_LABELS = _RATED | _set(
    "label field key item trait skill attribute ability stat discipline feld eigenschaft "
    "fertigkeit champ competence campo rasgo habilidad tratto pole cecha umiejetnosc"
)
OVER_VALUES = _set(
    "value rating dots level score rank answer wert stufe valeur niveau nivel valore livello "
    "wartosc poziom valor"
)
_COUNTED = _set(
    "equipment items inventory gear possessions weapons kit loot address contacts ausrustung "
    "ausruestung inventar waffen adresse equipement inventaire armes equipo inventario armas "
    "direccion equipaggiamento armi indirizzo ekwipunek przedmioty adres"
)
# Words that label a line of a sheet in many games, and that nobody is called.
_LINES = _RATED | _set(
    "strength dexterity stamina constitution intelligence wisdom charisma wits resolve presence "
    "manipulation composure perception appearance agility physical social mental brawl melee "
    "dodge athletics stealth firearms larceny occult medicine academics investigation empathy "
    "persuasion intimidation subterfuge survival crafts drive fight shoot notice lore physique "
    "deceive rapport provoke resources burglary auspex celerity dominate fortitude obfuscate "
    "potence blood willpower health humanity mana stress refresh discipline size hp xp str dex "
    "clan sect generation faction species race class concept age gender pronouns location title "
    "rank occupation description background biography player alias npc notes secret secrets "
    "spieler nsc notizen geheimnisse starke staerke geschick ausdauer willenskraft gesundheit blut "
    "joueur pnj force dexterite vigueur astuce bagarre volonte sante "
    "jugador notas secretos fuerza destreza astucia pelea voluntad salud sangre "
    "giocatore png segreti forza destrezza prontezza rissa volonta salute sangue "
    "gracz bn notatki sekrety sila zrecznosc wytrzymalosc spryt bojka zdrowie krew"
)


def words_of(text: str) -> list[str]:
    """Without accents, a question's number, or a remark in brackets."""
    bare = re.sub(r"^Q?\d+[.):]|\(.*\)", "", text[: limits.NAME_CHARACTERS])
    return re.findall(r"[^\W_]+", search_key(bare))


def role_of(heading: str) -> Role | None:
    """Reads a form's question, or a heading in another language."""
    words = set(words_of(heading))
    core = words - _FILLER
    if not (rest := core - _NAME):
        return "name" if core else None
    if rest <= _CHARACTER or rest == {"in", "character"}:
        return "character"
    is_player = rest & _PLAYER and rest <= _PLAYER | _ENDINGS
    if is_player or rest in _PLAYED_BY or (rest == {"real"} and "your" in words):
        return "player"
    about = core - _CHARACTER
    if (about and about <= _NPC) or about in _NOT_A_PLAYER:
        return "npc"
    if about in _ALIAS:
        return "alias"
    return "notes" if core <= _NOTES else None


def share_a_word(one: str, other: str) -> bool:
    return not set(words_of(one)).isdisjoint(words_of(other))


def asks_for_a_character(heading: str) -> bool:
    """Whether it may ask what the character is called, though `role_of` cannot be sure."""
    words = set(words_of(heading))
    return bool(
        words & _CHARACTER and words & (_NAME | {"call", "called", "known", "who", "which"})
    )


def says_name(heading: str) -> bool:
    """German joins its words, as in "Charaktername"."""
    words = words_of(heading)
    return any(word in _NAME | {"call", "called"} or word.endswith("name") for word in words)


def says_your(heading: str) -> bool:
    return not _YOUR.isdisjoint(words_of(heading))


def is_timestamp(heading: str) -> bool:
    """Whether it is the first column of a form's answers."""
    return set(words_of(heading)) in _TIMESTAMP


def is_line(text: str) -> bool:
    """Whether it is a common label on a sheet, and so not somebody's name."""
    return " ".join(words_of(text)) in _LINES


def is_not_rolled(heading: str) -> bool:
    """Whether figures under it are experience, a phone number or the like."""
    words = set(words_of(heading))
    is_experience = "xp" in words or (words & _EXPERIENCE and words <= _EXPERIENCE | _AMOUNTS)
    is_serial = "id" in words and words <= _SERIAL
    return bool(is_experience or is_serial or words & _NUMBERS)


def lists_ratings(heading: str) -> bool:
    return not _RATED.isdisjoint(words_of(heading))


def lists_things(heading: str) -> bool:
    """Whether "Rope x2" under it is a count, and not a rating."""
    return not _COUNTED.isdisjoint(words_of(heading))
