#include "core/teaching/formula.h"

#include <QHash>
#include <QRegularExpression>

namespace likeness::teaching {
namespace {

using enum Formula::Kind;

constexpr QStringView kRelations = u"=≤≥<>≠≪≫≈∼∈∉⊂⊆→⇒∣";
constexpr QStringView kSums = u"+−";
constexpr QStringView kProducts = u"×·±∪∩∖";
constexpr QStringView kOpeners = u"([⌈⌊";
constexpr QStringView kClosers = u")]⌉⌋";

/// The signs that TeX spells out. Any other command is set as the name of a function.
QHash<QString, QString> signsByName() {
    const QString table =
        "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ kappa κ lambda λ mu μ "
        "nu ν xi ξ pi π rho ρ sigma σ tau τ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ "
        "Lambda Λ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω ell ℓ sum ∑ prod ∏ infty ∞ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ "
        "neq ≠ ll ≪ gg ≫ approx ≈ sim ∼ in ∈ notin ∉ subset ⊂ subseteq ⊆ to → rightarrow → Rightarrow ⇒ "
        "mid ∣ pm ± cup ∪ cap ∩ setminus ∖ times × cdot · dots … ldots … cdots ⋯ forall ∀ exists ∃ "
        "emptyset ∅ lceil ⌈ rceil ⌉ lfloor ⌊ rfloor ⌋ dfrac \\frac tfrac \\frac mathrm \\text "
        "operatorname \\text";
    QHash<QString, QString> signs;
    for (QStringList words = table.split(' '); !words.isEmpty(); words.remove(0, 2))
        signs[words[0]] = words[1];
    // Brackets grow by themselves, and there is one typeface.
    for (const char* name : {"left", "right", "big", "Big", "mathbb", "mathbf", "mathcal", "displaystyle"})
        signs[name] = "";
    return signs;
}

QString withSigns(QString source) {
    static const QHash<QString, QString> signs = signsByName();
    static const QRegularExpression command(R"(\\([A-Za-z]+))");
    qsizetype shift = 0;
    for (const QRegularExpressionMatch& match : command.globalMatch(QString(source))) {
        const QString sign = signs.value(match.captured(1), match.captured());
        source.replace(match.capturedStart() + shift, match.capturedLength(), sign);
        shift += sign.size() - match.capturedLength();
    }
    return source;
}

const Formula& baseOf(const Formula& formula) {
    return formula.kind == Scripts ? formula.parts[0] : formula;
}

double gapBetween(const Formula& left, const Formula& right) {
    if (left.kind == Operator || right.kind == Operator) return 0.26;
    if (left.text == "," || left.text == ":") return 0.3;
    if (baseOf(left).kind == Function) return baseOf(right).kind == Brackets ? 0.04 : 0.18;
    return baseOf(right).kind == Function && left.text != "−" ? 0.18 : 0;
}

class FormulaReader {
public:
    explicit FormulaReader(const QString& source) : source_(withSigns(source)) {}

    /// Reads up to one of `ends`, which it leaves unread.
    Formula row(QStringView ends = {}) {
        Formula all;
        while (hasMore() && !ends.contains(source_[at_])) {
            Formula next = scripted(atom());
            const bool leads = all.parts.empty() || all.parts.back().kind == Operator;
            if (leads && next.kind == Operator && kSums.contains(next.text)) next.kind = Symbol;  // a sign
            if (!all.parts.empty()) next.gap = gapBetween(all.parts.back(), next);
            all.parts.push_back(std::move(next));
        }
        return all;
    }

private:
    bool hasMore() {
        while (at_ < source_.size() && source_[at_].isSpace()) ++at_;
        return at_ < source_.size();
    }

    QString take(const QRegularExpression& pattern) {
        const QString found = pattern
                                  .match(source_, at_, QRegularExpression::NormalMatch,
                                         QRegularExpression::AnchorAtOffsetMatchOption)
                                  .captured();
        at_ += found.size();
        return found;
    }

    Formula scripted(Formula base) {
        Formula scripts{Scripts, {}, {std::move(base), {}, {}}};
        while (hasMore() && (source_[at_] == '_' || source_[at_] == '^')) {
            const int place = source_[at_++] == '_' ? 1 : 2;
            scripts.parts[place] = atom();
        }
        return scripts.parts[1].isEmpty() && scripts.parts[2].isEmpty() ? scripts.parts[0] : scripts;
    }

    Formula atom() {
        constexpr int kDeepest = 24;
        if (!hasMore()) return {};
        if (depth_ == kDeepest) return {Symbol, source_[at_++]};
        ++depth_;
        Formula read = atomWithinDepth();
        --depth_;
        return read;
    }

    Formula atomWithinDepth() {
        static const QRegularExpression number(R"(\d+(?:[.,\x{a0}\x{202f}]\d+)*)");
        static const QRegularExpression name(R"(\\[A-Za-z]+|log|ln|max|min)");
        if (const QString digits = take(number); !digits.isEmpty()) return {Symbol, digits};
        if (const QString word = take(name); !word.isEmpty()) return named(word.section('\\', -1));
        const QChar sign = source_[at_] == '-' ? QChar(u'−') : source_[at_];
        ++at_;
        if (sign == u'∑' || sign == u'∏') return {Function, sign};
        if (sign == '{') {
            Formula group = row(u"}");
            ++at_;
            return group;
        }
        if (kOpeners.contains(sign)) {
            Formula brackets{Brackets, sign, {row(kClosers.toString() + '}')}};
            if (hasMore() && source_[at_] != '}') brackets.text += source_[at_++];
            return brackets;
        }
        if (sign == '\\' && at_ < source_.size())  // an escaped sign, or a space
            return {Symbol, QString(source_[at_++]).replace(',', ' ').replace(';', ' ')};
        if (kRelations.contains(sign) || kSums.contains(sign) || kProducts.contains(sign))
            return {Operator, sign};
        return {sign.isLetter() ? Variable : Symbol, sign};
    }

    Formula named(const QString& name) {
        static const QRegularExpression words(R"(\{[^}]*\})");
        if (name == "text") return {Symbol, take(words).remove('{').remove('}')};
        if (name == "sqrt") return {Root, {}, {atom()}};
        if (name != "frac" && name != "binom") return {Function, name};
        return {name == "frac" ? Fraction : Binomial, {}, {atom(), atom()}};
    }

    QString source_;
    qsizetype at_ = 0;
    int depth_ = 0;
};

QString plainOf(const Formula& formula);

/// Adds to the last piece, and begins another after a relation or a sum, unless either side would be a scrap.
void addTerms(std::vector<Formula>& pieces, const Formula& formula) {
    constexpr qsizetype kShortestPiece = 10;
    qsizetype left = plainOf(formula).size();
    Formula term;
    for (const Formula& part : formula.parts) {
        term.parts.push_back(part);
        if (term.parts.size() == 1) term.parts[0].gap = 0;
        if (part.kind != Operator || kProducts.contains(part.text)) continue;
        const qsizetype length = plainOf(term).size();
        if (length < kShortestPiece || left - length < kShortestPiece) continue;
        left -= length;
        pieces.back().parts.push_back(std::exchange(term, {}));
        pieces.emplace_back();
    }
    if (!term.isEmpty()) pieces.back().parts.push_back(term);
}

void addWords(std::vector<Formula>& pieces, const QString& prose) {
    const QStringList words = QString(prose).replace(" †", "\u00a0†").split(' ');
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (index > 0 && !pieces.back().isEmpty()) pieces.emplace_back();
        if (!words[index].isEmpty()) pieces.back().parts.push_back({Prose, words[index]});
    }
}

QString tagged(const char* tag, const QString& content, const char* attributes = "") {
    return QString("<%1%2>%3</%1>").arg(tag, attributes, content);
}

QString mathMlOf(const Formula& formula) {
    QString parts;
    for (const Formula& part : formula.parts) {
        if (part.gap > 0) parts += QString("<mspace width='%1em'/>").arg(part.gap);
        if (formula.kind != Scripts || !part.isEmpty() || &part == formula.parts.data())
            parts += mathMlOf(part);
    }
    const QString text = formula.text.toHtmlEscaped();
    switch (formula.kind) {
        case Variable:
            return tagged("mi", text);
        case Symbol:
        case Function:
            return tagged("mtext", QString(text).replace(' ', QChar::Nbsp).replace('*', u'∗'));
        case Operator:
            return tagged("mo", text, " lspace='0' rspace='0'");
        case Fraction:
            return tagged("mfrac", parts);
        case Binomial:
            return tagged("mrow", "<mo>(</mo>" + tagged("mfrac", parts, " linethickness='0'") + "<mo>)</mo>");
        case Root:
            return tagged("msqrt", parts);
        case Scripts:
            return tagged(formula.parts[1].isEmpty()   ? "msup"
                          : formula.parts[2].isEmpty() ? "msub"
                                                       : "msubsup",
                          parts);
        case Brackets: {
            const char* growth = parts.contains("<mfrac") ? "" : " stretchy='false'";
            return tagged("mrow",
                          tagged("mo", text.left(1), growth) + parts + tagged("mo", text.mid(1), growth));
        }
        default:
            return tagged("mrow", parts);
    }
}

QString htmlOf(const Formula& piece) {
    QString html;
    for (const Formula& part : piece.parts)
        html += part.kind == Prose  ? part.text.toHtmlEscaped()
                : part.kind == Code ? tagged("code", part.text.toHtmlEscaped())
                                    : tagged("math", mathMlOf(part));
    return html.contains("<math>") ? tagged("span", html, " class='term'") : html;
}

QString plainOf(const Formula& formula) {
    const auto grouped = [&](int index) {
        const Formula& part = formula.parts[index];
        return part.kind == Row && part.parts.size() > 1 ? '(' + plainOf(part) + ')' : plainOf(part);
    };
    switch (formula.kind) {
        case Fraction:
            return grouped(0) + '/' + grouped(1);
        case Binomial:
            return QString("C(%1, %2)").arg(plainOf(formula.parts[0]), plainOf(formula.parts[1]));
        case Root:
            return "√" + grouped(0);
        case Scripts:
            return plainOf(formula.parts[0]) + (formula.parts[1].isEmpty() ? "" : '_' + grouped(1)) +
                   (formula.parts[2].isEmpty() ? "" : '^' + grouped(2));
        case Brackets:
            return formula.text.left(1) + plainOf(formula.parts[0]) + formula.text.mid(1);
        default:
            break;
    }
    QString text = formula.text;
    for (const Formula& part : formula.parts) text += (part.gap > 0.1 ? " " : "") + plainOf(part);
    return text;
}

QString joined(const QString& text, QString (*write)(const Formula&), const QString& lineBreak) {
    QStringList lines;
    for (const std::vector<Formula>& line : parseMarked(text)) {
        QStringList pieces;
        for (const Formula& piece : line) pieces << write(piece);
        lines << pieces.join(' ');
    }
    return lines.join(lineBreak);
}

}  // namespace

std::vector<std::vector<Formula>> parseMarked(const QString& text) {
    // The alternatives share their group numbers: 1 is a formula, in any of TeX's brackets, and 2 is code.
    static const QRegularExpression mark(
        R"((?|\$\$([^$]+)\$\$|\$([^\s$](?:[^$]*[^\s$])?)\$(?!\d)|\\[([](.+?)\\[)\]])|`([^`]+)`)");
    std::vector<std::vector<Formula>> lines;
    for (const QString& line : text.split('\n')) {
        std::vector<Formula>& pieces = lines.emplace_back(1);
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : mark.globalMatch(line)) {
            addWords(pieces, line.mid(done, match.capturedStart() - done));
            if (match.hasCaptured(2))
                pieces.back().parts.push_back({Code, match.captured(2)});
            else
                addTerms(pieces, FormulaReader(match.captured(1)).row());
            done = match.capturedEnd();
        }
        addWords(pieces, line.mid(done));
        if (pieces.back().isEmpty()) pieces.pop_back();
    }
    return lines;
}

QString markedToHtml(const QString& text) {
    return joined(text, htmlOf, "<br>");
}

QString markedToPlain(const QString& text) {
    return joined(text, plainOf, "\n");
}

}  // namespace likeness::teaching
