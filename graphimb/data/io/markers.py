"""What programs and people write where they have no value. Python and Arrow both read these patterns."""

# Such as NULL, (none), N/A, \N, a dash, or a spreadsheet's error in any language.
NOTHING = (
    r"(?i:[(\[<_]*(?:null|none|nan|n[/.]?a\.?|n[/.] ?[bdv]\.?|k\. ?a\.?|s/d|н/д|missing|not[ _]?available)"
    r"[)\]>_]*|#n/[abd]|#н/д|#[^\s#]+[!?])|#NV|#NB|NaT|\\+N|-+|\?+|\.|''|\"\""
    "|\u2013|\u2014"
)
_WORDS = (
    "nil|unk|unknown|undefined|blank|empty|unbekannt|keine?|keine angabe|nicht vorhanden|leer|inconnue?"
    "|aucune?|vide|non renseignée?|desconocid[oa]|ningun[oa]|vac[ií]o|sin datos|desconhecid[oa]|nenhuma?"
    "|vazio|sconosciut[oa]|nessun[oa]|vuoto|onbekend|geen|leeg|okän[dt]|ukendt|ukjent|tuntematon|brak"
    "|nieznan[yae]|neznám[ýáé]|bilinmiyor|неизвестно|неизвестный|нет данных|пусто|未知|不明|不详|无|なし|없음"
)
UNKNOWN = rf"{NOTHING}|(?i:[(\[<_]*(?:{_WORDS})[)\]>_]*)"
