#pragma once

#include <QJsonObject>

#include "core/teaching/words.h"

namespace likeness::teaching {

/// One entry of a lecture: a scene with the lecturer's words, or the words alone.
struct Slide {
    enum class Source { Words, Learn, Explore };
    enum class View { Run, Picture, Why, Experiment };

    /// Where this or the note is empty, the scene's own stands.
    QString title{};
    /// Marked. It stands under the title.
    QString note{};
    /// They stand beside the scene's picture or plot.
    std::vector<Statement> points{};
    Source source = Source::Words;
    View view = View::Run;
    /// As in that workspace's scene file.
    QJsonObject scene{};

    bool operator==(const Slide&) const = default;
};

struct Lecture {
    static constexpr int kMostSlides = 500;

    QString title{};
    std::vector<Slide> slides{};

    bool operator==(const Lecture&) const = default;
};

inline constexpr char kLectureSuffix[] = "likeness-lecture";

QByteArray lectureToJson(const Lecture& lecture);
/// Throws io::Failure, which names the file and what is at fault. A scene is checked when it is shown.
Lecture readLecture(const QString& path);

/// Points as they are typed: an empty line between two, and a heading before "::" at the start of one.
std::vector<Statement> pointsFromText(const QString& text);
QString pointsToText(const std::vector<Statement>& points);

}  // namespace likeness::teaching
