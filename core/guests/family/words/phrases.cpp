#include "core/guests/family/words/phrases.h"

#include <algorithm>

namespace likeness::guests {
namespace {

/// An underscore joins a phrase. Accents and apostrophes may be left out.
constexpr std::pair<const char*, const char*> kPhrases[]{
    {"{label}",  // what may stand before a number
     "number no nr photo picture face the in on nummer bild foto gesicht die der das auf numéro n° nº visage "
     "image le la sur número cara imagen el en"},
    {"{is}",
     "is was are were shows ist war sind waren zeigt est était sont c'est c'était ce_sont montre es era fue "
     "son eran está"},
    {"{it is}",
     "this_is that_is that's it_is it's she_is he_is this_was that_was it_was das_ist das_war das_sind "
     "es_ist "
     "es_war il_s'agit_de esta_es este_es esa_es ese_es"},
    {"{and}", "and und et y &"},
    {"{through}", "to bis à a al"},
    {"{unit}", "years year months weeks days jahre jahren monate wochen tage ans mois jours años meses días"},
    {"{unknown}",
     "don't_know do_not_know dunno no_idea not_sure unknown can't_remember cannot_remember don't_remember "
     "do_not_remember don't_recognise don't_recognize can't_tell weiß_nicht weiss_nicht weiß_ich_nicht "
     "weiss_ich_nicht weiß_es_nicht kenne_ich_nicht kenn_ich_nicht keine_ahnung unbekannt sais_pas sais_plus "
     "connais_pas aucune_idée souviens_pas souviens_plus inconnu inconnue no_sé no_lo_sé ni_idea no_recuerdo "
     "no_me_acuerdo no_lo_conozco no_la_conozco desconocido desconocida"},
    {"{stranger}", "not_a_face a_stranger stranger kein_gesicht pas_un_visage no_es_una_cara"},
    {"{me}", "me myself ich bin_ich das_bin_ich ich_selbst moi moi-même yo soy_yo yo_misma yo_mismo"},
    {"{doubt}",
     "maybe perhaps probably possibly think believe guess might could looks_like or not vielleicht wohl "
     "wahrscheinlich vermutlich glaube könnte oder nicht peut-être probablement sans_doute crois pense "
     "dirait ou pas quizá quizás tal_vez probablemente creo parece puede o no"},
    {"{not}", "not nicht pas no"},
    {"{but}", "but sondern mais sino"},
    {"{also}", "also too again ditto same auch wieder dito ebenso aussi encore pareil ídem también igual"},
    {"{auxiliary}",  // it says no more than that a date follows
     "must have been be would muss muß müsste dürfte so gewesen sein ça doit devait être debe debió ser "
     "sería haber sido"},
    {"{born}",
     "born died passed_away geboren geb gestorben starb née naissance morte mort décédé décédée nacido "
     "nacida "
     "nació murió falleció"},
    {"{determiner}",
     "my our your his her their the a an one some somebody someone mein meine unser unsere dein deine sein "
     "seine "
     "ihr ihre der die das ein eine jemand mon ma mes notre ton ta son sa le la les un une quelqu'un mi mis "
     "nuestro nuestra tu su el los una alguien i we he she it wir er sie es je il elle nous"},
    {"{kin}",
     "mother father brother sister son daughter aunt uncle cousin wife husband friend neighbour neighbor "
     "grandmother grandfather niece nephew mutter vater bruder schwester sohn tochter tante onkel cousine "
     "frau "
     "mann freund freundin nachbar nachbarin großmutter großvater oma opa nichte neffe mère père frère sœur "
     "soeur fils fille oncle femme mari ami amie voisin voisine grand-mère grand-père neveu madre padre "
     "hermano hermana hijo hija tía tío primo prima esposa esposo marido amigo amiga vecino vecina abuela "
     "abuelo sobrino sobrina"},
    {"{particle}", "von van der den zu de du des del la le di da"},
    {"{aside}",  // what may follow a name, and starts to say more about the person
     "in at on with as when from who aged im am auf mit als bei beim aus en à au avec dans chez quand con "
     "cuando a de of_course natürlich bien_sûr claro"},
    {"{farewell}",
     "love lots_of_love much_love with_love all_my_love best_wishes regards kind_regards best_regards hugs "
     "xx xxx "
     "sent_from get_outlook liebe_grüße viele_grüße herzliche_grüße liebe_grüsse viele_grüsse alles_liebe "
     "gruß "
     "grüße lg von_meinem_iphone von_meinem_ipad bises bisous grosses_bises gros_bisous je_t'embrasse "
     "amitiés "
     "envoyé_de besos un_beso un_abrazo abrazos saludos con_cariño enviado_desde"}};

QString alternativesOf(const QString& list) {
    QStringList phrases = list.split(' ');
    std::ranges::stable_sort(phrases, std::greater{}, &QString::size);
    QString pattern;
    for (const QChar letter : phrases.join('|')) {
        const QChar bare = QString(letter).normalized(QString::NormalizationForm_D).front();
        pattern += letter == '_'    ? QString(R"(\s+)")
                   : letter == '\'' ? QString("['’]?")
                   : bare != letter ? QString("[%1%2]").arg(letter, bare)
                                    : QString(letter);
    }
    return QString(R"((?:(?<![\p{L}'’-])(?i:%1)(?![\p{L}'’]|-\p{L})))").arg(pattern);
}

}  // namespace

QRegularExpression phrasePattern(QString pattern) {
    for (const auto& [name, list] : kPhrases)
        if (pattern.contains(name)) pattern.replace(name, alternativesOf(list));
    return QRegularExpression(
        pattern, QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
}

QString bareAnswer(QString sentence) {
    static const QRegularExpression kFrame = phrasePattern(R"(\A(?:{it is}|{is})\s+|[\s.!]+\z)");
    return sentence.remove(kFrame).simplified();
}

bool saysOnlyUnknown(const QString& words) {
    static const QRegularExpression kUnknown = phrasePattern(
        R"(\A[?¿\s]+\z|\A(?:(?:sorry|leider|désolée?|lo siento|i|i['’]m|ich|das|je|ne|me|le|la|yo|ya),?\h)*)"
        R"({unknown}(?: mehr| any ?more)?(?:,? sorry)?\W*\z)");
    return words.contains(kUnknown);
}

}  // namespace likeness::guests
