#pragma once

#include <QString>

#include <vector>

/// Marked text: prose with $formulas$ in a part of TeX's notation, and `code`. A dollar sign opens a formula
/// only before a non-space, and closes one only after a non-space and before no digit, so prices stay prices.
namespace likeness::teaching {

struct Formula {
    enum class Kind {
        Prose,     ///< outside any formula
        Code,      ///< likewise
        Row,       ///< its parts side by side
        Variable,  ///< one italic letter
        Symbol,    ///< upright: a number, a sign or words
        Function,  ///< an upright name such as log
        Operator,  ///< between two terms
        Fraction,  ///< two parts, as is a Binomial
        Binomial,
        Root,
        Scripts,   ///< the base, the subscript and the superscript, of which one may be an empty Row
        Brackets,  ///< `text` holds the opening one and, if there is one, the closing one
    };

    Kind kind = Kind::Row;
    QString text{};
    std::vector<Formula> parts{};
    /// The space before it, as a share of the type's size.
    double gap = 0;

    bool isEmpty() const { return kind == Kind::Row && parts.empty(); }
};

/// Each line of the text, as the pieces between which it may wrap. A piece is a Row: a word, or a whole term
/// of a formula with the operator after it.
std::vector<std::vector<Formula>> parseMarked(const QString& text);

/// With MathML for the formulas, and everything else escaped.
QString markedToHtml(const QString& text);

/// For a screen reader or a label: "n log(1/δ)".
QString markedToPlain(const QString& text);

}  // namespace likeness::teaching
