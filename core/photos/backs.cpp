#include "core/photos/backs.h"

#include <opencv2/imgproc.hpp>

#include <QRegularExpression>

#include <algorithm>

#include "core/photos/decode.h"
#include "core/photos/file_kinds.h"

namespace likeness::photos {
namespace {

/// One of the words anywhere in a name, or the letter at its end.
QRegularExpression markOfSide(const QString& words, QChar letter) {
    return QRegularExpression(
        QString(R"((?<!\pL)(?:%1)(?!\pL)(?:[-_ ](?:of|von|de)(?!\pL))?|(?<=[-_ \d])(%2)$)")
            .arg(words, letter),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
}

const QRegularExpression& markOfBack() {
    static const auto mark = markOfSide(
        "back|backside|reverse|rear|verso|r(?:ü|ue?)ckseite|hinten|dos|arri[eè]re|reverso|dorso|(?:de)?tr[aá]"
        "s|atr[aá]s",
        'b');
    return mark;
}

const QRegularExpression& markOfFront() {
    static const auto mark =
        markOfSide("front|frontside|obverse|recto|vorderseite|vorne?|face|avant|anverso|frente|delante", 'a');
    return mark;
}

/// A file's name around the mark of its side, if it has one.
struct SidedName {
    QString before;
    QString after;
    bool isMarked = false;
    bool isMarkedByWord = false;

    SidedName(const QString& name, const QRegularExpression& mark) {
        before = stemOf(name).normalized(QString::NormalizationForm_C);
        // The last, as in "Back garden back.jpg".
        QRegularExpressionMatch found;
        for (auto all = mark.globalMatch(before); all.hasNext();) found = all.next();
        if (!found.hasMatch()) return;
        isMarked = true;
        isMarkedByWord = found.capturedLength(1) == 0;
        after = before.mid(found.capturedEnd());
        before.truncate(found.capturedStart());
    }
};

/// Its words and numbers, whatever stands between them.
QString spellingOf(const QString& text) {
    static const QRegularExpression between(R"([^\pL\pN]+)");
    return text.toLower().replace(between, " ").trimmed();
}

/// "scan0007" for "scan0008"; empty unless it ends in a number.
QString nameBefore(const QString& spelling) {
    static const QRegularExpression counter(R"(\d{1,9}$)");
    const QRegularExpressionMatch number = counter.match(spelling);
    if (!number.hasMatch()) return {};
    const int width = number.captured().startsWith('0') ? int(number.capturedLength()) : 0;
    return spelling.left(number.capturedStart()) +
           QString("%1").arg(number.captured().toInt() - 1, width, 10, QChar('0'));
}

bool looksLikePaper(const QImage& image) {
    constexpr int kSide = 192, kRim = 12, kWidestStroke = 7;
    constexpr double kMostTint = 16, kLeastShare = 0.8, kDarkestPaper = 110;
    const cv::Mat pixels(image.height(), image.width(), CV_8UC4, const_cast<uchar*>(image.constBits()),
                         image.bytesPerLine());
    cv::Mat paper;
    cv::resize(pixels, paper, {kSide, kSide}, 0, 0, cv::INTER_AREA);
    // Closing takes out ink and stamps, which are thin and dark, and leaves the shapes of a picture.
    cv::morphologyEx(paper, paper, cv::MORPH_CLOSE, cv::Mat::ones(kWidestStroke, kWidestStroke, CV_8U));
    paper = paper(cv::Rect(kRim, kRim, kSide - 2 * kRim, kSide - 2 * kRim)).clone();

    cv::Scalar colour;
    for (int channel = 0; channel < 4; ++channel) {
        cv::Mat_<uchar> values;
        cv::extractChannel(paper, values, channel);
        uchar* middle = values.data + values.total() / 2;
        std::nth_element(values.data, middle, values.data + values.total());
        colour[channel] = *middle;
    }
    cv::Mat plain;
    cv::inRange(paper, colour - cv::Scalar::all(kMostTint), colour + cv::Scalar::all(kMostTint), plain);
    return colour[1] >= kDarkestPaper && cv::countNonZero(plain) >= kLeastShare * double(plain.total());
}

}  // namespace

bool isNamedLikeABack(const QString& name) {
    return SidedName(name, markOfBack()).isMarked;
}

QString remarkInNameOfBack(const QString& name) {
    static const QRegularExpression marks(R"(^[-_.,) ]+)");
    // In "back 1934.jpg" the rest is all that names the print.
    const SidedName back(name, markOfBack());
    return spellingOf(back.before).isEmpty() ? QString()
                                             : QString(back.after).remove(marks).replace('_', ' ');
}

bool showsPaper(const QString& path, const std::vector<Part>& parts, const QString& camera) try {
    constexpr int kLeastSide = 384;
    // That scanner takes both sides at once, so its word holds for a Polaroid's black back too.
    static const QRegularExpression fastFoto(R"(fastfoto|\bFF-\d{3})",
                                             QRegularExpression::CaseInsensitiveOption);
    if (camera.contains(fastFoto) && path.contains("_b.")) return true;
    return !parts.empty() && std::ranges::all_of(parts, [&](const Part& part) {
        return looksLikePaper(decode(path, kLeastSide, part).image);
    });
} catch (const std::exception&) {
    return false;
}

QHash<QString, QString> frontsOf(const QStringList& backs, QStringList others) {
    static const QRegularExpression numbered(R"(^\D*\d+)");
    others.sort();
    // A name that begins like two others' is nobody's, and is kept with an empty front.
    QHash<QString, QString> whole, withoutMark, beginning;
    for (const QString& name : others) {
        const SidedName front(name, markOfFront());
        const QString spelling = spellingOf(stemOf(name).normalized(QString::NormalizationForm_C));
        if (!whole.contains(spelling)) whole[spelling] = name;
        if (front.isMarked) withoutMark[spellingOf(front.before + ' ' + front.after)] = name;
        const QString start = front.isMarked ? spellingOf(front.before) : numbered.match(spelling).captured();
        if (!start.isEmpty()) beginning[start] = beginning.contains(start) ? QString() : name;
    }

    QHash<QString, QString> fronts;
    for (const QString& name : backs) {
        const SidedName back(name, markOfBack());
        const QString start = spellingOf(back.before), all = spellingOf(back.before + ' ' + back.after);
        QStringList spellings{all, start};
        // Whoever scans by hand turns the print over, and the scanner counts on.
        if (back.isMarkedByWord) spellings << nameBefore(start);
        for (const QString& spelling : spellings)
            for (const auto* index : {&whole, &withoutMark, &beginning})
                if (const QString front = index->value(spelling); !front.isEmpty() && !fronts.contains(name))
                    fronts[name] = front;
    }
    return fronts;
}

}  // namespace likeness::photos
