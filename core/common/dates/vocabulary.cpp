#include "core/common/dates/vocabulary.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

namespace likeness::dates {
namespace {

/// English, German, French, Spanish, Italian, Dutch, Portuguese and Swedish. An underscore joins a phrase.
constexpr std::pair<Role, const char*> kWords[]{
    {Season,
     "spring summer autumn fall winter christmas xmas easter frühling frühjahr sommer herbst weihnachten "
     "ostern printemps été automne hiver noël pâques primavera verano otoño invierno navidad pascua estate "
     "autunno inverno natale pasqua lente zomer herfst kerst pasen verão outono natal páscoa våren sommaren "
     "hösten vintern julen påsk"},
    {Early, "early beginning anfang frühe frühen début principios inizio primi begin início början tidigt"},
    {Mid, "mid middle mitte milieu mediados metà midden meados mitten"},
    {Late, "late end ende späte späten fin finales fine eind final finais slutet sent"},
    {About,
     "~ ? about around abt circa ca c approx approximately roughly ish probably maybe perhaps or_so um etwa "
     "ungefähr gegen vers environ hacia aprox aproximadamente alrededor cerca verso intorno rond omstreeks "
     "ongeveer por_volta omkring cirka runt "
     "think guess vielleicht wohl wahrscheinlich vermutlich glaube peut-être probablement crois pense quizá "
     "quizás "
     "tal_vez probablemente creo"},
    {Before,
     "< before bef pre prior_to earlier_than vor avant antes prima_del prima_degli voor vóór före innan"},
    {Until,
     "≤ until till up_to by in_or_before on_or_before not_after no_later_than not_later_than bis spätestens "
     "nicht_nach jusqu "
     "pas_après hasta fino tot até tills"},
    {After, "> after aft post later_than nach après después dopo na depois após efter"},
    {Since,
     "≥ since in_or_after on_or_after not_before no_earlier_than not_earlier_than seit ab frühestens "
     "nicht_vor depuis pas_avant "
     "partir desde partire sinds vanaf sedan"},
    {Earlier, "earlier at_the_latest früher plus_tôt prima eerder tidigare"},
    {Later, "+ later onward onwards at_the_earliest später plus_tard más_tarde en_adelante in_poi senare"},
    {To, "& to until till through and or bis und oder à au et ou a al hasta y o e tot en of até och eller"},
    {DecadePrefix, "années años década anni jaren anos"},
    {DecadeSuffix, "s er ern tal talet"},
    {Ordinal, "st nd rd th er º ª"},
    {Of, "of de del di"},
    {Filler,
     "c'est c’est c'était c’était "  // whose c is not "circa"
     "the in on from between year im am der den dem die jahr jahre jahren le les la l des du en à a au aux "
     "el los al il "
     "gli degli agli dos do das da het van av på"},
    {Companion, "& and with aunt uncle und mit tante onkel et avec oncle y con tía tío"},
    {Not, "not nicht pas no non niet não inte"}};

QHash<QString, Token> makeVocabulary() {
    QHash<QString, Token> table;
    const auto add = [&](const QString& word, unsigned role, int month = 0) {
        static const QRegularExpression accents(R"(\p{Mn})");
        for (const QString& spelling :
             {word, word.normalized(QString::NormalizationForm_D).remove(accents)}) {
            table[spelling].roles |= role;
            if (role == Month) table[spelling].number = month;
        }
    };
    for (const auto& [role, words] : kWords)
        for (QString phrase : QString(words).split(' ')) {
            add(phrase.replace('_', ' '), role);
            // A phrase is gathered a word at a time.
            if (phrase.count(' ') == 2) add(phrase.section(' ', 0, 1), 0);
        }
    for (const char* language : {"en", "de", "fr", "es", "it", "nl", "pt", "sv"})
        for (int month = 1; month <= 12; ++month)
            for (const auto length : {QLocale::LongFormat, QLocale::ShortFormat})
                add(QLocale(language).standaloneMonthName(month, length).toLower().remove('.'), Month, month);
    add("febr", Month, 2);
    add("maerz", Month, 3);
    // These are more often a word or a name than a month.
    for (const char* word : {"gen", "mag", "ago", "set", "out", "marco"}) table.remove(word);
    return table;
}

/// Chinese and Japanese put a sign after each part of a date, where others put a dash.
QChar plainMark(QChar mark) {
    return QStringView(u"–—年月").contains(mark) ? u'-' : mark == u'’' ? u'\'' : mark;
}

}  // namespace

std::vector<Token> tokensOf(const QString& text) {
    static const QHash<QString, Token> vocabulary = makeVocabulary();
    const QString lower = text.normalized(QString::NormalizationForm_C).toLower();
    const auto isLetter = [](QChar each) { return each.isLetter() && each != u'年' && each != u'月'; };
    const auto lookUp = [&](qsizetype from, qsizetype to) {
        return vocabulary.constFind(QString::fromRawData(lower.constData() + from, to - from));
    };
    std::vector<Token> tokens;
    tokens.reserve(lower.size());
    Token token;
    for (qsizetype at = 0, lastStart = 0; at < lower.size();) {
        qsizetype start = at;
        const QChar first = lower[at++];
        if (first.isDigit()) {
            for (at = start; at < lower.size() && lower[at].isDigit(); ++at)
                if (++token.digits <= 8) token.number = token.number * 10 + lower[at].digitValue();
        } else if (isLetter(first) || QStringView(u"~?&<>≤≥").contains(first) ||
                   (first == u'+' && at == lower.size())) {
            while (isLetter(first) && at < lower.size() && isLetter(lower[at])) ++at;
            if (!tokens.empty() && lookUp(lastStart, at) != vocabulary.cend()) {
                start = lastStart;
                token = tokens.back();
                tokens.pop_back();
            }
            if (const auto known = lookUp(start, at); known != vocabulary.cend())
                token = {known->roles, known->number, 0, token.gap, token.mark};
        } else {
            ++token.gap;
            if (!first.isSpace()) token.mark = plainMark(first);
            continue;
        }
        tokens.push_back(std::exchange(token, {.gap = 0}));
        lastStart = start;
    }
    return tokens;
}

}  // namespace likeness::dates
